import { createButton, createElement, getElement, setButtonState, setText } from "./dom.js";
import { createButtonRow, createElementWithId, renderList } from "./match-elements.js";
import { describeRole, describeWatching } from "./match-text.js";
import { createPattern } from "./pattern.js";
import { decodeRle } from "./rle.js";

/** @import {MatchActions} from "./match-actions.js" */
/** @import {MatchModel, MatchStatus, Orientation} from "./match-model.js" */
/** @import {PageContext} from "./page-context.js" */
/** @import {StampHand} from "./stamp-hand.js" */

const SVG_NAMESPACE = "http://www.w3.org/2000/svg";

/** The symbol and the name of each direction of travel, at the index 3 * (dy + 1) + dx + 1. */
const HEADINGS = [
  ["↖", "up and left"],
  ["↑", "up"],
  ["↗", "up and right"],
  ["←", "left"],
  ["", ""],
  ["→", "right"],
  ["↙", "down and left"],
  ["↓", "down"],
  ["↘", "down and right"],
];

/**
 * Adds the bank, the hand of stamps and the match's hint to the footer. Returns their renderer.
 * @param {PageContext} page
 * @param {MatchModel} model
 * @param {MatchActions} actions
 * @param {StampHand} hand
 */
export function createHandBar(page, model, actions, hand) {
  const { editor, replica, canvas } = page;
  const stampButtons = createElementWithId("div", "match-stamps");
  const bank = createElementWithId("p", "match-bank");
  const turnButton = createButton("match-turn", "Turn", () => hand.turnStamp());
  const flipButton = createButton("match-flip", "Flip", () => hand.flipStamp());
  const draftButton = createButton("match-draft", "Draft", () => getElement("draft").click());
  const handElement = createElementWithId(
    "div",
    "match-hand",
    stampButtons,
    createElement("div", bank, turnButton, flipButton, draftButton),
  );
  const hint = createElementWithId("p", "match-hint");
  hint.setAttribute("role", "status");
  const buttons = createButtonRow(...actions.createButtons("footer", "join", "rematch", "lobby"));
  document
    .querySelector("body > footer")
    ?.append(createElementWithId("div", "match-footer", handElement, hint, buttons));

  // After a click on the hand, the keys still act on the board.
  handElement.addEventListener("click", (event) => event.detail > 0 && canvas.focus());
  canvas.addEventListener("keydown", (event) => {
    if (!model.isPlaying || event.ctrlKey || event.metaKey || event.altKey) return;
    const index = Number(event.key) - 1;
    if (hand.stamps[index]) hand.selectOrTurn(index);
    else if (hand.isActive && event.key.toLowerCase() === "r") hand.turnStamp();
    else if (hand.isActive && event.key.toLowerCase() === "x") hand.flipStamp();
  });

  function renderHand() {
    renderList(stampButtons, hand.stamps.length, () =>
      hand.stamps.map((_, i) => createButton(`match-stamp-${i}`, "", () => hand.selectOrTurn(i))),
    );
    const { wholeCells } = model;
    hand.stamps.forEach(({ name, cost }, index) => {
      const button = getElement(`match-stamp-${index}`);
      const orientation = hand.getOrientation(index);
      renderList(button, orientation, () => {
        const [arrow, heading] = HEADINGS[3 * (orientation.dy + 1) + orientation.dx + 1];
        button.title = `${name}, costs ${cost}${heading && `, heading ${heading}`}`;
        button.setAttribute("aria-label", button.title);
        // The variation selector keeps a phone from drawing the arrow as an emoji.
        const caption = createElement("small", `${cost}${arrow && ` ${arrow}\ufe0e`}`);
        return [createThumbnail(orientation), caption];
      });
      button.setAttribute("aria-pressed", String(hand.isActive && index === hand.selectedIndex));
      button.classList.toggle("unaffordable", cost > wholeCells);
    });
    setText("match-bank", `Bank ${wholeCells}`);
    bank.style.setProperty("--fill", `${Math.min(100, (100 * model.balance) / model.capacity)}%`);
    draftButton.setAttribute("aria-pressed", String(editor.isDraftMode));
    for (const { id } of [turnButton, flipButton])
      setButtonState(id, hand.isActive ? "" : "Select a stamp first.");
  }

  /** @param {MatchStatus} match */
  function getHint({ phase, settings }) {
    const mayPlay = replica.permissions?.role !== "viewer";
    if (phase === "finished") return "The round is over.";
    if (phase === "lobby" && mayPlay)
      return model.ownSeat
        ? `${describeRole(model)}. Players of one colour are a team.`
        : "You are watching. Press Join or a colour to play.";
    if (!model.ownSeat) return describeWatching(settings, mayPlay);
    const denialReason = phase === "playing" && replica.getDenialReason("place_cells");
    if (denialReason) return denialReason;
    if (!hand.isActive) return "Draw a shape in your shaded area, then press Place.";
    const { name, description } = hand.stamps[hand.selectedIndex];
    return `${name}: ${description} Tap or click in your shaded area.`;
  }

  return () => {
    if (!model.match) return;
    handElement.hidden = !model.isPlaying;
    if (model.isPlaying) renderHand();
    setText("match-hint", getHint(model.match));
    buttons.hidden = !getElement("match-card").hidden || model.isPlaying;
  };
}

/** @param {Orientation} orientation */
function createThumbnail({ rle }) {
  const { area, cells } = createPattern(decodeRle(rle));
  const path = document.createElementNS(SVG_NAMESPACE, "path");
  path.setAttribute("d", cells.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join(""));
  const svg = document.createElementNS(SVG_NAMESPACE, "svg");
  svg.setAttribute("viewBox", `-1 -1 ${area.width + 2} ${area.height + 2}`);
  svg.append(path);
  return svg;
}
