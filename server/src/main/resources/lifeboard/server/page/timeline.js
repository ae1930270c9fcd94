// The Freeze button, and the timeline: a slider with the edits and bookmarks, and Restore.

import {
  createButton,
  createElement,
  createIconButton,
  setButtonState,
  setText,
  showToast,
} from "./dom.js";
import { TimelineAxis } from "./timeline-axis.js";
import { showBookmarksDialog, showRestoreDialog } from "./timeline-dialogs.js";
import { addBanner, addShortcut, createInput, setVisible } from "./widgets.js";

/** @import {HistoryView} from "./history-view.js" */
/** @import {Timeline} from "./messages.js" */

const SLIDER_MAX = 1000;
const REFRESH_INTERVAL_MS = 1000;
const FREEZE_ICON = "M12 2v20M3.3 7l17.4 10M3.3 17L20.7 7M9 4l3 2.5L15 4M9 20l3-2.5l3 2.5";
const TIMELINE_ICON = "M3 12a9 9 0 1 0 3-6.7L3 8M3 3v5h5M12 7v5l4 2";

/** @type {Record<string, number | undefined>} */
const STEP_BY_KEY = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

/**
 * @param {import("./page-context.js").PageContext} page
 * @param {HistoryView} historyView
 * @param {HTMLElement} container of the Freeze and Timeline buttons
 */
export function installTimeline(page, historyView, container) {
  const { replica, client } = page;
  /** @type {Timeline} */
  let timeline = { start: 0, end: 0, marks: [] };
  let axis = new TimelineAxis(timeline);
  let isOpen = false;
  let isRefreshing = false;
  let refreshedMoment = -1;

  const slider = createInput({ id: "timeline-slider", type: "range", max: String(SLIDER_MAX) });
  slider.ariaLabel = "Timeline";
  const marks = Object.assign(createElement("div"), { id: "timeline-marks" });
  const track = Object.assign(createElement("div", marks, slider), { id: "timeline-track" });
  const liveButton = createButton("back-to-live", "Back to live", () => historyView.returnToLive());
  liveButton.className = "primary";
  const restoreButton = createButton("restore", "Restore…", () => {
    if (getRestoreDenialReason()) showToast(getRestoreDenialReason());
    else showRestoreDialog(page, historyView);
  });
  const bookmarksButton = createButton("bookmarks", "Bookmarks…", () =>
    showBookmarksDialog(page, historyView),
  );
  const banner = addBanner(
    "timeline",
    createIconButton("step-back", "Step back", "M15 5l-7 7l7 7", () => stepBy(-1)),
    track,
    createIconButton("step-forward", "Step forward", "M9 5l7 7l-7 7", () => stepBy(1)),
    Object.assign(createElement("span"), { id: "timeline-caption" }),
    bookmarksButton,
    restoreButton,
    liveButton,
  );
  const freezeButton = createIconButton("freeze", "Freeze", FREEZE_ICON, toggleFreeze);
  const timelineButton = createIconButton("timeline-toggle", "Timeline", TIMELINE_ICON, () => {
    isOpen = !isOpen;
    if (historyView.moment !== undefined || isOpen) historyView.returnToLive();
    page.requestRender();
  });
  container.append(freezeButton, timelineButton);

  function getFreezeDenialReason() {
    if (replica.permissions?.match) return "A match cannot be frozen.";
    if (historyView.moment !== undefined) return "Only the live board can be frozen.";
    return replica.getDenialReason("query");
  }

  function getRestoreDenialReason() {
    const loadingReason = historyView.isLoaded ? "" : "This moment has not been loaded.";
    return replica.getLiveDenialReason("edit_whole_board") || loadingReason;
  }

  function toggleFreeze() {
    if (historyView.frozenGeneration !== undefined) historyView.returnToLive();
    else if (getFreezeDenialReason()) showToast(getFreezeDenialReason());
    else historyView.freezeAt(replica.liveFrame.generation);
  }

  /** @param {number} offset in generations while frozen, and otherwise in moments */
  function stepBy(offset) {
    const { generation, moment } = replica.liveFrame;
    if (historyView.frozenGeneration === undefined) {
      selectMoment((historyView.moment ?? moment) + offset);
    } else {
      const target = historyView.frozenGeneration + offset;
      if (target >= 0 && target <= generation) historyView.freezeAt(target);
    }
  }

  /** @param {number} moment */
  function selectMoment(moment) {
    const retainedMoment = Math.max(
      moment,
      Math.min(timeline.start, historyView.moment ?? Infinity),
    );
    if (retainedMoment >= replica.liveFrame.moment) return historyView.returnToLive();
    isOpen = true;
    historyView.showMoment(retainedMoment);
  }

  slider.addEventListener("input", () => {
    const position = slider.valueAsNumber / SLIDER_MAX;
    selectMoment(position === 1 ? Infinity : axis.getMomentAt(position));
  });
  slider.addEventListener("keydown", (event) => {
    const offset = STEP_BY_KEY[event.key];
    if (!offset) return;
    event.preventDefault();
    stepBy(offset);
  });
  addShortcut("z", toggleFreeze);
  addShortcut(",", () => stepBy(-1));
  addShortcut(".", () => stepBy(1));
  addShortcut("end", () => historyView.returnToLive());
  // An Escape that discards a draft does nothing else.
  let hadDraft = false;
  addShortcut("escape", () => hadDraft || historyView.returnToLive());

  async function refreshTimeline() {
    isRefreshing = true;
    refreshedMoment = replica.liveFrame.moment;
    const response = await client.sendCommand({ type: "history" });
    if (response.type === "ack" && response.timeline) {
      timeline = response.timeline;
      axis = new TimelineAxis(timeline);
      renderMarks();
    }
    page.requestRender();
    setTimeout(() => {
      isRefreshing = false;
      page.requestRender();
    }, REFRESH_INTERVAL_MS);
  }

  /** @param {number} moment @param {string} className @param {string} colour */
  function createMark(moment, className, colour) {
    const mark = Object.assign(createElement("i"), { className });
    mark.style.left = `${100 * axis.getPosition(moment)}%`;
    mark.style.setProperty("--colour", `var(--${colour})`);
    return mark;
  }

  function renderMarks() {
    const bookmarks = replica.about?.bookmarks ?? [];
    marks.replaceChildren(
      ...timeline.marks.map(({ moment, colour }) => createMark(moment, "edit", `player-${colour}`)),
      ...bookmarks.map(({ moment }) => createMark(moment, "bookmark", "draft")),
    );
  }

  function getCaption() {
    const { moment, frozenGeneration } = historyView;
    if (frozenGeneration !== undefined) {
      const lag = replica.liveFrame.generation - frozenGeneration;
      const relation = lag > 0 ? `${lag.toLocaleString()} behind` : "level with";
      return `Frozen at generation ${frozenGeneration.toLocaleString()}, ${relation} the live board`;
    }
    if (moment === undefined) return "Drag to view the history. Only you see it.";
    if (!historyView.isLoaded) return historyView.errorMessage ?? "Loading history…";
    const prefix = `History: generation ${replica.frame.generation.toLocaleString()}`;
    const bookmark = replica.about?.bookmarks.find((candidate) => candidate.moment === moment);
    if (bookmark) return `${prefix}, at “${bookmark.name}”`;
    const edit = timeline.marks.filter((mark) => mark.moment <= moment).at(-1);
    return edit && edit.act !== "create" ? `${prefix}, after an edit by ${edit.name}` : prefix;
  }

  page.addMessageListener((message) => {
    if (message.type === "welcome") refreshedMoment = -1;
    if (message.type === "about") renderMarks();
  });
  page.addRenderListener(() => {
    const { moment, isLive } = historyView;
    const isFrozen = historyView.frozenGeneration !== undefined;
    hadDraft = page.editor.visibleDraft.cells.length > 0;
    setButtonState("freeze", isFrozen ? "" : getFreezeDenialReason());
    if (freezeButton.ariaPressed !== String(isFrozen)) freezeButton.ariaPressed = String(isFrozen);
    if (timelineButton.ariaPressed !== String(isOpen)) timelineButton.ariaPressed = String(isOpen);
    setVisible(banner, isOpen || !isLive);
    if (banner.hidden) return;

    // The axis stays fixed while a past moment is selected, so that the slider does not drift.
    const isStale = isLive
      ? refreshedMoment !== replica.liveFrame.moment
      : (moment ?? -1) > refreshedMoment;
    if (isStale && !isRefreshing && client.isJoined) refreshTimeline();
    for (const element of [track, bookmarksButton]) setVisible(element, !isFrozen);
    setVisible(restoreButton, moment !== undefined);
    setVisible(liveButton, !isLive);
    setButtonState("restore", getRestoreDenialReason());
    setButtonState("step-forward", "", isLive);
    setText("timeline-caption", getCaption());
    slider.ariaValueText = isLive ? "Live" : getCaption();
    if (!slider.matches(":active"))
      slider.valueAsNumber = SLIDER_MAX * (moment === undefined ? 1 : axis.getPosition(moment));
  });
}
