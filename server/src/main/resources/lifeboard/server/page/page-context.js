import { BoardClient } from "./board-client.js";
import { BoardEditor } from "./board-editor.js";
import { BoardRenderer } from "./board-renderer.js";
import { Camera } from "./camera.js";
import { getTypedElement, showToast } from "./dom.js";
import { Replica } from "./replica.js";

/** @import {ErrorMessage, ServerMessage} from "./messages.js" */

/** The components that the page's features share, and the events to which features subscribe. */
export class PageContext {
  /** @type {((message: ServerMessage) => void)[]} */
  #messageListeners = [];
  /** @type {(() => void)[]} */
  #renderListeners = [];
  #isRenderScheduled = false;

  /** @param {(error: ErrorMessage) => void} onRejected called when the server refuses the join */
  constructor(onRejected) {
    this.canvas = getTypedElement("board", HTMLCanvasElement);
    this.replica = new Replica();
    this.camera = new Camera(() => this.replica.status);
    this.renderer = new BoardRenderer(this.canvas, this.camera);
    this.client = new BoardClient({
      onMessage: (message) => this.#dispatchMessage(message),
      onConnectionLost: (reason) => this.setOffline(`${reason} Reconnecting…`),
      onRejected: (error) => {
        this.setOffline("Not connected.");
        onRejected(error);
      },
    });
    this.editor = new BoardEditor(this.client, this.replica, this.camera, showToast, () =>
      this.requestRender(),
    );
  }

  /**
   * The listener gets every message but command responses, after the replica has applied it.
   * @param {(message: ServerMessage) => void} listener
   */
  addMessageListener(listener) {
    this.#messageListeners.push(listener);
  }

  /**
   * The listener runs in each rendered frame, after the board and the earlier listeners. It may
   * update elements, and draw on the canvas.
   * @param {() => void} listener
   */
  addRenderListener(listener) {
    this.#renderListeners.push(listener);
  }

  /** Schedules one render for all the changes before the next animation frame. */
  requestRender() {
    if (this.#isRenderScheduled) return;
    this.#isRenderScheduled = true;
    requestAnimationFrame(() => {
      this.#isRenderScheduled = false;
      if (!this.replica.isOutOfSync) this.renderer.render(this.replica, this.editor);
      for (const listener of this.#renderListeners) listener();
    });
  }

  /** @param {string} reason */
  setOffline(reason) {
    this.replica.connectionMessage = reason;
    this.requestRender();
  }

  /** @param {ServerMessage} message */
  #dispatchMessage(message) {
    this.replica.applyMessage(message);
    for (const listener of this.#messageListeners) listener(message);
    this.requestRender();
  }
}
