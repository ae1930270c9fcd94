import { TRANSIENT_CODES } from "./messages.js";
import { TileBuffer } from "./tile-buffer.js";

/** @import {Diff, ErrorMessage, ServerMessage} from "./messages.js" */
/** @import {PageContext} from "./page-context.js" */

const THROTTLE_INTERVAL_MS = 80;
const RETRY_DELAY_MS = 1000;
const EMPTY_VIEW = { x: 0, y: 0, width: 0, height: 0 };

/**
 * A view in one of the connection's slots 1 to 4. It subscribes again after a reconnection, a
 * checksum mismatch or a transient error. HistoryView uses slot 1.
 */
export class ViewSlot {
  tileBuffer = new TileBuffer();
  /** The diff that `tileBuffer` shows. @type {Diff | undefined} */
  frame;
  /** Why the server rejected the latest view. @type {ErrorMessage | undefined} */
  error;

  #client;
  #slot;
  /** @type {object} */
  #view = EMPTY_VIEW;
  /** The JSON of the view that the server has. */
  #sentView = JSON.stringify(EMPTY_VIEW);
  #isThrottled = false;

  /** @param {PageContext} page @param {number} slot */
  constructor(page, slot) {
    this.#client = page.client;
    this.#slot = slot;
    page.addMessageListener((message) => this.#handleMessage(message));
  }

  /**
   * Sends only changes, so it may be called in every frame.
   * @param {object | undefined} view the fields of a `view` message, or undefined to empty the slot
   */
  setView(view) {
    this.#view = view ?? EMPTY_VIEW;
    if (!view) this.frame = this.error = undefined;
    this.#sendView();
  }

  #sendView() {
    if (this.#isThrottled || !this.#client.isJoined) return;
    const json = JSON.stringify(this.#view);
    if (json === this.#sentView) return;
    this.#sentView = json;
    this.error = undefined;
    this.#client.send({ type: "view", ...this.#view, slot: this.#slot });
    this.#isThrottled = true;
    setTimeout(() => {
      this.#isThrottled = false;
      this.#sendView();
    }, THROTTLE_INTERVAL_MS);
  }

  /** Sends the view again, even if it is unchanged. */
  resendView() {
    if (this.#view !== EMPTY_VIEW) this.#sentView = "";
    this.#sendView();
  }

  /** @param {ServerMessage} message */
  #handleMessage(message) {
    if (this.#view === EMPTY_VIEW) return;
    if (message.type === "welcome") {
      this.resendView();
    } else if (message.type === "diff" && message.slot === this.#slot) {
      if (!this.frame && !message.reset) return;
      this.frame = this.tileBuffer.apply(message) ? message : undefined;
      if (!this.frame) this.resendView();
    } else if (message.type === "error" && message.slot === this.#slot) {
      this.error = message;
      if (TRANSIENT_CODES.includes(message.code))
        setTimeout(() => this.resendView(), RETRY_DELAY_MS * (1 + Math.random()));
    }
  }
}
