import { createButton, createElement, setText, showToast } from "./dom.js";
import { decodePreview, OverlayPainter } from "./overlay-painter.js";
import { focusBoard } from "./sidebar.js";
import { addBanner, executeCommand, formatCount, setVisible } from "./widgets.js";

/** @import {HistoryView} from "./history-view.js" */
/** @import {Area} from "./messages.js" */
/** @import {PageContext} from "./page-context.js" */
/** @import {Pattern} from "./pattern.js" */

/** Previews the revert of a player's edits on a frozen view, and applies it when confirmed. */
export class RevertFlow {
  #page;
  #historyView;
  /** @type {{player: number, generation: number, area: Area, born: Pattern, died: Pattern} | undefined} */
  #preview;

  /** @param {PageContext} page @param {HistoryView} historyView */
  constructor(page, historyView) {
    this.#page = page;
    this.#historyView = historyView;
    const confirmButton = createButton("revert-confirm", "Revert", () => this.#applyRevert());
    confirmButton.className = "primary";
    const banner = addBanner(
      "revert-banner",
      Object.assign(createElement("span"), { id: "revert-summary", role: "status" }),
      createButton("revert-cancel", "Cancel", () => historyView.returnToLive()),
      confirmButton,
    );
    const painter = new OverlayPainter(page);
    page.addRenderListener(() => {
      if (historyView.frozenGeneration !== this.#preview?.generation) this.#preview = undefined;
      setVisible(banner, this.#preview !== undefined);
      if (!this.#preview) return;
      painter.fillPattern(this.#preview.born, "success", 1);
      painter.fillPattern(this.#preview.died, "error", 1);
      painter.strokeArea(this.#preview.area, "error", { isDashed: true });
    });
  }

  /** Throws an error with a user-facing message. @param {{id: number, name: string}} player */
  async showPreview({ id, name }) {
    const { preview } = await executeCommand(this.#page, { type: "preview", player: id });
    if (!preview) return;
    const { generation, area, editCount, bornCount, diedCount } = preview;
    const born = decodePreview({ area: preview.bornArea, rle: preview.born });
    const died = decodePreview({ area: preview.diedArea, rle: preview.died });
    const [green, red] =
      born.cells.length + died.cells.length > 0 ? [" (green)", " (red)"] : ["", ""];
    setText(
      "revert-summary",
      `Reverting ${formatCount(editCount, "edit")} by ${name} adds ` +
        `${formatCount(bornCount, "cell")}${green} and removes ${diedCount.toLocaleString()}${red}.`,
    );
    this.#preview = { player: id, generation, area, born, died };
    this.#historyView.freezeAt(generation);
    focusBoard();
  }

  async #applyRevert() {
    const player = this.#preview?.player;
    if (player === undefined) return;
    this.#preview = undefined;
    this.#historyView.returnToLive();
    await executeCommand(this.#page, { type: "revert", player }).catch((error) =>
      showToast(error.message),
    );
  }
}
