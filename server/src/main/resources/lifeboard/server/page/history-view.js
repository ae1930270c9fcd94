import { showToast } from "./dom.js";
import { TRANSIENT_CODES } from "./messages.js";
import { encodeRle } from "./rle.js";
import { ViewSlot } from "./view-slot.js";

/** @import {ClientMessage, Diff, ServerMessage, Status} from "./messages.js" */
/** @import {PageContext} from "./page-context.js" */

const HISTORY_SLOT = 1;

/** After one of these, a frozen generation's number refers to other cells. */
const REPLACING_ACTS = ["clear", "random", "resize", "rule", "load", "restore", "reset"];

const HISTORY_DENIAL = "History is read-only. Go back to live to edit.";
const HISTORY_DENIALS = {
  place_cells: HISTORY_DENIAL,
  edit_cells: HISTORY_DENIAL,
  edit_whole_board: HISTORY_DENIAL,
};
const FREEZE_DENIALS = { edit_whole_board: "This needs the live board. Go back to live first." };

/** Displays a past moment or a frozen generation in place of the live board. */
export class HistoryView {
  /** The selected past moment. @type {number | undefined} */
  moment;
  /** The selected frozen generation. @type {number | undefined} */
  frozenGeneration;

  #page;
  #slot;
  #hadDraft = false;

  /** @param {PageContext} page */
  constructor(page) {
    this.#page = page;
    this.#slot = new ViewSlot(page, HISTORY_SLOT);
    page.addMessageListener((message) => this.#handleMessage(message));
    page.addRenderListener(() => {
      this.#hadDraft = page.editor.visibleDraft.cells.length > 0;
      if (!this.isLive) this.#updateSubscription();
    });
    page.editor.transmitCommand = (command) => this.#transmitCommand(command);
  }

  get isLive() {
    return this.moment === undefined && this.frozenGeneration === undefined;
  }

  /** Whether the selected moment or generation is the one that is displayed. */
  get isLoaded() {
    const frame = this.#page.replica.frameOverride?.frame;
    return this.moment === undefined
      ? frame !== undefined && frame.generation === this.frozenGeneration
      : frame?.moment === this.moment;
  }

  /** Why the selected moment cannot be shown, or undefined. */
  get errorMessage() {
    return this.#slot.error?.message;
  }

  /** @param {number} moment */
  showMoment(moment) {
    this.#select(moment, undefined);
  }

  /** @param {number} generation */
  freezeAt(generation) {
    this.#select(undefined, generation);
  }

  returnToLive() {
    this.#select(undefined, undefined);
  }

  /** @param {number | undefined} moment @param {number | undefined} generation */
  #select(moment, generation) {
    const { replica, canvas } = this.#page;
    const isFrozen = generation !== undefined;
    const wasFrozen = this.frozenGeneration !== undefined;
    this.moment = moment;
    this.frozenGeneration = generation;
    if (this.isLive || isFrozen !== wasFrozen) replica.frameOverride = undefined;
    replica.viewDenials = isFrozen ? FREEZE_DENIALS : this.isLive ? {} : HISTORY_DENIALS;
    canvas.parentElement?.classList.toggle("frozen", isFrozen);
    canvas.parentElement?.classList.toggle("history", moment !== undefined);
    if (this.isLive) this.#slot.setView(undefined);
    else this.#updateSubscription();
    this.#page.requestRender();
  }

  #updateSubscription() {
    const view = this.#page.camera.getView();
    this.#slot.setView({ ...view, at: this.moment, generation: this.frozenGeneration });
  }

  /** @param {ServerMessage} message */
  #handleMessage(message) {
    if (this.isLive) return;
    const { replica } = this.#page;
    const { frame, tileBuffer, error } = this.#slot;
    const isFrozen = this.frozenGeneration !== undefined;
    if (message.type === "welcome") {
      this.returnToLive();
    } else if (message.type === "presence") {
      const isReplaced =
        !message.reset && message.news.some(({ act }) => REPLACING_ACTS.includes(act));
      if (!isFrozen || !isReplaced) return;
      this.returnToLive();
      showToast("Your view is live again, because the whole board has changed.");
    } else if (message === error && isFrozen && !TRANSIENT_CODES.includes(error.code)) {
      // Edits apply to the displayed generation, so that one is selected again.
      const displayedGeneration = replica.frameOverride?.frame.generation;
      showToast(error.message);
      if (displayedGeneration === undefined || this.isLoaded) this.returnToLive();
      else this.freezeAt(displayedGeneration);
    } else if (frame && (message === frame || message.type === "status")) {
      replica.frameOverride = {
        status: getPastStatus(replica.liveStatus, frame),
        frame,
        tileBuffer,
      };
    }
  }

  /** While the view is frozen, applies a cell edit to its generation. @param {ClientMessage} command */
  async #transmitCommand(command) {
    const { client, editor, replica } = this.#page;
    const isCellEdit = ["toggle", "paste", "alter"].includes(command.type);
    if (this.frozenGeneration === undefined || !isCellEdit) return client.sendCommand(command);
    const generation = replica.frameOverride?.frame.generation ?? this.frozenGeneration;
    const isDraftPlacement = this.#hadDraft && editor.draft.cells.length === 0;
    const edit = command.type === "toggle" ? toXorPaste(command) : command;
    const response = await client.sendCommand({ ...edit, generation });
    if (isDraftPlacement && response.type === "ack") this.returnToLive();
    return response;
  }
}

/** A toggle cannot name a generation, but a paste can. @param {ClientMessage} toggle */
function toXorPaste({ x, y, state }) {
  const rle = encodeRle([{ x: 0, y: 0, state: Number(state ?? 1) }]);
  return { type: "paste", x, y, rle, mode: "xor" };
}

/**
 * Returns the live status with the geometry and rule that the board had in `frame`.
 * @param {Status} liveStatus
 * @param {Diff} frame
 * @returns {Status}
 */
function getPastStatus(liveStatus, { past }) {
  if (!past) return liveStatus;
  const colours = "colours" in past && past.colours === true;
  // The server describes only the live rule.
  const isSameRule = past.rule === liveStatus.rule && colours === Boolean(liveStatus.colours);
  const legend = isSameRule ? liveStatus.legend : undefined;
  return {
    ...liveStatus,
    shiftX: 0,
    shiftY: 0,
    depth: undefined,
    box: undefined,
    ...past.geometry,
    rule: past.rule,
    colours,
    legend,
  };
}
