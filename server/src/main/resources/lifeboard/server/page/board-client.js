import { FEATURES, PROTOCOL_VERSION, parseMessage } from "./messages.js";
import * as tabState from "./tab-state.js";

/** @import {Ack, ServerMessage, ClientMessage, ErrorMessage} from "./messages.js" */

/** The server sends a message at least every 6 seconds. */
const IDLE_TIMEOUT_MS = 9000;
const INITIAL_BACKOFF_MS = 500;
const MAX_BACKOFF_MS = 8000;

/** Well within the 7 days for which a server keeps command receipts. */
const MAX_RESEND_AGE_MS = 24 * 60 * 60 * 1000;

/** Reconnecting after one of these errors would give the same error. */
const FATAL_CODES = [
  "no_board",
  "replaced",
  "no_key",
  "wrong_key",
  "other_board",
  "removed",
  "wrong_protocol",
];

/**
 * @typedef {object} ClientListener
 * @property {(message: ServerMessage) => void} onMessage every message except command responses
 * @property {(reason: string) => void} onConnectionLost the client reconnects automatically
 * @property {(error: ErrorMessage) => void} onRejected no reconnection until `connect` is called
 */

/**
 * @typedef {object} PendingCommand
 * @property {string} text the JSON to resend
 * @property {number} sentAtMs
 * @property {(response: Ack | ErrorMessage) => void} resolve
 */

/**
 * Translates between the messages of the page's modules and those of the connection.
 * @typedef {object} MessageAdapter
 * @property {(message: ClientMessage) => ClientMessage} toServer
 * @property {(message: ServerMessage) => ServerMessage | undefined} toPage undefined discards it
 */

/** The connection to this tab's board. It reconnects by itself, and applies each command once. */
export class BoardClient {
  /** @type {MessageAdapter} */
  adapter = { toServer: (message) => message, toPage: (message) => message };
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Map<number, PendingCommand>} */
  #pendingCommands = new Map();
  /** @type {((command: ClientMessage) => void)[]} */
  #ackListeners = [];
  #listener;
  #isJoined = false;
  #failureCount = 0;
  #isAwaitingReconnect = false;
  /** The idle timeout while connected, and the backoff delay otherwise. */
  #timer = 0;

  /** @param {ClientListener} listener */
  constructor(listener) {
    this.#listener = listener;
    const reconnectNow = () => this.#isAwaitingReconnect && !document.hidden && this.connect();
    addEventListener("online", reconnectNow);
    document.addEventListener("visibilitychange", reconnectNow);
  }

  get isJoined() {
    return this.#isJoined;
  }

  connect() {
    this.#disconnect();
    // Without an ID, the name may select another board than the one that these were sent to.
    if (!tabState.getBoardId()) this.#failPendingCommands();
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const socket = new WebSocket(`${scheme}://${location.host}/ws/${tabState.getBoardName()}`);
    const hello = {
      type: "hello",
      protocol: PROTOCOL_VERSION,
      name: tabState.name.get(),
      token: tabState.token.get(),
      key: tabState.key.get() || undefined,
      boardId: tabState.getBoardId(),
      features: FEATURES,
    };
    socket.onopen = () => socket.send(JSON.stringify(hello));
    socket.onmessage = (event) => this.#handleMessage(parseMessage(event.data));
    socket.onclose = () => this.#scheduleReconnect("There is no connection to the server.");
    this.#socket = socket;
    this.#resetIdleTimer();
  }

  /**
   * Sends a message that has no response. It is dropped while disconnected.
   * @param {ClientMessage} message
   */
  send(message) {
    if (this.#isJoined) this.#socket?.send(JSON.stringify(this.adapter.toServer(message)));
  }

  /** @param {ClientMessage} command @returns {Promise<Ack | ErrorMessage>} */
  async sendCommand(command) {
    const id = tabState.allocateCommandId();
    const text = JSON.stringify({ ...this.adapter.toServer(command), id });
    if (this.#isJoined) this.#socket?.send(text);
    /** @type {Ack | ErrorMessage} */
    const response = await new Promise((resolve) =>
      this.#pendingCommands.set(id, { text, sentAtMs: Date.now(), resolve }),
    );
    if (response.type === "ack") for (const listener of this.#ackListeners) listener(command);
    return response;
  }

  /** The listener gets each command that the server accepts. @param {(command: ClientMessage) => void} listener */
  addAckListener(listener) {
    this.#ackListeners.push(listener);
  }

  /** Passes `message` through the adapter to the listener. @param {ServerMessage} message */
  deliverMessage(message) {
    const adaptedMessage = this.adapter.toPage(message);
    if (adaptedMessage) this.#listener.onMessage(adaptedMessage);
  }

  /** @param {ServerMessage} message */
  #handleMessage(message) {
    this.#resetIdleTimer();
    if ((message.type === "ack" || message.type === "error") && message.id !== undefined) {
      this.#completeCommand(message.id, message);
    } else if (
      message.type === "error" &&
      (!this.#isJoined || FATAL_CODES.includes(message.code))
    ) {
      this.#handleRejection(message);
    } else {
      if (message.type === "welcome") {
        tabState.setBoardId(message.boardId);
        this.#isJoined = true;
        this.#failureCount = 0;
        this.#resendPendingCommands();
      }
      this.deliverMessage(message);
    }
  }

  #resendPendingCommands() {
    for (const [id, { text, sentAtMs }] of this.#pendingCommands) {
      if (Date.now() - sentAtMs < MAX_RESEND_AGE_MS) this.#socket?.send(text);
      else this.#failCommand(id);
    }
  }

  /** @param {ErrorMessage} error */
  #handleRejection(error) {
    if (FATAL_CODES.includes(error.code) || error.code === "invalid_value") {
      this.#disconnect();
      tabState.setBoardId(undefined);
      this.#failPendingCommands();
      this.#listener.onRejected(error);
    } else {
      this.#scheduleReconnect(`${error.message}.`);
    }
  }

  #failPendingCommands() {
    for (const id of this.#pendingCommands.keys()) this.#failCommand(id);
  }

  /** @param {number} id */
  #failCommand(id) {
    const message = "The server did not confirm your last change, so it may not have been applied";
    this.#completeCommand(id, { type: "error", code: "unanswered", message });
  }

  /** @param {number} id @param {Ack | ErrorMessage} response */
  #completeCommand(id, response) {
    this.#pendingCommands.get(id)?.resolve(response);
    this.#pendingCommands.delete(id);
  }

  #resetIdleTimer() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(
      () => this.#scheduleReconnect("The server is not responding."),
      IDLE_TIMEOUT_MS,
    );
  }

  /** @param {string} reason */
  #scheduleReconnect(reason) {
    this.#disconnect();
    const backoffMs = Math.min(MAX_BACKOFF_MS, INITIAL_BACKOFF_MS * 2 ** this.#failureCount++);
    // Jitter, so that all clients do not reconnect at the same instant.
    this.#timer = setTimeout(() => this.connect(), (backoffMs * (1 + Math.random())) / 2);
    this.#isAwaitingReconnect = true;
    this.#listener.onConnectionLost(reason);
  }

  #disconnect() {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = undefined;
    this.#isJoined = this.#isAwaitingReconnect = false;
  }
}
