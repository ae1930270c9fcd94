import {
  createButton,
  createElement,
  getElement,
  setButtonState,
  setText,
  showToast,
} from "./dom.js";
import { createButtonRow, createElementWithId, renderList, renderTeams } from "./match-elements.js";
import { describeRules } from "./match-text.js";
import { addPanel, focusBoard } from "./sidebar.js";

/** @import {MatchActions} from "./match-actions.js" */
/** @import {LeaderboardEntry, MatchModel} from "./match-model.js" */
/** @import {PageContext} from "./page-context.js" */

const ROUND_MINUTES = [1, 2.5, 5, 10];

/**
 * Adds the sidebar's Game tab, and the dialogs with which a host creates and ends a game. Returns
 * their renderer.
 * @param {PageContext} page
 * @param {MatchModel} model
 * @param {MatchActions} actions
 * @param {() => Promise<void>} loadCatalog
 */
export function createMatchPanel(page, model, actions, loadCatalog) {
  const { editor, replica } = page;
  const modeSelect = Object.assign(document.createElement("select"), { id: "new-game-mode" });
  const newGameDialog = createConfirmDialog(
    "new-game",
    "Start a new game on this board?",
    "Create game",
    async () => {
      const settings = JSON.parse(modeSelect.value);
      if (await editor.sendCommand("manage_match", { type: "new_match", ...settings }))
        focusBoard();
    },
    createElement("p", "It replaces the cells for everyone. They stay on the timeline."),
    createElement("label", "Game ", modeSelect),
  );
  const endGameDialog = createConfirmDialog(
    "end-game",
    "End the game for everyone?",
    "End game",
    () => editor.sendCommand("manage_match", { type: "end_match" }),
    createElement("p", "The board keeps its cells. An unfinished round has no result."),
  );

  function getNewGameDenialReason() {
    const isInProgress = model.match?.phase === "countdown" || model.match?.phase === "playing";
    return replica.getDenialReason("manage_match") || (isInProgress ? "End this game first." : "");
  }

  async function showNewGameDialog() {
    if (getNewGameDenialReason()) return showToast(getNewGameDenialReason());
    await loadCatalog();
    if (!model.catalog) return;
    const { generations: defaultLength, rate } = model.catalog.defaults;
    modeSelect.replaceChildren(
      ...ROUND_MINUTES.map((minutes) => {
        const generations = minutes * 60 * rate;
        const value = JSON.stringify({ mode: "round", generations });
        return new Option(`Round of ${minutes} min`, value, false, generations === defaultLength);
      }),
      new Option("Arena: join at any time", JSON.stringify({ mode: "arena" })),
    );
    newGameDialog.showModal();
  }

  const teams = Object.assign(createElementWithId("ul", "game-teams"), { className: "teams" });
  const leaderboard = createElementWithId("table", "leaderboard");
  const endButton = createButton(
    "end-game",
    "End game…",
    () => editor.checkPermission("manage_match") && endGameDialog.showModal(),
  );
  const matchSection = createElement(
    "div",
    createElementWithId("p", "game-rules"),
    createElement("p", "On the board, the number keys select a stamp, R turns it and X flips it."),
    teams,
    createButtonRow(
      ...actions.createButtons("game", "join", "leave", "rematch", "lobby"),
      endButton,
    ),
  );
  const panel = addPanel("game", "Game");
  panel.append(matchSection, createElement("h2", "Leaderboard"), leaderboard);
  getElement("settings-panel").append(
    createElement("h2", "Game"),
    createButtonRow(createButton("new-game", "New game…", showNewGameDialog)),
  );

  return () => {
    const { status, match } = model;
    setButtonState("new-game", getNewGameDenialReason());
    getElement("game-tab").hidden = !match && !status?.leaderboard.length;
    // While reconnecting, the status is briefly unknown.
    if (status && getElement("game-tab").hidden && !panel.hidden) getElement("people-tab").click();
    matchSection.hidden = !match;
    if (!status) return;
    setButtonState("end-game", replica.getDenialReason("manage_match"));
    setText("game-rules", describeRules(status.settings));
    renderTeams(teams, model);
    renderList(leaderboard, status.leaderboard, () => createLeaderboardRows(status.leaderboard));
  };
}

/** @param {LeaderboardEntry[]} entries */
function createLeaderboardRows(entries) {
  if (entries.length === 0) return [createElement("caption", "No results yet.")];
  /** @param {string} tag @param {(string | number)[]} values */
  const createRow = (tag, values) =>
    createElement("tr", ...values.map((value) => createElement(tag, value.toLocaleString())));
  return [
    createRow("th", ["Player", "Wins", "Games", "Best"]),
    ...entries.map(({ name, wins, matches, bestScore }) =>
      createRow("td", [name, wins, matches, bestScore]),
    ),
  ];
}

/**
 * @param {string} name the prefix of the elements' IDs
 * @param {string} title
 * @param {string} confirmLabel
 * @param {() => void} onConfirm
 * @param {...Node} content
 */
function createConfirmDialog(name, title, confirmLabel, onConfirm, ...content) {
  const dialog = document.createElement("dialog");
  const confirmButton = createButton(`${name}-confirm`, confirmLabel, () => {
    dialog.close();
    onConfirm();
  });
  confirmButton.className = "primary";
  const cancelButton = createButton(`${name}-cancel`, "Cancel", () => dialog.close());
  dialog.append(
    createElementWithId("h2", `${name}-title`, title),
    ...content,
    Object.assign(createElement("div", cancelButton, confirmButton), { className: "buttons" }),
  );
  dialog.setAttribute("aria-labelledby", `${name}-title`);
  document.body.append(dialog);
  return dialog;
}
