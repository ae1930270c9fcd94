// This tab's state that survives a reload: the player, the board and the invite key.

/**
 * Web storage may be disabled or full. The value then lasts only until the next reload.
 * @param {() => Storage} getStorage
 * @param {string} name
 */
function createStoredValue(getStorage, name) {
  /** @type {string} */
  let value = "";
  try {
    value = getStorage().getItem(`lifeboard.${name}`) ?? "";
  } catch {}
  return {
    get: () => value,
    /** @param {string} newValue */
    set(newValue) {
      value = newValue;
      try {
        getStorage().setItem(`lifeboard.${name}`, newValue);
      } catch {}
    },
  };
}

const getSessionStorage = () => sessionStorage;
const lastCommandId = createStoredValue(getSessionStorage, "lastId");
const tokenInUse = createStoredValue(getSessionStorage, "inUse");
export const token = createStoredValue(getSessionStorage, "token");
export const key = createStoredValue(getSessionStorage, "key");
export const name = createStoredValue(getSessionStorage, "name");
export const savedDraft = createStoredValue(getSessionStorage, "draft");

/** A JSON object with the key that each board was last joined with, by board ID. */
const keysByBoardId = createStoredValue(getSessionStorage, "boardKeys");

/** Shared by all tabs of this browser, so that a new tab keeps the role and the quota. */
const deviceSecret = createStoredValue(() => localStorage, "device");

/** The default name in the join dialog, shared by all tabs. */
export const lastName = createStoredValue(() => localStorage, "name");

export const wasTourOffered = createStoredValue(() => localStorage, "tourOffered");

export function allocateCommandId() {
  const id = Number(lastCommandId.get()) + 1;
  lastCommandId.set(String(id));
  return id;
}

function createSecret() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function createNewToken() {
  if (!deviceSecret.get()) deviceSecret.set(createSecret());
  token.set(`${deviceSecret.get()}--${createSecret()}`);
}

/**
 * A duplicated tab starts with a copy of sessionStorage, and with the same token would disconnect
 * the original. It finds the token marked as in use, and creates a new one. A tab that the browser
 * discarded without a pagehide event also finds the mark, but it is restored by a reload.
 */
export function claimToken() {
  const [navigation] = performance.getEntriesByType("navigation");
  const reloaded =
    navigation instanceof PerformanceNavigationTiming && navigation.type === "reload";
  if (!token.get() || (tokenInUse.get() && !reloaded)) createNewToken();
  tokenInUse.set("yes");
  // A page restored from the back/forward cache would reuse command ids of a later page.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  addEventListener("pagehide", () => tokenInUse.set(""));
}

/** A path that is an invite code, and not a board's name. */
const KEY_PATH = /^\/(?:[A-Za-z0-9]{4}(?:(?:-|%20)[A-Za-z0-9]{4}){2}|[A-Z0-9]{12})\/?$/;

/** Moves the key out of the address bar, which may be projected. Returns whether there was one. */
export function consumeUrlKey() {
  const isKeyPath = KEY_PATH.test(location.pathname) && !location.hash;
  const urlKey = parseKey(isKeyPath ? location.pathname : location.hash);
  if (urlKey) {
    key.set(urlKey);
    // replaceState alone leaves the URL with the key in the browser's list of visited pages. This
    // marks that URL as redirected, which hides it, and does not reload the page.
    location.replace("#");
  }
  history.replaceState(history.state, "", isKeyPath ? "/" : location.pathname);
  return urlKey !== "";
}

/** Selects the key with which this history entry's board was joined, if it has been. */
export function restoreBoardKey() {
  key.set(JSON.parse(keysByBoardId.get() || "{}")[getBoardId() ?? ""] ?? key.get());
}

/**
 * Returns the ID of the board that this history entry last joined.
 * @returns {string | undefined}
 */
export function getBoardId() {
  return history.state?.boardId;
}

/** @param {string | undefined} boardId */
export function setBoardId(boardId) {
  history.replaceState({ boardId }, "");
  if (boardId)
    keysByBoardId.set(
      JSON.stringify({ ...JSON.parse(keysByBoardId.get() || "{}"), [boardId]: key.get() }),
    );
}

/** Returns the keys with which this tab has joined boards. @returns {string[]} */
export function listKeys() {
  return Object.values(JSON.parse(keysByBoardId.get() || "{}"));
}

/** @param {string} text a code, or a whole invite link */
export function parseKey(text) {
  return text.replace(/.*#/s, "").replace(/%20|[^a-z0-9]/gi, "");
}

/** Returns the name in a path such as /b/lab2, /b/Lab2/ or /lab2. It may be invalid. */
export function getBoardName() {
  return location.pathname.replace(/^\/+(b\/+)?|\/+$/g, "").toLowerCase() || "main";
}

/** @param {string} boardName */
export function setBoardName(boardName) {
  if (boardName !== "main" || location.pathname !== "/")
    history.replaceState(history.state, "", `/b/${boardName}`);
}
