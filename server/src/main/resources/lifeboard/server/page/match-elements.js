// Elements that several parts of a match's interface use.

import { createElement } from "./dom.js";

/** @import {MatchModel} from "./match-model.js" */

/** @param {string} tag @param {string} id @param {...(string | Node)} children */
export function createElementWithId(tag, id, ...children) {
  return Object.assign(createElement(tag, ...children), { id });
}

/** @param {...Node} buttons */
export function createButtonRow(...buttons) {
  return Object.assign(createElement("div", ...buttons), { className: "match-buttons" });
}

/** @param {HTMLElement} element @param {number} colour */
export function setTeamColour(element, colour) {
  element.style.setProperty("--colour", `var(--player-${colour})`);
  return element;
}

/** The inputs from which each list was last built. @type {WeakMap<HTMLElement, string>} */
const inputsByList = new WeakMap();

/**
 * Replaces the children of `list`, unless `inputs` are equal to those of the previous call.
 * @param {HTMLElement} list
 * @param {unknown} inputs compared as JSON
 * @param {() => Node[]} createItems
 */
export function renderList(list, inputs, createItems) {
  const json = JSON.stringify(inputs);
  if (inputsByList.get(list) !== json) list.replaceChildren(...createItems());
  inputsByList.set(list, json);
}

/**
 * Lists each team with its players: with their ready marks in the lobby, and otherwise by score.
 * @param {HTMLElement} list
 * @param {MatchModel} model
 */
export function renderTeams(list, model) {
  const { match, cellCounts, ownSeat } = model;
  const isLobby = match?.phase === "lobby";
  renderList(list, [match?.seats, ownSeat?.id, isLobby || cellCounts], () =>
    model
      .listSeatedColours()
      .sort((a, b) => (isLobby ? 0 : cellCounts[b] - cellCounts[a]))
      .map((colour) => {
        const players = model.listSeats(colour).map(({ id, name, ready, connected }) => {
          const readiness = ready ? "✓ Ready" : "Not ready";
          const mark = createElement("small", !connected ? "Offline" : isLobby ? readiness : "");
          mark.classList.toggle("ready", connected && ready);
          const suffix = id === ownSeat?.id ? " (you) " : " ";
          return createElement("p", createElement("bdi", name), suffix, mark);
        });
        const item = createElement(
          "li",
          createElement("b", model.getColourName(colour)),
          createElement("div", ...players),
          createElement("span", isLobby ? "" : (cellCounts[colour] ?? 0).toLocaleString()),
        );
        return setTeamColour(item, colour);
      }),
  );
}
