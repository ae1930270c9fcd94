// Covers the page with the group that a host is showing to everybody.

import { drawPicture } from "./board-picture.js";
import { createButton, createElement, setText } from "./dom.js";
import { addFullDialog } from "./group-dialog.js";
import { sendBoardRequest } from "./http-api.js";

/** @import {PageContext} from "./page-context.js" */
/** @import {ShownGroup} from "./messages.js" */

/** @param {PageContext} page */
export function installShownGroup(page) {
  /** @type {ShownGroup | undefined} */
  let shown;
  const canvas = Object.assign(document.createElement("canvas"), { id: "shown-picture" });
  canvas.setAttribute("role", "img");
  canvas.setAttribute("aria-labelledby", "shown-group-title");
  const stopButton = createButton("stop-showing", "Stop showing", () =>
    sendBoardRequest("DELETE", "/groups/shown").catch((error) =>
      setText("shown-counts", error.message),
    ),
  );
  const counts = Object.assign(createElement("p"), { id: "shown-counts" });
  const dialog = addFullDialog("shown-group", [stopButton], canvas, counts);

  function render() {
    if (!shown?.board) return dialog.close();
    setText("shown-group-title", `A host is showing ${shown.board} (read-only)`);
    stopButton.hidden = page.replica.permissions?.role !== "host";
    if (shown.picture) {
      const { generation, population } = shown.picture;
      drawPicture(canvas, shown.picture);
      setText(
        "shown-counts",
        `Generation ${generation.toLocaleString("en")} · Population ${population.toLocaleString("en")}`,
      );
    }
    if (!dialog.open) dialog.showModal();
  }

  // A browser lets a second Escape close any dialog.
  dialog.addEventListener("cancel", (event) => event.preventDefault());
  dialog.addEventListener("close", render);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", render);
  page.addMessageListener((message) => {
    if (message.type === "shown") shown = message;
    else if (message.type === "welcome") shown = undefined;
    else if (message.type !== "rights") return;
    render();
  });
  page.addRenderListener(() => {
    if (shown && !page.client.isJoined) {
      shown = undefined;
      render();
    }
  });
}
