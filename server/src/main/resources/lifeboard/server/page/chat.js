// The People tab's chat and activity log, and its count of unread messages.

import { createElement, getElement, onClick, setButtonState } from "./dom.js";
import { showPanel } from "./sidebar.js";
import { addShortcut, createInput, createPlayerName } from "./widgets.js";

/** @import {Activity} from "./messages.js" */

const MAX_LINE_COUNT = 300;
const MAX_MESSAGE_LENGTH = 500;

/** @param {import("./page-context.js").PageContext} page @param {HTMLElement} nextSibling */
export function installChat(page, nextSibling) {
  const { replica, editor } = page;
  const log = Object.assign(createElement("div"), { id: "chat-log", role: "log", tabIndex: 0 });
  log.ariaLabel = "Chat and activity";
  const field = createInput({ id: "chat-text", maxLength: MAX_MESSAGE_LENGTH });
  field.ariaLabel = "Chat message";
  const sendButton = Object.assign(createElement("button", "Send"), { id: "chat-send" });
  const form = Object.assign(createElement("form", field, sendButton), { id: "chat-form" });
  nextSibling.before(createElement("h2", "Chat"), log, form);

  let boardId = "";
  /** @type {Activity | undefined} */
  let lastActivity;
  let repeatCount = 0;
  let unreadCount = 0;
  let renderedUnreadCount = 0;
  let isScrolledToEnd = true;

  /** An activity that repeats the previous one replaces its line. @param {Activity} activity */
  function appendLine(activity) {
    const { player, act, text } = activity;
    const isRepeat =
      act !== "say" &&
      act === lastActivity?.act &&
      player.id === lastActivity.player.id &&
      (act === "speed" || text === lastActivity.text);
    repeatCount = isRepeat ? repeatCount + 1 : 1;
    lastActivity = activity;
    if (isRepeat) log.lastChild?.remove();
    const suffix = repeatCount > 1 && act !== "speed" ? ` (${repeatCount} times)` : "";
    const line = createElement("p", createPlayerName(player), act === "say" ? ": " : " ");
    line.append(createElement("bdi", text), suffix);
    line.classList.toggle("activity", act !== "say");
    log.append(line);
    if (log.childElementCount > MAX_LINE_COUNT) log.firstChild?.remove();
  }

  page.addMessageListener((message) => {
    if (message.type === "welcome" && message.boardId !== boardId) {
      boardId = message.boardId;
      log.replaceChildren();
      lastActivity = undefined;
      unreadCount = 0;
    } else if (message.type === "presence") {
      // The first reset has the messages from before the player joined.
      const isBacklog = message.reset && !lastActivity;
      for (const activity of message.news) {
        if (lastActivity && activity.id <= lastActivity.id) continue;
        appendLine(activity);
        if (activity.act === "say" && activity.player.id !== replica.you?.id && !isBacklog)
          unreadCount++;
        scrollToEnd();
      }
    }
  });

  let isScrollScheduled = false;
  function scrollToEnd() {
    if (isScrollScheduled) return;
    isScrollScheduled = true;
    requestAnimationFrame(() => {
      isScrollScheduled = false;
      if (isScrolledToEnd) log.scrollTop = log.scrollHeight;
    });
  }

  log.addEventListener("scroll", () => {
    isScrolledToEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
  });
  new ResizeObserver(() => {
    scrollToEnd();
    page.requestRender();
  }).observe(log);
  onClick("people-tab", () => page.requestRender());

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const text = field.value.trim();
    if (!editor.checkPermission("chat") || !text) return;
    field.value = "";
    isScrolledToEnd = true;
    if (!(await editor.sendCommand("chat", { type: "say", text }))) field.value ||= text;
  });
  addShortcut("/", () => {
    showPanel("people");
    field.focus();
  });

  page.addRenderListener(() => {
    const denialReason = replica.getDenialReason("chat");
    setButtonState("chat-send", denialReason);
    if (field.placeholder !== (denialReason || "Message"))
      Object.assign(field, { placeholder: denialReason || "Message", readOnly: !!denialReason });
    if (unreadCount > 0 && log.checkVisibility()) unreadCount = 0;
    if (unreadCount === renderedUnreadCount) return;
    renderedUnreadCount = unreadCount;
    for (const element of [getElement("people-tab"), getElement("sidebar-toggle")]) {
      if (unreadCount > 0) element.dataset.unread = String(unreadCount);
      else delete element.dataset.unread;
    }
  });
}
