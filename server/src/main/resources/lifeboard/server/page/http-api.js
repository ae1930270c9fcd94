// The HTTP requests of docs/protocol.md, made as this tab's player.

import * as tabState from "./tab-state.js";

/** @import {BoardListing, ParsedPattern} from "./messages.js" */

/**
 * Throws an error with a user-facing message unless the response has status 200.
 * @param {string} method
 * @param {string} path
 * @param {{body?: BodyInit, boardId?: string, key?: string}} options `boardId` overrides the name in `path`
 */
export async function sendRequest(method, path, { body, boardId, key = tabState.key.get() } = {}) {
  const headers = new Headers({ "Lifeboard-Token": tabState.token.get() });
  if (tabState.name.get()) headers.set("Lifeboard-Name", encodeURIComponent(tabState.name.get()));
  if (key) headers.set("Authorization", `Bearer ${key}`);
  if (boardId) headers.set("Lifeboard-Board-Id", boardId);
  const response = await fetch(path, { method, headers, body }).catch(() => {
    throw new Error("There is no connection to the server.");
  });
  if (!response.ok) throw new Error((await response.text()).trim());
  return response;
}

/**
 * Like {@link sendRequest}, for the board that this tab has joined.
 * @param {string} method
 * @param {string} pathSuffix follows /boards/NAME
 * @param {BodyInit} [body]
 */
export function sendBoardRequest(method, pathSuffix, body) {
  return sendRequest(method, `/boards/${tabState.getBoardName()}${pathSuffix}`, {
    body,
    boardId: tabState.getBoardId(),
  });
}

/** @returns {Promise<BoardListing>} with no boards if the request fails */
export function listBoards() {
  return sendRequest("GET", "/boards")
    .then((response) => response.json())
    .catch(() => ({ boards: [] }));
}

/** @param {string | Blob} content a pattern in any format @returns {Promise<ParsedPattern>} */
export async function parsePattern(content) {
  return (await sendBoardRequest("POST", "/parse", content)).json();
}
