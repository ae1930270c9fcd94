import { TRANSIENT_CODES } from "./messages.js";
import { TileBuffer } from "./tile-buffer.js";

/**
 * @import {About, Denial, Diff, ServerMessage, Permission, Player, Players, Permissions, Status} from "./messages.js"
 */

/** The page's copy of the board's state, built from server messages. */
export class Replica {
  /** @type {Player | undefined} */
  you;
  /** @type {Permissions | undefined} */
  permissions;
  /** @type {Denial[] | undefined} */
  #denials;
  /** @type {About | undefined} */
  about;
  /** @type {Players | undefined} */
  players;
  /** @type {Status} */
  liveStatus = {
    type: "status",
    width: 40,
    height: 25,
    edges: "dead",
    rule: "B3/S23",
    running: false,
    rate: 1,
  };
  /** @type {{generation: number, population: number | bigint, moment: number}} */
  liveFrame = { generation: 0, population: 0, moment: 0 };
  liveTileBuffer = new TileBuffer();

  /**
   * A past or frozen frame, which is displayed in place of the live one.
   * @type {{status: Status, frame: Diff, tileBuffer: TileBuffer} | undefined}
   */
  frameOverride;

  /** Reasons for which the displayed frame denies a permission. @type {{[P in Permission]?: string}} */
  viewDenials = {};

  /** Whether a diff has failed its checksum, and no reset has arrived since. */
  isOutOfSync = false;

  /** Why the page is offline, or empty while it is connected. */
  connectionMessage = "Connecting…";

  /** Why the server rejected the page's view, or empty. */
  viewError = "";

  /** The status of the displayed frame. */
  get status() {
    return this.frameOverride?.status ?? this.liveStatus;
  }

  /** The displayed frame. */
  get frame() {
    return this.frameOverride?.frame ?? this.liveFrame;
  }

  /** The cells of the displayed frame. */
  get tileBuffer() {
    return this.frameOverride?.tileBuffer ?? this.liveTileBuffer;
  }

  /** @param {ServerMessage} message */
  applyMessage(message) {
    switch (message.type) {
      case "welcome":
        this.you = message.you;
        this.permissions = this.#denials = this.about = this.players = undefined;
        this.liveTileBuffer = new TileBuffer();
        this.connectionMessage = this.viewError = "";
        break;
      case "rights":
        this.permissions = message;
        break;
      case "denials":
        this.#denials = message.denials;
        break;
      case "status":
        this.liveStatus = message;
        break;
      case "about":
        this.about = message;
        break;
      case "players":
        this.players = message;
        break;
      case "diff":
        // The other slots belong to a ViewSlot.
        if (message.slot) break;
        this.#applyDiff(message);
        // A rejected view may be followed by a reset to no tiles.
        if (message.reset?.width) this.viewError = "";
        break;
      case "error":
        if (message.slot === 0 && message.code !== "too_fast") {
          const retry = TRANSIENT_CODES.includes(message.code) ? " Retrying…" : "";
          this.viewError = `This part of the board cannot be shown. ${message.message}.${retry}`;
        }
        break;
    }
  }

  /**
   * Returns why the player lacks `permission` now, or an empty string.
   * @param {Permission} permission
   */
  getDenialReason(permission) {
    return this.getLiveDenialReason(permission) || (this.viewDenials[permission] ?? "");
  }

  /**
   * Like {@link getDenialReason}, but ignores which frame is displayed.
   * @param {Permission} permission
   */
  getLiveDenialReason(permission) {
    if (this.connectionMessage || !this.#denials)
      return "You cannot make changes until you are connected.";
    const denial = this.#denials.find((candidate) => candidate.permission === permission);
    return denial ? `${denial.reason}.` : "";
  }

  /** Returns the player's current colour, which changes when they join a team. */
  getOwnColour() {
    return (this.players?.players.find(({ id }) => id === this.you?.id) ?? this.you)?.colour ?? 0;
  }

  /** @param {Diff} diff */
  #applyDiff(diff) {
    if (this.isOutOfSync && !diff.reset) return;
    this.isOutOfSync = !this.liveTileBuffer.apply(diff);
    if (!this.isOutOfSync) this.liveFrame = diff;
  }
}
