// The sidebar's tabs. On a narrow screen it covers the board, and a button opens and closes it.

import { createButton, createElement, getElement, onClick } from "./dom.js";

export function installSidebar() {
  onClick("sidebar-toggle", () =>
    setSidebarOpen(!getElement("sidebar").classList.contains("open")),
  );
  addTab("people", "People");
  addTab("help", "Help");
  selectPanel("people");
}

/**
 * Adds a tab before Help, and returns its panel. Their IDs are NAME-tab and NAME-panel.
 * @param {string} name
 * @param {string} title
 */
export function addPanel(name, title) {
  const panel = Object.assign(createElement("section"), { id: `${name}-panel`, hidden: true });
  getElement("sidebar").append(panel);
  getElement("help-tab").before(addTab(name, title));
  return panel;
}

/** Selects a panel, and opens the sidebar if it is closed. @param {string} name */
export function showPanel(name) {
  selectPanel(name);
  setSidebarOpen(true);
}

/** Uncovers the board, and sends the keyboard's input to it. */
export function focusBoard() {
  setSidebarOpen(false);
  getElement("board").focus();
}

/** @param {string} name @param {string} title */
function addTab(name, title) {
  const tab = createButton(`${name}-tab`, title, () => selectPanel(name));
  tab.setAttribute("role", "tab");
  tab.setAttribute("aria-controls", `${name}-panel`);
  tab.setAttribute("aria-selected", "false");
  getElement(`${name}-panel`).setAttribute("role", "tabpanel");
  getElement(`${name}-panel`).setAttribute("aria-labelledby", tab.id);
  getElement("sidebar-tabs").append(tab);
  return tab;
}

/** @param {string} name */
function selectPanel(name) {
  getElement("sidebar").scrollTop = 0;
  for (const tab of getElement("sidebar-tabs").children) {
    const isSelected = tab.id === `${name}-tab`;
    tab.setAttribute("aria-selected", String(isSelected));
    getElement(tab.getAttribute("aria-controls") ?? "").hidden = !isSelected;
  }
}

/** @param {boolean} isOpen */
function setSidebarOpen(isOpen) {
  getElement("sidebar").classList.toggle("open", isOpen);
  getElement("sidebar-toggle").setAttribute("aria-expanded", String(isOpen));
}
