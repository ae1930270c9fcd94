import { createElement, getElement, getTypedElement, onClick, onSubmit, setText } from "./dom.js";
import { listBoards } from "./http-api.js";
import * as tabState from "./tab-state.js";

/** @import {ErrorMessage} from "./messages.js" */

const dialog = getTypedElement("join-dialog", HTMLDialogElement);
const nameField = getTypedElement("name", HTMLInputElement);
const codeField = getTypedElement("code", HTMLInputElement);

/** The dialog that asks for a name or an invite code, and shows why a join was rejected. */
export class JoinDialog {
  #connect;
  /** The key and board of the last successful join. @type {{key: string, boardId?: string} | undefined} */
  #lastJoin;
  /** Whether the dialog must stay open, because the page is unusable until the player has joined. */
  #isRequired = false;
  /** Whether the key has yet to select its board. */
  #isKeyNew = false;

  /** @param {() => void} connect connects with the name, token and key in the tab state */
  constructor(connect) {
    this.#connect = connect;
    onSubmit("join-form", () => this.#onFormSubmit());
    onClick("join-cancel", () => dialog.close());
    onClick("change-identity", () =>
      this.#showPrompt("Change your name, or enter another invite code.", nameField, false),
    );
    dialog.addEventListener("close", () => this.#isRequired && !dialog.open && dialog.showModal());
    addEventListener("hashchange", () => tabState.consumeUrlKey() && this.#joinWithNewKey());
    // Back or Forward has moved between two links that differed only in their keys.
    addEventListener("popstate", () => {
      const boardId = tabState.getBoardId();
      if (boardId && boardId !== this.#lastJoin?.boardId) location.reload();
    });
  }

  start() {
    tabState.claimToken();
    tabState.restoreBoardKey();
    this.#isKeyNew = tabState.consumeUrlKey();
    this.#connectOrPrompt();
  }

  onWelcome() {
    this.#lastJoin = { key: tabState.key.get(), boardId: tabState.getBoardId() };
    codeField.value = "";
  }

  /** @param {ErrorMessage} error */
  onRejected({ code, message }) {
    switch (code) {
      case "no_key":
        return this.#showOtherBoards("This board requires an invite. Enter your invite code.");
      case "wrong_key": {
        const isRevoked = tabState.key.get() === this.#lastJoin?.key;
        tabState.key.set(isRevoked ? "" : (this.#lastJoin?.key ?? ""));
        return this.#showPrompt(
          isRevoked
            ? "A host has revoked your invite. You need a new link or code to join again."
            : "That code is invalid, or its invite has been revoked.",
          codeField,
        );
      }
      case "invalid_value":
        return this.#showPrompt(`${message}.`, nameField);
      case "replaced":
        tabState.createNewToken();
        return this.#showPrompt(
          "You joined in another tab, so this tab was disconnected. You can join here as another player.",
          nameField,
        );
      case "wrong_protocol":
        return this.#showPrompt("The server was updated. Reload this page.", nameField);
      default:
        return this.#showOtherBoards(`${message}.`);
    }
  }

  #joinWithNewKey() {
    this.#isKeyNew = true;
    this.#connectOrPrompt();
  }

  async #connectOrPrompt() {
    if (!tabState.name.get())
      return this.#showPrompt(
        "Conway’s Game of Life, on one board that everyone shares.",
        nameField,
      );
    this.#isRequired = false;
    dialog.close();
    getElement("board").focus({ focusVisible: false });
    if (this.#isKeyNew) await this.#selectInvitedBoard();
    if (/^[\w-]{1,40}$/.test(tabState.getBoardName())) this.#connect();
    else this.#showOtherBoards("This address is not that of a board.");
  }

  /** A key for one board selects it, so a link works after a rename and with a mistyped name. */
  async #selectInvitedBoard() {
    this.#isKeyNew = false;
    const { invitedBoard } = await listBoards();
    if (invitedBoard && invitedBoard !== tabState.getBoardName()) {
      tabState.setBoardId(undefined);
      tabState.setBoardName(invitedBoard);
    }
  }

  /** @param {string} message @param {HTMLInputElement} focusedField */
  #showPrompt(message, focusedField, isRequired = true) {
    setText("join-message", message);
    nameField.value ||= tabState.name.get() || tabState.lastName.get();
    codeField.disabled = getElement("code-row").hidden = this.#isKeyNew;
    codeField.labels?.[0].classList.toggle("optional", focusedField !== codeField);
    getElement("join-boards").hidden = true;
    getElement("join-cancel").hidden = isRequired;
    this.#isRequired = isRequired;
    if (!dialog.open) dialog.showModal();
    focusedField.focus();
    focusedField.select();
  }

  /** @param {string} message why the board cannot be joined */
  async #showOtherBoards(message) {
    this.#showPrompt(message, codeField);
    const { boards } = await listBoards();
    const rows = boards
      .filter(({ name }) => name !== tabState.getBoardName())
      .map(({ name }) =>
        createElement("li", Object.assign(createElement("a", name), { href: `/b/${name}` })),
      );
    getElement("join-board-list").replaceChildren(...rows);
    getElement("join-boards").hidden = rows.length === 0;
  }

  #onFormSubmit() {
    tabState.name.set(nameField.value.trim());
    tabState.lastName.set(tabState.name.get());
    const typedKey = codeField.disabled ? "" : tabState.parseKey(codeField.value);
    if (typedKey) {
      tabState.key.set(typedKey);
      this.#isKeyNew = true;
    }
    this.#connectOrPrompt();
  }
}
