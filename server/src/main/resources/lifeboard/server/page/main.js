// Entry point of the browser page. Creates the shared components, and installs each feature.

import { installBoardSettings } from "./board-settings.js";
import { CellAnnouncer } from "./cell-announcer.js";
import { installCollaboration } from "./collaboration.js";
import { bindControls, renderControls } from "./controls.js";
import { showToast } from "./dom.js";
import { installDoubleClickGuard } from "./double-click-guard.js";
import { installDrawingTools } from "./drawing-tools.js";
import { installGroups } from "./groups.js";
import { JoinDialog } from "./join-dialog.js";
import { bindKeyboardInput } from "./keyboard-input.js";
import { installLibrary } from "./library-panel.js";
import { installMatch } from "./match.js";
import { TRANSIENT_CODES } from "./messages.js";
import { PageContext } from "./page-context.js";
import { bindPointerInput } from "./pointer-input.js";
import { installSidebar } from "./sidebar.js";
import { installSlices } from "./slices.js";
import { renderStatus } from "./status-view.js";
import * as tabState from "./tab-state.js";
import { installTour } from "./tour.js";
import { installViewControls } from "./view-controls.js";
import { ViewPresenceSender } from "./view-presence-sender.js";

/** @import {ServerMessage} from "./messages.js" */

const page = new PageContext((error) => joinDialog.onRejected(error));
const { canvas, replica, camera, client, editor } = page;
const joinDialog = new JoinDialog(() => {
  page.setOffline("Connecting…");
  client.connect();
});
const announcer = new CellAnnouncer(editor, replica);
const sender = new ViewPresenceSender(client, camera, editor);

let wasOutOfSync = false;

/** @param {ServerMessage} message */
function onMessage(message) {
  switch (message.type) {
    case "welcome":
      joinDialog.onWelcome();
      sender.invalidate();
      break;
    case "about":
      tabState.setBoardName(message.board);
      break;
    case "diff":
      if (message.slot) break;
      // Subscribes to the view again, once per checksum mismatch.
      if (replica.isOutOfSync && (!wasOutOfSync || message.reset)) sender.invalidate();
      wasOutOfSync = replica.isOutOfSync;
      editor.removeConfirmedEdits();
      break;
    case "error":
      if (message.slot) break;
      if (message.slot === 0) {
        if (TRANSIENT_CODES.includes(message.code)) sender.retryView();
      } else if (message.code === "too_fast") sender.invalidate();
      else showToast(message.message);
      break;
  }
}

page.addMessageListener(onMessage);
page.addRenderListener(() => {
  renderStatus(replica);
  renderControls(replica, editor, camera);
  announcer.update();
  sender.update();
});
bindControls(editor, camera);
bindPointerInput(canvas, camera, editor);
bindKeyboardInput(canvas, camera, editor, replica, announcer);
editor.restoreDraft();
addEventListener("pagehide", () => editor.saveDraft());
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => page.requestRender());

installDoubleClickGuard();
installSidebar();
installViewControls(page);
installCollaboration(page);
installDrawingTools(page);
installBoardSettings(page);
installLibrary(page);
installMatch(page);
installSlices(page);
installGroups(page);
installTour(page);

joinDialog.start();
