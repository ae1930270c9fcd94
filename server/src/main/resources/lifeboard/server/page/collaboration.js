// Installs the features for playing together, and those of the board's history.

import { installBoardList } from "./board-list.js";
import { installChat } from "./chat.js";
import { createElement, getElement } from "./dom.js";
import { FollowController } from "./follow-controller.js";
import { HistoryView } from "./history-view.js";
import { installInvites } from "./invite-dialog.js";
import { installModeration } from "./moderation.js";
import { installNotes } from "./notes.js";
import { installPlayerList } from "./player-list.js";
import { installPresenceOverlay } from "./presence-overlay.js";
import { RevertFlow } from "./revert-flow.js";
import { installScheduledEdits } from "./scheduled-edits.js";
import { installTimeline } from "./timeline.js";
import { installUndo } from "./undo.js";

const SHORTCUT_HELP = [
  ["Ctrl+Z", "undoes your last edit"],
  ["Ctrl+Y", "redoes it"],
  ["Z", "freezes your view, to edit one generation while the board runs"],
  [",", "steps your view back"],
  [".", "steps it forward"],
  ["End", "returns to the live board"],
  ["/", "opens the chat"],
  ["Shift+N", "adds a note"],
];

/** @param {import("./page-context.js").PageContext} page */
export function installCollaboration(page) {
  const historyControls = Object.assign(createElement("div"), { id: "history-controls" });
  getElement("status-bar").after(historyControls);
  const historyView = new HistoryView(page);
  installUndo(page, historyControls);
  installTimeline(page, historyView, historyControls);

  const actions = Object.assign(createElement("div"), { id: "people-actions" });
  getElement("people-panel").append(actions);
  actions.append(getElement("change-identity"));
  installBoardList(page, actions);
  installInvites(page, actions);
  const managePlayer = installModeration(page, actions, new RevertFlow(page, historyView));
  installPlayerList(page, new FollowController(page), managePlayer);
  installChat(page, actions);
  installNotes(page);
  installScheduledEdits(page);
  installPresenceOverlay(page);
  getElement("keyboard-help").after(createElement("p", ...SHORTCUT_HELP.flatMap(formatShortcut)));
}

/** @param {string[]} shortcut its key and its effect */
function formatShortcut([key, effect]) {
  return [createElement("kbd", key), ` ${effect}. `];
}
