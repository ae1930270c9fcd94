// The Library tab: the server's built-in patterns, with thumbnails and search.

import { createButton, createElement, getElement, setButtonState, setText } from "./dom.js";
import { createControl, createRow } from "./form-fields.js";
import { sendBoardRequest } from "./http-api.js";
import { createPattern } from "./pattern.js";
import { loadAsBoard, openAsDraft } from "./pattern-files.js";
import { decodeRle } from "./rle.js";
import { addPanel } from "./sidebar.js";

/** @import {PageContext} from "./page-context.js" */
/**
 * @typedef {object} LibraryPattern
 * @property {string} name
 * @property {string} credit
 * @property {string} category
 * @property {string} behaviour
 * @property {string} description
 * @property {string} rule
 * @property {string} [rle] absent if it is 3-D
 * @property {string} file
 */

const SEARCH_DELAY_MS = 150;

/** A smaller pattern is centred in a thumbnail of this many cells a side. */
const MIN_THUMBNAIL_CELLS = 8;
const SVG_NAMESPACE = "http://www.w3.org/2000/svg";

/** @param {PageContext} page */
export function installLibrary(page) {
  const { replica } = page;
  const searchField = createControl("input", {
    id: "library-search",
    type: "search",
    ariaLabel: "Search",
    placeholder: "Name, discoverer, period…",
    maxLength: 100,
  });
  const list = createControl("ul", { id: "library-list", ariaLabel: "Patterns" });
  /** @type {LibraryPattern | undefined} */
  let selected;
  const details = createControl(
    "div",
    { id: "library-details", hidden: true },
    createControl("p", { id: "library-description" }),
    createRow(
      createButton("library-load", "Load as board", () => {
        if (selected) loadAsBoard(page, selected.file, selected.name);
      }),
    ),
  );
  const panel = addPanel("library", "Library");
  panel.append(
    searchField,
    createControl("p", { id: "library-count", role: "status" }),
    details,
    list,
  );

  /** @param {LibraryPattern} pattern @param {HTMLElement} button */
  function selectPattern(pattern, button) {
    selected = pattern;
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    button.ariaCurrent = "true";
    details.hidden = false;
    getElement("library-description").replaceChildren(
      createElement("b", pattern.name),
      ` · ${pattern.behaviour}. ${pattern.description} `,
      createElement("small", `${pattern.credit} · ${pattern.rule}`),
    );
    if ((pattern.rle || replica.status.box) && !replica.getDenialReason("place_cells"))
      openAsDraft(page, pattern.file);
  }

  /** The board, rule and query of the latest request. */
  let requestKey = "";
  async function updateList() {
    const key = `${replica.about?.board} ${replica.liveStatus.rule} ${searchField.value}`;
    if (panel.hidden || !replica.about || key === requestKey) return;
    requestKey = key;
    try {
      const query = encodeURIComponent(searchField.value);
      const response = await sendBoardRequest("GET", `/library?query=${query}`);
      /** @type {{patterns: LibraryPattern[]}} */
      const { patterns } = await response.json();
      if (key !== requestKey) return;
      list.replaceChildren(...patterns.map((pattern) => createItem(pattern, selectPattern)));
      setText("library-count", describeCount(patterns.length));
    } catch (error) {
      if (key !== requestKey) return;
      requestKey = "";
      setText("library-count", /** @type {Error} */ (error).message);
    }
  }

  let searchTimer = 0;
  searchField.addEventListener("input", () => {
    clearTimeout(searchTimer);
    searchTimer = setTimeout(updateList, SEARCH_DELAY_MS);
  });
  getElement("library-tab").addEventListener("click", updateList);
  page.addMessageListener(({ type }) => (type === "status" || type === "about") && updateList());
  page.addRenderListener(() =>
    setButtonState("library-load", replica.getDenialReason("edit_whole_board")),
  );
}

/** @param {number} count */
function describeCount(count) {
  if (count === 0) return "No matching patterns.";
  return count === 1 ? "1 pattern" : `${count} patterns`;
}

/**
 * @param {LibraryPattern} pattern
 * @param {(pattern: LibraryPattern, button: HTMLElement) => void} onSelect
 */
function createItem(pattern, onSelect) {
  const button = createControl(
    "button",
    { type: "button", title: `${pattern.behaviour} · ${pattern.rule}` },
    pattern.rle ? createThumbnail(pattern.rle) : createElement("small", pattern.category),
    pattern.name,
  );
  button.addEventListener("click", () => onSelect(pattern, button));
  return createElement("li", button);
}

/** @param {string} rle */
function createThumbnail(rle) {
  const { area, cells } = createPattern(decodeRle(rle));
  const side = Math.max(MIN_THUMBNAIL_CELLS, area.width + 2, area.height + 2);
  const image = document.createElementNS(SVG_NAMESPACE, "svg");
  const [left, top] = [(area.width - side) / 2, (area.height - side) / 2];
  image.setAttribute("viewBox", `${left} ${top} ${side} ${side}`);
  image.ariaHidden = "true";
  for (const isFirstState of [true, false]) {
    const path = image.appendChild(document.createElementNS(SVG_NAMESPACE, "path"));
    const squares = cells
      .filter(({ state }) => (state === 1) === isFirstState)
      .map(({ x, y }) => `M${x} ${y}h1v1h-1z`);
    path.setAttribute("d", squares.join(""));
  }
  return image;
}
