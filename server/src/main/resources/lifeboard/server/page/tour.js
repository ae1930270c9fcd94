// The guided tour: its offer on the first visit, its card over the board, and its button in Help.

import { createButton, createElement, getElement, setText } from "./dom.js";
import { getStateAt, withOrigin } from "./pattern.js";
import { focusBoard } from "./sidebar.js";
import * as tabState from "./tab-state.js";
import { TourModel } from "./tour-model.js";

/** @import {PageContext} from "./page-context.js" */
/** @import {Pattern} from "./pattern.js" */
/** @import {Replica} from "./replica.js" */
/** @import {BoardState} from "./tour-model.js" */

/** The side of the picture of a pattern, in cells. */
const PICTURE_SIDE = 3;

/** @param {PageContext} page */
export function installTour(page) {
  const { replica } = page;
  /** @type {TourModel | undefined} */
  let model;
  /** Until the server has sent the denials, every permission appears to be denied. */
  let hasDenials = false;

  const advanceButton = createButton("tour-advance", "", () =>
    updateModel((tour) => tour.advanceStep()),
  );
  const card = createElementWithId(
    "section",
    "tour",
    Object.assign(createElementWithId("div", "tour-picture"), { role: "img" }),
    Object.assign(
      createElement(
        "p",
        createElementWithId("b", "tour-title"),
        " ",
        createElementWithId("span", "tour-text"),
      ),
      { role: "status" },
    ),
    createElementWithId(
      "div",
      "tour-buttons",
      advanceButton,
      createButton("tour-close", "", closeTour),
    ),
  );
  const offer = createElementWithId(
    "div",
    "tour-offer",
    createButton("tour-accept", "Take the tour", startTour),
    Object.assign(createButton("tour-decline", "×", closeTour), { ariaLabel: "No tour" }),
  );
  card.ariaLabel = "Guided tour";
  card.hidden = offer.hidden = true;
  getElement("messages").before(card);
  getElement("announcement").before(offer);
  getElement("help-panel").prepend(createButton("tour-start", "Guided tour", startTour));

  function startTour() {
    model = new TourModel(readBoardState(replica));
    offer.hidden = true;
    card.hidden = false;
    renderStep(model);
    focusBoard();
    advanceButton.focus();
  }

  function closeTour() {
    model = undefined;
    card.hidden = offer.hidden = true;
    focusBoard();
  }

  /** @param {(tour: TourModel) => void} update */
  function updateModel(update) {
    if (!model || !hasDenials || replica.connectionMessage) return;
    update(model);
    renderStep(model);
  }

  page.client.addAckListener((command) => {
    offer.hidden = true;
    updateModel((tour) => tour.onCommandAccepted(command));
  });
  page.addMessageListener(({ type }) => {
    if (type === "welcome" || type === "denials") hasDenials = type === "denials";
    if (!["denials", "status", "players"].includes(type)) return;
    updateModel((tour) => tour.setBoard(readBoardState(replica)));
    if (replica.permissions?.match) {
      offer.hidden = true;
    } else if (hasDenials && replica.permissions && !tabState.wasTourOffered.get()) {
      tabState.wasTourOffered.set("yes");
      offer.hidden = false;
    }
  });
}

/** @param {string} tag @param {string} id @param {...(string | Node)} children */
function createElementWithId(tag, id, ...children) {
  return Object.assign(createElement(tag, ...children), { id });
}

/** @param {Replica} replica @returns {BoardState} */
function readBoardState(replica) {
  return {
    isConway: replica.status.rule === "B3/S23",
    isRunning: replica.status.running,
    isShared: (replica.players?.count ?? 1) > 1,
    editDenial: replica.getDenialReason("edit_cells"),
    clockDenial: replica.getDenialReason("control_clock"),
  };
}

/** @param {TourModel} model */
function renderStep(model) {
  const [title, text] = describeStep(model);
  const isEnd = model.step === "end";
  setText("tour-title", title);
  setText("tour-text", text);
  setText("tour-advance", model.step === "rules" ? "Got it" : "Skip step");
  setText("tour-close", isEnd ? "Done" : "End tour");
  if (isEnd && document.activeElement === getElement("tour-advance"))
    getElement("tour-close").focus();
  getElement("tour-advance").hidden = isEnd;
  renderPicture(model.listPhases()[0]);
}

/** @param {Pattern | undefined} shape */
function renderPicture(shape) {
  const picture = getElement("tour-picture");
  picture.hidden = !shape;
  if (!shape) return;
  const centred = withOrigin(shape, { x: 0, y: (PICTURE_SIDE - shape.area.height) / 2 });
  const cells = Array.from({ length: PICTURE_SIDE ** 2 }, (_, index) => {
    const state = getStateAt(centred, {
      x: index % PICTURE_SIDE,
      y: Math.floor(index / PICTURE_SIDE),
    });
    return Object.assign(createElement("span"), { className: state ? "live" : "" });
  });
  picture.replaceChildren(...cells);
  picture.ariaLabel = shape.cells.map(({ x, y }) => `row ${y + 1} column ${x + 1}`).join(", ");
}

/** @param {TourModel} model @returns {[title: string, text: string]} */
function describeStep({ step, board }) {
  const { isConway, isRunning, editDenial, clockDenial } = board;
  const sharingNote = board.isShared ? " Everyone here sees it." : "";
  switch (step) {
    case "rules":
      return [
        "The rules.",
        isConway
          ? "Each cell has eight neighbours. A live cell with two or three live neighbours survives, and any other dies. A dead cell with exactly three comes alive."
          : "In each generation, every cell changes according to its neighbours. This board does not use Conway's rule; Help describes its own.",
      ];
    case "draw": {
      const action = `tap or click ${isConway ? "three cells in a row" : "some cells"} in an empty area`;
      return [
        isConway ? "Draw a blinker:" : "Draw:",
        (isRunning
          ? `the board is running, so turn on Draft, ${action}, then press Place.`
          : `${action}.`) + sharingNote,
      ];
    }
    case "step":
      return [
        "Step it.",
        `Press Next to advance one generation.${isConway ? " A blinker's ends die, and a cell is born on each side of its middle." : ""}${sharingNote}`,
      ];
    case "run":
      return ["Run it.", `Press Go, and the generations follow by themselves.${sharingNote}`];
    case "draft":
      return [
        isConway ? "Place a glider." : "Place a draft.",
        `A draft lands whole, even while the board runs. With Draft on, draw ${isConway ? "these five cells" : "a shape"} in an empty area, then press Place.`,
      ];
    case "undo":
      return [
        "Undo it.",
        "Press Undo. The board becomes what it would be without your last edit, and other players' edits stay.",
      ];
    case "end": {
      const denial = editDenial || clockDenial;
      return [
        "That is the tour.",
        `${denial ? `Some steps were left out. ${denial}` : "The Library has more patterns."} Pinch or scroll to zoom.`,
      ];
    }
  }
}
