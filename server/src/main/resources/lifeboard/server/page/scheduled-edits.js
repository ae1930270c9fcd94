// Shows the pastes that wait for a generation, or for "Place together".

import { createButton, createElement, setButtonState, setText } from "./dom.js";
import { expandArea } from "./geometry.js";
import { decodePreview, OverlayPainter } from "./overlay-painter.js";
import { addBanner, createPlayerName, formatCount, replaceRows, setVisible } from "./widgets.js";

/** @import {ScheduledEdit} from "./messages.js" */

const MAX_ROW_COUNT = 3;

/** @param {import("./page-context.js").PageContext} page */
export function installScheduledEdits(page) {
  const { replica, editor } = page;
  const painter = new OverlayPainter(page);
  const list = createElement("ul");
  const releaseButton = createButton("place-together", "Place together", () =>
    editor.sendCommand("edit_cells", { type: "release" }),
  );
  const banner = addBanner("scheduled-edits", list, releaseButton);
  /** @type {(ScheduledEdit & {pattern: import("./pattern.js").Pattern})[]} */
  let edits = [];

  /** @param {ScheduledEdit} edit */
  function createRow(edit) {
    const timing = Object.assign(createElement("span"), { id: `scheduled-${edit.id}` });
    const cancelButton = createButton(`cancel-scheduled-${edit.id}`, "Cancel", () =>
      editor.sendCommand("cancel_scheduled_edits", { type: "cancel", scheduled: edit.id }),
    );
    return createElement("li", createElement("span", createPlayerName(edit), timing), cancelButton);
  }

  page.addMessageListener((message) => {
    if (message.type !== "scheduled" && message.type !== "welcome") return;
    const newEdits = message.type === "scheduled" ? message.edits : [];
    edits = newEdits.map((edit) => ({ ...edit, pattern: decodePreview(edit) }));
    setVisible(banner, edits.length > 0);
    setVisible(
      releaseButton,
      edits.some(({ generation }) => generation === undefined),
    );
    const rows = edits.slice(0, MAX_ROW_COUNT).map(createRow);
    if (edits.length > rows.length)
      rows.push(createElement("li", `and ${edits.length - rows.length} more`));
    replaceRows(list, rows);
  });

  /** @param {ScheduledEdit} edit */
  function describeTiming({ generation }) {
    if (generation === undefined) return " is ready";
    const generationCount = generation - replica.liveFrame.generation;
    return generationCount > 0 ? `: in ${formatCount(generationCount, "generation")}` : ": now";
  }

  page.addRenderListener(() => {
    if (edits.length === 0) return;
    setButtonState("place-together", replica.getDenialReason("edit_cells"));
    for (const edit of edits) {
      const colour = `player-${edit.colour}`;
      painter.fillPattern(edit.pattern, colour, 0.5);
      painter.strokeArea(expandArea(edit.area, 0.3), colour);
      painter.drawLabel(edit.area, edit.name + describeTiming(edit), colour);
    }
    for (const edit of edits.slice(0, MAX_ROW_COUNT)) {
      setText(`scheduled-${edit.id}`, describeTiming(edit));
      const permission = edit.player === replica.you?.id ? "cancel_scheduled_edits" : "moderate";
      setButtonState(`cancel-scheduled-${edit.id}`, replica.getDenialReason(permission));
    }
  });
}
