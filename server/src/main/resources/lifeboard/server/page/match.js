// Matches on the page. A tab fetches the catalog of stamps only when it first needs it.

import { showToast } from "./dom.js";
import { expandArea, getExtent, intersect } from "./geometry.js";
import { sendRequest } from "./http-api.js";
import { MatchActions } from "./match-actions.js";
import { createMatchCard } from "./match-card.js";
import { setTeamColour } from "./match-elements.js";
import { createHandBar } from "./match-hand-bar.js";
import { MatchModel } from "./match-model.js";
import { MatchOverlay } from "./match-overlay.js";
import { createMatchPanel } from "./match-panel.js";
import { createScoreboard } from "./match-scoreboard.js";
import { StampHand } from "./stamp-hand.js";

/** @import {PageContext} from "./page-context.js" */

/** If the whole board has smaller cells, in CSS pixels, a player starts with a view of their home. */
const MIN_OVERVIEW_CELL_SIZE_PX = 1.5;
const HOME_MARGIN_CELLS = 36;

/** @param {PageContext} page */
export function installMatch(page) {
  const { editor, replica, camera } = page;
  const model = new MatchModel(replica);
  const actions = new MatchActions(page, model);
  const hand = new StampHand(editor, model);
  const overlay = new MatchOverlay(page, model, hand);

  async function loadCatalog() {
    try {
      model.catalog ??= await (await sendRequest("GET", "/match.json")).json();
      page.requestRender();
    } catch (error) {
      showToast(/** @type {Error} */ (error).message);
    }
  }

  const renderers = [
    createScoreboard(page, model),
    createMatchCard(page, model, actions),
    createHandBar(page, model, actions, hand),
    createMatchPanel(page, model, actions, loadCatalog),
  ];

  /** The phase, size and home for which the view was last chosen, as JSON. */
  let preparedStage = "";

  /** A round starts and ends with the whole board in view, and without a draft. */
  function prepareStage() {
    const { ownHome, match, isPlaying } = model;
    const { width, height } = replica.status;
    const stage = JSON.stringify([match?.phase === "finished", width, height, ownHome]);
    if (stage === preparedStage) return;
    preparedStage = stage;
    if (editor.isDraftMode) editor.toggleDraftMode();
    // The buttons that select a tool are hidden during a match.
    editor.tool = "draw";
    camera.fitArea(getExtent(replica.status));
    if (isPlaying && ownHome && camera.cellSize < MIN_OVERVIEW_CELL_SIZE_PX * camera.pixelRatio)
      camera.fitArea(intersect(expandArea(ownHome, HOME_MARGIN_CELLS), getExtent(replica.status)));
    // The keyboard starts within reach, at a corner of the home.
    if (isPlaying && ownHome) editor.setCursor({ x: ownHome.x, y: ownHome.y });
    page.requestRender();
  }

  page.addMessageListener((message) => {
    model.applyMessage(message);
    if (message.type === "match" && !model.catalog) loadCatalog();
  });
  page.addRenderListener(() => {
    document.body.classList.toggle("in-match", model.match !== undefined);
    // Until a round is over, nothing can be undone or frozen, and the score needs those buttons' room.
    const isBeforeResult = model.match !== undefined && model.match.phase !== "finished";
    document.body.classList.toggle("before-result", isBeforeResult && !replica.frameOverride);
    if (model.match) prepareStage();
    if (model.ownSeat) setTeamColour(document.body, model.ownSeat.team);
    editor.placeStamp = hand.isActive ? (cell) => hand.placeStamp(cell) : undefined;
    actions.joinOpenedLobby();
    for (const render of renderers) render();
    if (model.match) actions.renderButtons();
    overlay.render();
  });
}
