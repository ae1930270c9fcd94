// The Groups tab, with which a host creates and manages group boards.

import {
  createButton,
  createElement,
  getElement,
  onClick,
  setButtonState,
  setText,
} from "./dom.js";
import { GroupLinks } from "./group-links.js";
import { GroupOverview } from "./group-overview.js";
import { installShownGroup } from "./group-shown.js";
import { sendBoardRequest } from "./http-api.js";
import { addPanel, showPanel } from "./sidebar.js";

/** @import {GroupListing} from "./messages.js" */
/** @import {PageContext} from "./page-context.js" */

const DEFAULT_GROUP_COUNT = 6;

/** @param {PageContext} page */
export function installGroups(page) {
  const { replica } = page;
  const overview = new GroupOverview();
  const links = new GroupLinks();
  const panel = addPanel("groups", "Groups");
  const tab = getElement("groups-tab");
  const countInput = Object.assign(document.createElement("input"), {
    id: "group-count",
    type: "number",
    min: "1",
    required: true,
    value: String(DEFAULT_GROUP_COUNT),
  });
  const backLink = Object.assign(document.createElement("a"), { id: "groups-back", hidden: true });
  const confirmation = Object.assign(
    createElement(
      "div",
      createElement(
        "p",
        "The players of all groups are disconnected. Each board can be recovered for 30 days.",
      ),
      createButton("groups-delete-cancel", "Cancel", () => setConfirming(false)),
      createButton("groups-delete-confirm", "Delete all groups", deleteGroups),
    ),
    { hidden: true },
  );
  const actions = Object.assign(
    createElement(
      "div",
      createButton("groups-overview", "Overview…", () => overview.open()),
      createButton("groups-links", "Links…", () => requestListing("GET", "").then(showLinks)),
      createButton("groups-stop-showing", "Stop showing", () => sendRequest("DELETE", "/shown")),
      createButton("groups-delete", "Delete all…", () => setConfirming(true)),
    ),
    { hidden: true },
  );
  const form = createElement(
    "form",
    createElement("label", "Number of groups", countInput),
    Object.assign(createElement("button", "Create groups"), { id: "groups-create" }),
  );
  const status = Object.assign(createElement("p"), { id: "groups-status" });
  status.setAttribute("role", "status");
  panel.append(createElement("h2", "Groups"), backLink, status, actions, confirmation, form);
  tab.hidden = true;
  let isCreating = false;

  /**
   * Shows the resulting list or the error.
   * @param {string} method
   * @param {string} query
   * @returns {Promise<GroupListing | undefined>} undefined after an error
   */
  function requestListing(method, query) {
    return sendBoardRequest(method, `/groups${query}`)
      .then((response) => response.json())
      .then(renderListing, showError);
  }

  /** @param {GroupListing} listing */
  function renderListing(listing) {
    const { parent, groups, shown } = listing;
    actions.hidden = groups.length === 0;
    getElement("groups-stop-showing").hidden = !shown;
    Object.assign(backLink, {
      href: `/b/${parent}`,
      textContent: `Back to ${parent}`,
      hidden: parent === replica.about?.board,
    });
    setText(
      "groups-status",
      groups.length === 0
        ? `Each group gets a copy of ${parent}, with its own link and code.`
        : `Groups of ${parent}: ${groups.length}`,
    );
    return listing;
  }

  /** @param {Error} error */
  function showError(error) {
    setText("groups-status", error.message);
    return undefined;
  }

  /** @param {GroupListing | undefined} listing */
  function showLinks(listing) {
    if (listing) links.open(listing.groups);
  }

  /** @param {string} method @param {string} pathSuffix follows /groups */
  function sendRequest(method, pathSuffix) {
    return sendBoardRequest(method, `/groups${pathSuffix}`).then(
      () => requestListing("GET", ""),
      showError,
    );
  }

  /** @param {boolean} isConfirming */
  function setConfirming(isConfirming) {
    confirmation.hidden = !isConfirming;
    getElement(isConfirming ? "groups-delete-cancel" : "groups-delete").focus();
  }

  function deleteGroups() {
    confirmation.hidden = true;
    tab.focus();
    // A host who is on a group loses that board too.
    if (backLink.hidden) sendRequest("DELETE", "");
    else sendBoardRequest("DELETE", "/groups").then(() => backLink.click(), showError);
  }

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isCreating) return;
    isCreating = true;
    showLinks(await requestListing("POST", `?count=${countInput.valueAsNumber}`));
    isCreating = false;
  });
  onClick("groups-tab", () => requestListing("GET", ""));
  page.addMessageListener((message) => {
    if (message.type !== "denials") return;
    tab.hidden = replica.permissions?.role !== "host";
    if (tab.hidden && !panel.hidden) showPanel("people");
    setButtonState(
      "groups-create",
      message.denials.find((denial) => denial.permission === "create_boards")?.reason ?? "",
    );
  });
  installShownGroup(page);
}
