import { encodeRle } from "./rle.js";

/** @import {Camera} from "./camera.js" */
/** @import {BoardEditor} from "./board-editor.js" */
/** @import {BoardClient} from "./board-client.js" */
/** @import {ClientMessage} from "./messages.js" */

const THROTTLE_INTERVAL_MS = 80;
const VIEW_RETRY_MS = 1000;

/** For a larger draft, only its bounding box is sent. */
const MAX_SHARED_DRAFT_CELLS = 2000;

/**
 * Sends the view subscription and the player's presence (visible area, cursor and draft). Sends
 * only changed messages, throttled to stay within the server's rate limit.
 */
export class ViewPresenceSender {
  /** The JSON of the last message of each type. @type {Map<string, string>} */
  #lastSentByType = new Map();
  #isThrottled = false;
  #hasDeferredUpdate = false;
  #retryTimer = 0;
  #client;
  #camera;
  #editor;

  /** @param {BoardClient} client @param {Camera} camera @param {BoardEditor} editor */
  constructor(client, camera, editor) {
    this.#client = client;
    this.#camera = camera;
    this.#editor = editor;
  }

  /** Makes the next update send every message again. */
  invalidate() {
    this.#lastSentByType.clear();
  }

  /** Sends the view again after a delay. */
  retryView() {
    clearTimeout(this.#retryTimer);
    this.#retryTimer = setTimeout(
      () => {
        this.#lastSentByType.delete("view");
        this.update();
      },
      VIEW_RETRY_MS * (1 + Math.random()),
    );
  }

  update() {
    this.#hasDeferredUpdate = this.#isThrottled;
    if (this.#isThrottled || !this.#client.isJoined) return;
    const { area, cells } = this.#editor.visibleDraft;
    const rle =
      cells.length > 0 && cells.length <= MAX_SHARED_DRAFT_CELLS ? encodeRle(cells) : undefined;
    this.#sendIfChanged({ type: "view", ...this.#camera.getView() });
    this.#sendIfChanged({ type: "pose", view: this.#camera.getFramedArea() });
    this.#sendIfChanged({ type: "point", ...this.#editor.cursor });
    this.#sendIfChanged({ type: "draft", area, rle });
    this.#isThrottled = true;
    setTimeout(() => {
      this.#isThrottled = false;
      if (this.#hasDeferredUpdate) this.update();
    }, THROTTLE_INTERVAL_MS);
  }

  /** @param {ClientMessage} message */
  #sendIfChanged(message) {
    const text = JSON.stringify(message);
    if (this.#lastSentByType.get(message.type) !== text) this.#client.send(message);
    this.#lastSentByType.set(message.type, text);
  }
}
