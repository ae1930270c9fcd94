// The People tab's list of players.

import { createButton, createElement, getElement, setText } from "./dom.js";
import { createPlayerName, formatCount, replaceRows } from "./widgets.js";

/** @import {FollowController} from "./follow-controller.js" */
/** @import {ManagedPlayer} from "./moderation.js" */
/** @import {Player, Players} from "./messages.js" */

/**
 * @param {import("./page-context.js").PageContext} page
 * @param {FollowController} followController
 * @param {(player: ManagedPlayer) => void} managePlayer opens a host's dialog
 */
export function installPlayerList(page, followController, managePlayer) {
  const { replica } = page;
  const absentList = Object.assign(createElement("ul"), { id: "absent-players" });
  const absentSection = createElement(
    "details",
    Object.assign(createElement("summary", "Absent players"), { id: "absent-toggle" }),
    absentList,
  );
  absentSection.hidden = true;
  getElement("players").after(absentSection);

  /** @param {ManagedPlayer} player */
  function createManageButton(player) {
    const button = createButton(`manage-${player.id}`, "Manage…", () => managePlayer(player));
    return Object.assign(button, { ariaLabel: `Manage ${player.name}` });
  }

  /** @param {Player} player @param {boolean} canModerate */
  function createPlayerRow(player, canModerate) {
    const isSelf = player.id === replica.you?.id;
    const role = createElement("small", isSelf ? `you, ${player.role}` : player.role);
    const row = createElement("li", createElement("span", createPlayerName(player), " ", role));
    if (isSelf) return row;
    const followButton = createButton(`follow-${player.id}`, "Follow", () =>
      followController.toggleFollowing(player),
    );
    followButton.ariaLabel = `Follow ${player.name}`;
    followButton.ariaPressed = String(followController.followedPlayer?.id === player.id);
    row.append(followButton, ...(canModerate ? [createManageButton(player)] : []));
    return row;
  }

  /** @param {ManagedPlayer} player */
  function createAbsentRow(player) {
    const role = createElement("small", player.role ?? "removed");
    const label = createElement("span", createElement("bdi", player.name), " ", role);
    return createElement("li", label, createManageButton(player));
  }

  /** @param {Players} message @param {boolean} canModerate */
  function renderPlayers({ count, players, absent = [] }, canModerate) {
    setText("player-count", `${formatCount(count, "player")} online`);
    setText("sidebar-toggle", `${formatCount(count, "player")} · Menu`);
    const rows = players.map((player) => createPlayerRow(player, canModerate));
    if (count > players.length)
      rows.push(createElement("li", `and ${(count - players.length).toLocaleString()} more`));
    replaceRows(getElement("players"), rows);
    replaceRows(absentList, canModerate ? absent.map(createAbsentRow) : []);
    absentSection.hidden = !canModerate || absent.length === 0;
  }

  /** @type {unknown[]} */
  let renderedInputs = [];
  page.addRenderListener(() => {
    const canModerate = !replica.getDenialReason("moderate");
    const inputs = [replica.players, canModerate, followController.followedPlayer];
    if (!replica.players || inputs.every((input, i) => input === renderedInputs[i])) return;
    renderedInputs = inputs;
    renderPlayers(replica.players, canModerate);
  });
}
