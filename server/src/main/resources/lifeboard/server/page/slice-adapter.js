import { clamp } from "./geometry.js";
import { splitLayers } from "./rle.js";

/** @import {BoardClient} from "./board-client.js" */
/** @import {ClientMessage, Cursor, Denial, Diff, PlayerCells, Pose, Presence, ServerMessage, Slice, Status} from "./messages.js" */

/** @typedef {{width: number, height: number, depth: number}} Box */

const SUBSCRIPTION_TYPES = ["view", "point", "pose", "draft"];
const COMMAND_TYPES = ["toggle", "paste", "alter", "locate"];
const RESEND_INTERVAL_MS = 80;
const EMPTY_AREA = { x: 0, y: 0, width: 0, height: 0 };

/** @type {Denial[]} */
const VOLUME_DENIALS = [
  { permission: "edit_notes", reason: "A 3-D board has no notes" },
  { permission: "manage_match", reason: "A game needs a 2-D board" },
];

/**
 * Presents one slice of a 3-D board to the page's modules as a 2-D board. It adds the slice to their
 * messages, and removes from the server's what lies in other slices. A 2-D board passes unchanged.
 */
export class SliceAdapter {
  /** @type {Slice} */
  slice = { axis: "z", index: 0 };
  /** Undefined on a 2-D board. @type {Box | undefined} */
  box;
  #isWrapping = false;

  /** The latest `status`, `denials` and `scheduled`, as received. @type {Map<string, ServerMessage>} */
  #receivedByType = new Map();
  /** Each player's latest presence in any slice, by ID. */
  #presence = {
    cursors: /** @type {Map<number, Cursor>} */ (new Map()),
    poses: /** @type {Map<number, Pose>} */ (new Map()),
    drafts: /** @type {Map<number, PlayerCells>} */ (new Map()),
  };
  /** The page's latest views and presence, by type and slot. @type {Map<string, ClientMessage>} */
  #subscriptions = new Map();
  /** Whether each slot's history view is 3-D, which the live board may no longer be. @type {Map<unknown, boolean>} */
  #isPastVolumeBySlot = new Map();
  #isResendScheduled = false;
  #client;

  /** @param {BoardClient} client */
  constructor(client) {
    this.#client = client;
  }

  /** The number of slices along the selected axis. */
  get sliceCount() {
    return this.box ? getAxisLength(this.box, this.slice.axis) : 0;
  }

  /** Selects the middle slice along `axis`. @param {Slice["axis"]} axis */
  selectAxis(axis) {
    if (!this.box) return;
    this.slice = { axis, index: getAxisLength(this.box, axis) >> 1 };
    this.#refresh();
  }

  /** @param {number} index is clamped to the box */
  selectIndex(index) {
    this.slice = { ...this.slice, index: clamp(index, 0, this.sliceCount - 1) };
    this.#refresh();
  }

  /** Returns the slice that is `offset` from the selected one, unless it is beyond a dead edge. @param {number} offset */
  findNeighbour(offset) {
    const index = this.#wrapIndex(this.slice.index + offset);
    return index >= 0 && index < this.sliceCount ? { ...this.slice, index } : undefined;
  }

  /** @param {ClientMessage} message @returns {ClientMessage} */
  toServer(message) {
    const isSubscription = SUBSCRIPTION_TYPES.includes(message.type);
    if (isSubscription) this.#subscriptions.set(`${message.type} ${message.slot ?? 0}`, message);
    const isPastVolume =
      message.at === undefined ? undefined : this.#isPastVolumeBySlot.get(message.slot);
    const takesSlice =
      isSubscription ||
      COMMAND_TYPES.includes(message.type) ||
      (message.type === "random" && message.area !== undefined);
    return takesSlice && (isPastVolume ?? this.box) ? { slice: this.slice, ...message } : message;
  }

  /** @param {ServerMessage} message @returns {ServerMessage} */
  toPage(message) {
    if (["status", "denials", "scheduled"].includes(message.type))
      this.#receivedByType.set(message.type, message);
    switch (message.type) {
      case "welcome":
        this.#receivedByType.clear();
        this.#subscriptions.clear();
        return message;
      case "status":
        return this.#adaptStatus(message);
      case "denials":
        return this.box
          ? { ...message, denials: [...VOLUME_DENIALS, ...message.denials] }
          : message;
      case "scheduled":
        return { ...message, edits: message.edits.flatMap((edit) => this.#findLayer(edit) ?? []) };
      case "players":
        for (const items of Object.values(this.#presence)) {
          for (const id of items.keys())
            if (!message.players.some((player) => player.id === id)) items.delete(id);
        }
        return message;
      case "presence":
        return this.#adaptPresence(message);
      case "diff":
        return this.#adaptDiff(message);
      default:
        return message;
    }
  }

  /** @param {Status} status */
  #adaptStatus(status) {
    const { width, height, depth } = status;
    const box = depth ? { width, height, depth } : undefined;
    this.#isWrapping = status.edges === "wrap";
    if (JSON.stringify(box) !== JSON.stringify(this.box)) {
      this.box = box;
      this.slice = { ...this.slice, index: this.sliceCount >> 1 };
      queueMicrotask(() => this.#refresh());
    }
    return this.#toSliceSize(status);
  }

  /** @param {Diff} diff @returns {Diff} */
  #adaptDiff(diff) {
    if (!diff.past) return diff;
    const isVolume = Boolean(diff.past.geometry.depth);
    if (isVolume !== (this.#isPastVolumeBySlot.get(diff.slot) ?? Boolean(this.box)))
      this.#scheduleResend();
    this.#isPastVolumeBySlot.set(diff.slot, isVolume);
    return { ...diff, past: { ...diff.past, geometry: this.#toSliceSize(diff.past.geometry) } };
  }

  /** @template {{width: number, height: number, depth?: number}} T @param {T} geometry @returns {T} */
  #toSliceSize(geometry) {
    const { width, height, depth } = geometry;
    if (!depth) return geometry;
    return {
      ...geometry,
      box: { width, height, depth },
      width: this.slice.axis === "x" ? depth : width,
      height: this.slice.axis === "y" ? depth : height,
    };
  }

  /** An item of another slice becomes an empty one, which replaces the player's last. @param {Presence} message @returns {Presence} */
  #adaptPresence(message) {
    const { cursors, poses, drafts } = this.#presence;
    if (message.reset) for (const items of [cursors, poses, drafts]) items.clear();
    for (const cursor of message.cursors) cursors.set(cursor.player, cursor);
    for (const pose of message.poses) poses.set(pose.player, pose);
    for (const draft of message.drafts) drafts.set(draft.player, draft);
    if (!this.box) return message;
    return {
      ...message,
      cursors: message.cursors.map((cursor) =>
        this.#findOffset(cursor.slice) === 0 ? cursor : { player: cursor.player },
      ),
      poses: message.poses.map(({ player, view, selection, slice }) => ({
        player,
        view: slice?.axis === this.slice.axis ? view : undefined,
        selection: this.#findOffset(slice) === 0 ? selection : undefined,
      })),
      drafts: message.drafts.map(
        (draft) => this.#findLayer(draft) ?? { player: draft.player, area: EMPTY_AREA },
      ),
      glows: message.glows.flatMap((glow) => this.#findLayer(glow) ?? []),
    };
  }

  /**
   * Returns the part of `cells` that is in the selected slice.
   * @template {PlayerCells} T @param {T} cells @returns {T | undefined}
   */
  #findLayer(cells) {
    if (!this.box) return cells;
    const offset = this.#findOffset(cells.slice);
    if (cells.rle === undefined) return offset === 0 ? cells : undefined;
    const layers = splitLayers(cells.rle);
    return offset !== undefined && layers[offset] ? { ...cells, rle: layers[offset] } : undefined;
  }

  /** Returns how far the selected slice is after `slice`, if they are parallel. @param {Slice | undefined} slice */
  #findOffset(slice) {
    return slice?.axis === this.slice.axis
      ? this.#wrapIndex(this.slice.index - slice.index)
      : undefined;
  }

  /** @param {number} index */
  #wrapIndex(index) {
    return this.#isWrapping ? (index + this.sliceCount) % this.sliceCount : index;
  }

  /** Tells the page and the server everything that depends on the slice again. */
  #refresh() {
    for (const message of [...this.#receivedByType.values()]) this.#client.deliverMessage(message);
    this.#client.deliverMessage({
      type: "presence",
      reset: false,
      cursors: [...this.#presence.cursors.values()],
      poses: [...this.#presence.poses.values()],
      drafts: [...this.#presence.drafts.values()],
      glows: [],
      news: [],
    });
    this.#scheduleResend();
  }

  /** Throttled, so that a drag of the slider stays within the server's rate limit. */
  #scheduleResend() {
    if (this.#isResendScheduled) return;
    this.#isResendScheduled = true;
    setTimeout(() => {
      this.#isResendScheduled = false;
      for (const message of [...this.#subscriptions.values()]) {
        if (message.slice === undefined) this.#client.send(message);
      }
    }, RESEND_INTERVAL_MS);
  }
}

/** @param {Box} box @param {Slice["axis"]} axis */
function getAxisLength({ width, height, depth }, axis) {
  return { x: width, y: height, z: depth }[axis];
}
