// The groups' codes and links, to project, copy or print.

import { createButton, createElement, setText } from "./dom.js";
import { addFullDialog } from "./group-dialog.js";

/** @import {Group} from "./messages.js" */

export class GroupLinks {
  #list = Object.assign(createElement("ul"), { id: "group-link-list" });
  #text = "";
  #dialog = addFullDialog(
    "group-links",
    [
      createButton("links-copy", "Copy all", () => this.#copyText()),
      createButton("links-print", "Print…", () => print()),
      createButton("links-close", "Close", () => this.close()),
    ],
    this.#list,
  );

  /** @param {Group[]} groups */
  open(groups) {
    setText("group-links-title", "Links");
    this.#text = groups
      .map(({ name, key, link }) => [name, key, link].filter(Boolean).join("\t"))
      .join("\n");
    this.#list.replaceChildren(
      ...groups.map(({ name, key = "", link = "" }) =>
        createElement(
          "li",
          createElement("b", name),
          createElement("strong", key),
          createElement("span", link),
        ),
      ),
    );
    this.#dialog.showModal();
  }

  close() {
    this.#dialog.close();
  }

  /** Uses the copy event, because navigator.clipboard does not exist over plain HTTP. */
  #copyText() {
    /** @param {ClipboardEvent} event */
    const onCopy = (event) => {
      event.clipboardData?.setData("text/plain", this.#text);
      event.preventDefault();
      event.stopPropagation();
    };
    addEventListener("copy", onCopy, true);
    setText(
      "group-links-title",
      document.execCommand("copy") ? "Links (copied)" : "Links (select them to copy)",
    );
    removeEventListener("copy", onCopy, true);
  }
}
