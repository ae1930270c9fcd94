// The dialog that lists the server's boards, and creates one.

import { createButton, createElement, setButtonState, showToast } from "./dom.js";
import { sendRequest } from "./http-api.js";
import * as tabState from "./tab-state.js";
import { createButtonRow, createInput, createSelect, formatCount, showDialog } from "./widgets.js";

/** @typedef {{name: string, players: number, generation: number, running: boolean, key: string}} ListedBoard */

const CONTENT_LABELS = { beside: "An empty board", from: "A copy of this board" };

/** @param {import("./page-context.js").PageContext} page @param {HTMLElement} container */
export function installBoardList({ replica }, container) {
  function showBoardsDialog() {
    const list = Object.assign(createElement("ul"), { id: "board-list", className: "rows" });
    const denialReason = replica.getDenialReason("create_boards");
    const newButton = createButton("new-board", "New board…", () =>
      denialReason ? showToast(denialReason) : showNewBoardDialog(!replica.permissions?.serverHost),
    );
    const { runTask } = showDialog({
      name: "boards",
      title: "Boards",
      content: [list, createButtonRow(newButton), denialReason && createElement("p", denialReason)],
    });
    setButtonState("new-board", denialReason);
    runTask(async () => list.append(...(await listAccessibleBoards()).map(createRow)));
  }
  container.append(createButton("boards", "Boards…", showBoardsDialog));
}

/**
 * Lists the boards of every key that this tab has joined with, each with a key that opens it.
 * @returns {Promise<ListedBoard[]>}
 */
async function listAccessibleBoards() {
  const keys = [...new Set([tabState.key.get(), ...tabState.listKeys()])];
  const results = await Promise.allSettled(
    keys.map(async (key) => ({
      key,
      ...(await (await sendRequest("GET", "/boards", { key })).json()),
    })),
  );
  if (results[0].status === "rejected") throw results[0].reason;
  /** @type {Map<string, ListedBoard>} */
  const boardsByName = new Map();
  for (const result of results.filter((candidate) => candidate.status === "fulfilled")) {
    const { key, boards, invitedBoard } = result.value;
    for (const board of boards) {
      // A key for that one board, such as its creator's, is preferred.
      if (!boardsByName.has(board.name) || board.name === invitedBoard)
        boardsByName.set(board.name, { ...board, key });
    }
  }
  return [...boardsByName.values()].sort((a, b) => a.name.localeCompare(b.name));
}

/** @param {ListedBoard} board */
function createRow({ name, players, generation, running, key }) {
  const details = [
    formatCount(players, "player"),
    `generation ${generation.toLocaleString()}`,
    running ? "running" : "stopped",
  ];
  const label = createElement("span", createElement("b", name), createElement("br"));
  label.append(createElement("small", details.join(" · ")));
  if (name === tabState.getBoardName())
    return createElement("li", label, createElement("small", "You are here"));
  const openButton = createButton(`open-board-${name}`, "Open", () => openBoard(name, key));
  return createElement("li", label, Object.assign(openButton, { ariaLabel: `Open ${name}` }));
}

/** @param {boolean} getsNewKey whether the creator gets a key that is only for the new board */
function showNewBoardDialog(getsNewKey) {
  const nameField = createInput({
    id: "board-name",
    required: true,
    maxLength: 40,
    pattern: "[\\w \\-]+",
    title: "Letters a to z, digits, - and _",
  });
  const contentSelect = createSelect("board-content", CONTENT_LABELS, "beside");
  const keyHint =
    "You will be its host while this tab is open. To return later, save a host link from Invite people.";
  showDialog({
    name: "new-board",
    title: "New board",
    content: [
      createElement("label", "Name", nameField),
      createElement("label", "Start with", contentSelect),
      getsNewKey ? createElement("p", keyHint) : "",
    ],
    submitLabel: "Create",
    onSubmit: async () => {
      const name = nameField.value.trim().replace(/ +/g, "-") || "%20";
      const query = `${contentSelect.value}=${tabState.getBoardName()}`;
      const { board, key } = await (await sendRequest("PUT", `/boards/${name}?${query}`)).json();
      openBoard(board, key ?? tabState.key.get());
    },
  });
}

/** @param {string} name @param {string} key is passed in the tab's state, and not in the URL */
function openBoard(name, key) {
  tabState.key.set(key);
  location.assign(`/b/${name}`);
}
