// The Board tab: random fill, size, edges, colours, rule and files. The server supplies the choices
// and their descriptions, which the Help tab shows too.

import { confirmAction, confirmSharedChange } from "./confirmation.js";
import { createButton, createElement, setButtonState, setText, showToast } from "./dom.js";
import { createControl, createField, createForm, createRow } from "./form-fields.js";
import { getCentre, getExtent, intersect } from "./geometry.js";
import { sendBoardRequest } from "./http-api.js";
import { createFileSection } from "./pattern-files.js";
import { addPanel } from "./sidebar.js";

/** @import {PageContext} from "./page-context.js" */
/**
 * @typedef {object} BoardSettings
 * @property {string} ruleTitle
 * @property {string} ruleDescription
 * @property {boolean} hexagonal
 * @property {{title: string, rule: string, family: string, description: string}[]} presets
 * @property {{edges: string, title: string, description: string}[]} edges
 */

const DEFAULT_SIZE = { width: 40, height: 25, depth: 0 };

/** On a board with more cells than a square of this side, only the view is filled. */
const MAX_FILL_SIDE = 10_000;

const densityField = createControl("input", {
  id: "density",
  type: "number",
  min: "1",
  max: "100",
  value: "35",
  required: true,
});
const [widthField, heightField] = ["width", "height"].map((id) =>
  createControl("input", { id, type: "number", min: "0", placeholder: "Unbounded" }),
);
const depthField = createControl("input", {
  id: "depth",
  type: "number",
  min: "0",
  placeholder: "2-D",
});
const edgesSelect = createControl("select", { id: "edges" });
const coloursCheckbox = createControl("input", { id: "colours", type: "checkbox" });
const presetSelect = createControl("select", { id: "rule-preset" });
const ruleField = createControl("input", {
  id: "rule-text",
  required: true,
  autocapitalize: "off",
  spellcheck: false,
});

/** @param {PageContext} page */
export function installBoardSettings(page) {
  const { replica } = page;
  const fieldset = createControl("fieldset", {}, ...createForms(page));
  addPanel("settings", "Board").append(
    createFileSection(page),
    createControl("p", { id: "settings-denial" }),
    fieldset,
  );
  page.addRenderListener(() => {
    const denialReason = replica.getDenialReason("edit_whole_board");
    if (fieldset.disabled !== (denialReason !== "")) fieldset.disabled = denialReason !== "";
    setText("settings-denial", denialReason);
    for (const id of ["fill-random", "resize", "reset-size", "apply-rule"])
      setButtonState(id, denialReason);
  });

  // A status also changes with the speed, which must not overwrite what the player is typing.
  let shownKey = "";
  page.addMessageListener(async ({ type }) => {
    if (type === "welcome") shownKey = "";
    if (type !== "status") return;
    const { edges, rule, colours, shiftX, shiftY } = replica.liveStatus;
    const key = JSON.stringify([getSize(page), edges, rule, colours, shiftX, shiftY]);
    if (key === shownKey) return;
    shownKey = key;
    resetFields(page);
    try {
      const settings = await (await sendBoardRequest("GET", "/settings")).json();
      if (key === shownKey) showSettings(page, settings);
    } catch {
      // The connection's banner reports the cause, and the next status retries.
      shownKey = "";
    }
  });
}

/** @param {PageContext} page */
function createForms(page) {
  /** @param {string} id @param {string} label */
  const createSubmitButton = (id, label) => createControl("button", { id, type: "submit" }, label);
  /** @param {string} rule */
  const changeRule = (rule) => configureBoard(page, { rule }, `Change the rule to ${rule}?`);
  /** @param {{width: number, height: number, depth: number}} size */
  const resizeBoard = (size) => configureBoard(page, size, "Resize the board?");
  edgesSelect.addEventListener("change", () =>
    configureBoard(page, { edges: edgesSelect.value }, "Change the edges?"),
  );
  coloursCheckbox.addEventListener("change", () => {
    const colours = coloursCheckbox.checked;
    configureBoard(page, { colours }, `Turn colours ${colours ? "on" : "off"}?`);
  });
  // The arrow keys change a closed list at once, so a preset is applied only by the button.
  presetSelect.addEventListener("change", () => {
    ruleField.value = presetSelect.value || ruleField.value;
    setText("rule-description", presetSelect.selectedOptions[0].title);
  });
  return [
    createForm(
      "fill-form",
      () => fillRandomly(page),
      createElement("h2", "Random fill"),
      createRow(
        createField("Density (%)", densityField),
        createSubmitButton("fill-random", "Fill"),
      ),
    ),
    createForm(
      "size-form",
      () =>
        resizeBoard({
          width: Number(widthField.value),
          height: Number(heightField.value),
          depth: Number(depthField.value),
        }),
      createElement("h2", "Size"),
      createRow(
        createField("Width", widthField),
        createField("Height", heightField),
        createField("Depth", depthField),
      ),
      createRow(
        createSubmitButton("resize", "Resize"),
        createButton("reset-size", "Reset to 40 × 25", () => resizeBoard(DEFAULT_SIZE)),
      ),
      createField("Edges", edgesSelect),
    ),
    createForm(
      "rule-form",
      () => changeRule(ruleField.value.trim()),
      createElement("h2", "Rule"),
      createField("Preset", presetSelect),
      createRow(createField("Rule or name", ruleField), createSubmitButton("apply-rule", "Apply")),
      createControl("p", { id: "rule-description" }),
      createControl(
        "label",
        { className: "checkbox" },
        coloursCheckbox,
        "Cells have their player’s colour",
      ),
    ),
  ];
}

/** @param {PageContext} page */
function getSize({ replica: { liveStatus: status } }) {
  return status.box ?? { width: status.width, height: status.height };
}

/** Shows the board's present values. @param {PageContext} page */
function resetFields(page) {
  const { edges, rule, colours } = page.replica.liveStatus;
  const { width, height } = getSize(page);
  widthField.value = String(width || "");
  heightField.value = String(height || "");
  depthField.value = String(page.replica.liveStatus.depth ?? "");
  coloursCheckbox.disabled = depthField.value !== "";
  coloursCheckbox.title = coloursCheckbox.disabled ? "Colours need a 2-D board." : "";
  edgesSelect.value = edges;
  coloursCheckbox.checked = colours ?? false;
  ruleField.value = presetSelect.value = rule;
  if (presetSelect.selectedIndex < 0) presetSelect.selectedIndex = 0;
}

/** @param {PageContext} page @param {BoardSettings} settings */
function showSettings(page, { ruleTitle, ruleDescription, hexagonal, presets, edges }) {
  page.editor.isHexagonal = hexagonal;
  const status = page.replica.liveStatus;
  edgesSelect.replaceChildren(
    ...edges.map(
      (choice) => new Option(choice.title, choice.edges, false, choice.edges === status.edges),
    ),
  );
  presetSelect.replaceChildren(
    new Option("Custom", ""),
    ...[...Map.groupBy(presets, ({ family }) => family)].map(([label, members]) =>
      createControl(
        "optgroup",
        { label },
        ...members.map(({ title, rule, description }) =>
          createControl(
            "option",
            { value: rule, title: description, selected: rule === status.rule },
            title,
          ),
        ),
      ),
    ),
  );
  setText("rule-description", ruleDescription);
  setText("rule", `The rule is ${ruleTitle}. ${ruleDescription}`);

  const sides = Object.values(getSize(page)).map((side) =>
    side ? side.toLocaleString() : "unbounded",
  );
  const shift = status.shiftX || status.shiftY;
  const edgesText = edges.find((choice) => choice.edges === status.edges)?.description;
  setText(
    "geometry",
    status.width || status.height
      ? `The board is ${sides.join(" × ")}. ${edgesText}${shift ? `, shifted by ${shift}` : ""}.`
      : "The board is unbounded.",
  );
}

/**
 * Sends a configure command, and asks before it removes cells.
 * @param {PageContext} page
 * @param {Record<string, unknown>} fields
 * @param {string} question asked first, if other players are on the board
 */
async function configureBoard(page, fields, question) {
  const { client, replica } = page;
  if (!(await confirmSharedChange(replica, question, "Change"))) return resetFields(page);
  let response = await client.sendCommand({ type: "configure", ...fields });
  if (response.type === "error" && response.code === "would_cut") {
    const detail = "Live cells outside the new size will be removed.";
    if (!(await confirmAction("Crop the board?", detail, "Crop"))) return resetFields(page);
    response = await client.sendCommand({ type: "configure", ...fields, crop: true });
  }
  if (response.type !== "error") return;
  showToast(response.message);
  // Typed text stays, so that it can be corrected.
  edgesSelect.value = replica.liveStatus.edges;
  coloursCheckbox.checked = replica.liveStatus.colours ?? false;
}

/** @param {PageContext} page */
async function fillRandomly({ camera, editor, replica }) {
  if (!(await confirmSharedChange(replica, "Replace every cell with random ones?", "Fill"))) return;
  const board = getExtent(replica.liveStatus);
  const view = camera.getVisibleArea();
  const { x, y } = getCentre(view);
  const limit = {
    x: Math.floor(x - MAX_FILL_SIDE / 2),
    y: Math.floor(y - MAX_FILL_SIDE / 2),
    width: MAX_FILL_SIDE,
    height: MAX_FILL_SIDE,
  };
  editor.sendCommand("edit_whole_board", {
    type: "random",
    density: densityField.valueAsNumber / 100,
    area: board.width * board.height > MAX_FILL_SIDE ** 2 ? intersect(view, limit) : undefined,
  });
}
