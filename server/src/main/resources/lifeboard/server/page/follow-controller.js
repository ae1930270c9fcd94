import { createButton, createElement, setText, showToast } from "./dom.js";
import { focusBoard } from "./sidebar.js";
import { addBanner, addShortcut, setVisible } from "./widgets.js";

/** @import {Area, Player, ServerMessage} from "./messages.js" */
/** @import {PageContext} from "./page-context.js" */

/** Keeps the camera on another player's view, until that player leaves or the camera is moved. */
export class FollowController {
  /** @type {Player | undefined} */
  followedPlayer;

  #page;
  /** Each player's visible area, by ID. @type {Map<number, Area | undefined>} */
  #views = new Map();
  /** @type {Area | undefined} */
  #fittedArea;

  /** @param {PageContext} page */
  constructor(page) {
    this.#page = page;
    const banner = addBanner(
      "follow-banner",
      Object.assign(createElement("span"), { id: "follow-text" }),
      createButton("stop-following", "Stop following", () => this.#stopFollowing()),
    );
    addShortcut("escape", () => this.#stopFollowing());
    page.addMessageListener((message) => this.#handleMessage(message));
    page.addRenderListener(() => {
      this.#stopIfCameraMoved();
      setVisible(banner, this.followedPlayer !== undefined);
    });
  }

  /** @param {Player} player */
  toggleFollowing(player) {
    if (this.followedPlayer?.id === player.id) return this.#stopFollowing();
    if (!this.#views.get(player.id)?.width)
      return showToast(`${player.name} is not showing a view of the board.`);
    this.followedPlayer = player;
    this.#fittedArea = undefined;
    setText("follow-text", `Following ${player.name}`);
    this.#fitCamera();
    focusBoard();
  }

  #stopFollowing() {
    this.followedPlayer = undefined;
    this.#page.requestRender();
  }

  #stopIfCameraMoved() {
    if (this.followedPlayer && this.#page.camera.fittedArea !== this.#fittedArea)
      this.#stopFollowing();
  }

  #fitCamera() {
    const view = this.followedPlayer && this.#views.get(this.followedPlayer.id);
    if (!view?.width || !view.height) return;
    // A view's size varies by one cell as it is panned, which must not make the zoom flicker.
    const last = this.#fittedArea;
    const isPanned =
      last && Math.abs(view.width - last.width) <= 1 && Math.abs(view.height - last.height) <= 1;
    this.#fittedArea = isPanned ? { ...last, x: view.x, y: view.y } : view;
    this.#page.camera.fitArea(this.#fittedArea);
    this.#page.requestRender();
  }

  /** @param {ServerMessage} message */
  #handleMessage(message) {
    if (message.type === "presence") {
      if (message.reset) this.#views.clear();
      for (const { player, view } of message.poses) this.#views.set(player, view);
      this.#stopIfCameraMoved();
      this.#fitCamera();
    } else if (message.type === "players") {
      const followed = this.followedPlayer;
      if (followed && !message.players.some(({ id }) => id === followed.id)) {
        showToast(`${followed.name} has left.`);
        this.#stopFollowing();
      }
    }
  }
}
