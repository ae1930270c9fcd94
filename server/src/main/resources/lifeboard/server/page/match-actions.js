import { createButton, setButtonState } from "./dom.js";
import { focusBoard } from "./sidebar.js";

/** @import {MatchModel} from "./match-model.js" */
/** @import {ClientMessage, Permission} from "./messages.js" */
/** @import {PageContext} from "./page-context.js" */

/**
 * @typedef {object} MatchAction
 * @property {string} label
 * @property {Permission} permission
 * @property {() => unknown} isApplicable its buttons are hidden unless this is truthy
 * @property {() => unknown} run
 * @property {boolean} [isPrimary]
 */

/** The commands of a match, and the buttons that send them. */
export class MatchActions {
  /** Whether the player has declined a seat, and so is not given one in the next lobby. */
  #prefersWatching = false;
  #couldJoinLobby = false;
  /** @type {[HTMLElement, MatchAction][]} */
  #buttons = [];
  /** @type {Record<string, MatchAction>} */
  #actions;
  #page;
  #model;

  /** @param {PageContext} page @param {MatchModel} model */
  constructor(page, model) {
    this.#page = page;
    this.#model = model;
    const isLobby = () => model.match?.phase === "lobby";
    const isFinished = () => model.match?.phase === "finished";
    this.#actions = {
      join: {
        label: "Join",
        permission: "play_match",
        isPrimary: true,
        isApplicable: () => model.isOpen && !model.ownSeat,
        run: async () => (await this.joinTeam(undefined)) && !isLobby() && focusBoard(),
      },
      leave: {
        label: "Leave",
        permission: "play_match",
        isApplicable: () => model.isOpen && model.ownSeat,
        run: () => {
          this.#prefersWatching = true;
          this.#sendCommand({ type: "leave_match" });
        },
      },
      ready: {
        label: "Ready",
        permission: "play_match",
        isPrimary: true,
        isApplicable: () => isLobby() && model.ownSeat?.ready === false,
        run: () => this.#sendCommand({ type: "ready" }),
      },
      "not-ready": {
        label: "Not ready",
        permission: "play_match",
        isApplicable: () => isLobby() && model.ownSeat?.ready,
        run: () => this.#sendCommand({ type: "ready", ready: false }),
      },
      start: {
        label: "Start now",
        permission: "manage_match",
        isApplicable: () => isLobby() && page.replica.permissions?.role === "host",
        run: () => page.editor.sendCommand("manage_match", { type: "start_match" }),
      },
      rematch: {
        label: "Rematch",
        permission: "play_match",
        isPrimary: true,
        isApplicable: isFinished,
        run: async () =>
          (await this.#sendCommand({ type: "rematch" })) &&
          model.ownSeat &&
          this.#sendCommand({ type: "ready" }),
      },
      lobby: {
        label: "Back to lobby",
        permission: "play_match",
        isApplicable: isFinished,
        run: () => this.#sendCommand({ type: "rematch" }),
      },
    };
  }

  /** Returns a button with the ID PREFIX-NAME for each name. @param {string} prefix @param {...string} names */
  createButtons(prefix, ...names) {
    return names.map((name) => {
      const action = this.#actions[name];
      const button = createButton(`${prefix}-${name}`, action.label, action.run);
      button.classList.toggle("primary", action.isPrimary === true);
      this.#buttons.push([button, action]);
      return button;
    });
  }

  /** @param {number | undefined} team undefined lets the server choose */
  joinTeam(team) {
    this.#prefersWatching = false;
    return this.#sendCommand({ type: "join_match", team });
  }

  /** Takes a seat when a lobby opens, so that a player who follows a link needs only Ready. */
  joinOpenedLobby() {
    const canJoin =
      this.#model.match?.phase === "lobby" && !this.#page.replica.getDenialReason("play_match");
    if (canJoin && !this.#couldJoinLobby && !this.#prefersWatching) this.joinTeam(undefined);
    this.#couldJoinLobby = canJoin;
  }

  renderButtons() {
    const focusedElement = document.activeElement;
    for (const [button, { permission, isApplicable }] of this.#buttons) {
      button.hidden = !isApplicable();
      setButtonState(button.id, this.#page.replica.getDenialReason(permission));
    }
    // The focus moves to the button that replaces a hidden one, as Not ready replaces Ready.
    if (focusedElement instanceof HTMLButtonElement && focusedElement.hidden) {
      const replacement = focusedElement.parentElement?.querySelector("button:not([hidden])");
      if (replacement instanceof HTMLElement) replacement.focus();
    }
  }

  /** @param {ClientMessage} command */
  #sendCommand(command) {
    return this.#page.editor.sendCommand("play_match", command);
  }
}
