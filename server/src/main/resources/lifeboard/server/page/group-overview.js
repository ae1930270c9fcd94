// The live thumbnails of all groups. They are polled only while they are visible.

import { drawPicture } from "./board-picture.js";
import { createButton, createElement, setText } from "./dom.js";
import { addFullDialog } from "./group-dialog.js";
import { sendBoardRequest } from "./http-api.js";

/** @import {Group, GroupListing} from "./messages.js" */

const POLL_INTERVAL_MS = 1000;

/** One group's elements, which persist between polls so that they keep the focus. */
class GroupCard {
  hasPicture = false;
  #canvas = document.createElement("canvas");
  #state = createElement("span");
  #players = createElement("p");

  /** @param {string} name @param {() => void} onShow */
  constructor(name, onShow) {
    const link = Object.assign(document.createElement("a"), {
      id: `enter-${name}`,
      href: `/b/${name}`,
      title: `Open ${name}`,
    });
    this.#canvas.setAttribute("aria-hidden", "true");
    link.append(createElement("div", createElement("b", name), this.#state), this.#canvas);
    const showButton = createButton(`show-${name}`, "Show", onShow);
    showButton.title = `Show ${name} to everybody`;
    showButton.setAttribute("aria-label", showButton.title);
    this.element = createElement("li", link, createElement("div", this.#players, showButton));
    this.element.id = `card-${name}`;
  }

  /** @param {Group} group */
  update({ running, players, names, picture }) {
    this.#state.textContent = running ? "Running" : "";
    const others = players > names.length ? ` and ${players - names.length} more` : "";
    this.#players.textContent = this.#players.title = names.join(", ") + others || "No players";
    this.#players.classList.toggle("empty", players === 0);
    if (picture) drawPicture(this.#canvas, picture);
    this.hasPicture ||= picture !== undefined;
  }
}

export class GroupOverview {
  /** @type {Map<string, GroupCard>} */
  #cardsByName = new Map();
  #grid = Object.assign(createElement("ul"), { id: "group-cards" });
  #version = 0;
  #isPolling = false;
  #timer = 0;
  #dialog;

  constructor() {
    const error = Object.assign(createElement("p"), { id: "overview-error" });
    error.setAttribute("role", "alert");
    this.#dialog = addFullDialog(
      "group-overview",
      [
        createButton("overview-stop", "Stop all", () => this.#sendRequest("POST", "/groups/stop")),
        createButton("overview-close", "Close", () => this.#dialog.close()),
      ],
      error,
      this.#grid,
    );
    // Otherwise Enter would stop every group.
    this.#dialog.querySelector("#overview-close")?.setAttribute("autofocus", "");
    document.addEventListener("visibilitychange", () => this.#poll());
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
      this.#version = 0;
    });
  }

  open() {
    setText("overview-error", "");
    this.#dialog.showModal();
    this.#poll();
  }

  /** @param {string} method @param {string} pathSuffix */
  async #sendRequest(method, pathSuffix) {
    setText(
      "overview-error",
      await sendBoardRequest(method, pathSuffix).then(
        () => "",
        (error) => error.message,
      ),
    );
    this.#poll();
  }

  async #poll() {
    if (!this.#dialog.open || document.hidden || this.#isPolling) return;
    clearTimeout(this.#timer);
    this.#isPolling = true;
    await sendBoardRequest("GET", `/groups/thumbnails?since=${this.#version}`)
      .then((response) => response.json())
      .then(
        (listing) => this.#render(listing),
        (error) => setText("group-overview-title", error.message),
      );
    this.#isPolling = false;
    this.#timer = setTimeout(() => this.#poll(), POLL_INTERVAL_MS);
  }

  /** @param {GroupListing} listing */
  #render({ parent, groups, version = 0 }) {
    setText("group-overview-title", `Groups of ${parent}`);
    const names = groups.map((group) => group.name);
    if (names.join() !== [...this.#cardsByName.keys()].join()) {
      this.#cardsByName = new Map(
        names.map((name) => [
          name,
          new GroupCard(name, () => this.#sendRequest("PUT", `/groups/shown?group=${name}`)),
        ]),
      );
      this.#grid.replaceChildren(...Array.from(this.#cardsByName.values(), (card) => card.element));
    }
    for (const group of groups) this.#cardsByName.get(group.name)?.update(group);
    this.#version = [...this.#cardsByName.values()].every((card) => card.hasPicture) ? version : 0;
  }
}
