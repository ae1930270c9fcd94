// A host's controls: Bring everyone here, the lock and the quota, and a player's role.

import { createButton, createElement, setButtonState } from "./dom.js";
import { focusBoard } from "./sidebar.js";
import {
  createButtonRow,
  createInput,
  createSelect,
  executeCommand,
  showDialog,
} from "./widgets.js";

/** @import {PageContext} from "./page-context.js" */
/** @import {RevertFlow} from "./revert-flow.js" */
/** @typedef {{id: number, name: string, role?: string}} ManagedPlayer has no role if removed */

export const ROLE_LABELS = {
  viewer: "Viewer (can view)",
  editor: "Editor (can draw and run)",
  host: "Host (full access)",
};

const LOCK_LABELS = {
  none: "None: editors can draw and run",
  clock: "Only hosts can run",
  board: "Only hosts can edit and run",
};

/**
 * Returns the function that opens the dialog for a player.
 * @param {PageContext} page
 * @param {HTMLElement} container
 * @param {RevertFlow} revertFlow
 */
export function installModeration(page, container, revertFlow) {
  const { replica, editor, camera } = page;
  container.append(
    createButton("permissions", "Permissions…", () => {
      if (editor.checkPermission("moderate")) showPermissionsDialog(page);
    }),
    createButton("summon", "Bring everyone here", async () => {
      const command = { type: "summon", area: camera.getFramedArea() };
      if (await editor.sendCommand("summon", command)) focusBoard();
    }),
  );
  page.addRenderListener(() => {
    setButtonState("permissions", replica.getDenialReason("moderate"));
    setButtonState("summon", replica.getDenialReason("summon"));
  });
  return (/** @type {ManagedPlayer} */ player) => showPlayerDialog(page, revertFlow, player);
}

/** @param {PageContext} page */
function showPermissionsDialog(page) {
  const { lock = "none", allowance = 0 } = page.replica.permissions?.policy ?? {};
  const lockSelect = createSelect("lock", LOCK_LABELS, lock);
  const quotaField = createInput({
    id: "allowance",
    type: "number",
    min: "1",
    max: String(2 ** 31 - 1),
    placeholder: "unlimited",
    value: allowance ? String(allowance) : "",
  });
  showDialog({
    name: "permissions",
    title: "Board permissions",
    content: [
      createElement("label", "Lock", lockSelect),
      createElement("label", "Cell quota per editor per minute", quotaField),
    ],
    submitLabel: "Apply",
    // Sends only what has changed, so that another host's concurrent change is kept.
    onSubmit: () => {
      const changes = {
        ...(lockSelect.value !== lock && { lock: lockSelect.value }),
        ...(Number(quotaField.value) !== allowance && { allowance: Number(quotaField.value) }),
      };
      return (
        Object.keys(changes).length > 0 && executeCommand(page, { type: "govern", ...changes })
      );
    },
  });
}

/** @param {PageContext} page @param {RevertFlow} revertFlow @param {ManagedPlayer} player */
function showPlayerDialog(page, revertFlow, player) {
  const roleSelect = createSelect("player-role", ROLE_LABELS, player.role ?? "viewer");
  const revertButton = createButton("revert-player", "Revert edits…", () =>
    dialog.runTask(async () => {
      await revertFlow.showPreview(player);
      dialog.close();
    }),
  );
  const removeButton = createButton("remove-player", "Remove…", () => {
    dialog.close();
    confirmRemoval(page, player);
  });
  removeButton.hidden = !player.role;
  const dialog = showDialog({
    name: "player",
    title: player.name,
    content: [
      createElement("label", "Role", roleSelect),
      createButtonRow(revertButton, removeButton),
    ],
    submitLabel: player.role ? "Apply" : "Readmit",
    onSubmit: () =>
      roleSelect.value !== player.role &&
      executeCommand(page, { type: "appoint", player: player.id, role: roleSelect.value }),
  });
}

/** @param {PageContext} page @param {ManagedPlayer} player */
function confirmRemoval(page, { id, name }) {
  const warning =
    "From another browser or computer they can still use the same link, unless you revoke it under Invite people.";
  const allowsGuests = page.replica.permissions?.policy.guests !== "none";
  showDialog({
    name: "remove",
    title: `Remove ${name} from this board?`,
    content: [
      createElement(
        "p",
        warning,
        allowsGuests ? " While guests are allowed, they need no link." : "",
      ),
    ],
    submitLabel: "Remove",
    onSubmit: () => executeCommand(page, { type: "remove", player: id }),
  });
}
