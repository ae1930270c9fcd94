import { clampToArea, contains, getCentre, getExtent, intersect } from "./geometry.js";
import { parsePattern } from "./http-api.js";
import { countDrawableStates } from "./palette.js";
import {
  createPattern,
  EMPTY_PATTERN,
  getAbsoluteCells,
  getStateAt,
  withCells,
  withOrigin,
  withTransform,
} from "./pattern.js";
import { decodeRle, encodeRle, splitLayers } from "./rle.js";
import { Stroke } from "./stroke.js";
import * as tabState from "./tab-state.js";

/** @import {Camera} from "./camera.js" */
/** @import {Pattern, Transform} from "./pattern.js" */
/** @import {BoardClient} from "./board-client.js" */
/** @import {ClientMessage, Permission, Point} from "./messages.js" */
/** @import {Replica} from "./replica.js" */

/** @typedef {"draw" | "erase" | "pan"} Tool what a drag does */

/** The player's editing state: the draft, the cursor, and the edits that are still pending. */
export class BoardEditor {
  isDraftMode = false;
  draft = EMPTY_PATTERN;
  /** @type {Tool} */
  tool = "draw";
  /** The drag in progress. @type {Stroke | undefined} */
  stroke;
  #selectedState = 1;
  /** Whether the board's rule has a hexagonal grid. */
  isHexagonal = false;

  /** Whether draft mode ends with the present draft, because a paste has started it. */
  #isDraftModeTemporary = false;

  /**
   * Edits that no frame includes yet, each with the moment of its ack.
   * @type {Map<Pattern, number>}
   */
  #pendingEdits = new Map();

  /**
   * The cell under the mouse, or the one that the arrow keys have selected.
   * @type {Point | undefined}
   */
  cursor;

  /**
   * While a match's stamp is selected, this gets each tap instead, at any zoom.
   * @type {((cell: Point) => void) | undefined}
   */
  placeStamp;

  /**
   * Sends each command. A frozen view replaces it, to apply edits to its generation.
   * @param {ClientMessage} command
   */
  transmitCommand = (command) => this.#client.sendCommand(command);

  #client;
  #replica;
  #camera;
  #showToast;

  /**
   * @param {BoardClient} client
   * @param {Replica} replica
   * @param {Camera} camera
   * @param {(text: string) => void} showToast shows a message to the player
   * @param {() => void} requestRender called after every change of visible state
   */
  constructor(client, replica, camera, showToast, requestRender) {
    this.#client = client;
    this.#replica = replica;
    this.#camera = camera;
    this.#showToast = showToast;
    this.requestRender = requestRender;
  }

  get pendingEdits() {
    return [...this.#pendingEdits.keys()];
  }

  /** Removes the pending edits that the latest frame includes. */
  removeConfirmedEdits() {
    for (const [pattern, moment] of this.#pendingEdits) {
      if (moment <= this.#replica.liveFrame.moment) this.#pendingEdits.delete(pattern);
    }
  }

  /**
   * Returns whether the player has `permission`, and shows the reason if not.
   * @param {Permission} permission
   */
  checkPermission(permission) {
    const denialReason = this.#replica.getDenialReason(permission);
    if (denialReason) this.#showToast(denialReason);
    return !denialReason;
  }

  /**
   * Resolves to whether the server acknowledged `command`.
   * @param {Permission} permission
   * @param {ClientMessage} command
   * @param {Pattern} pattern drawn while the command is pending
   */
  async sendCommand(permission, command, pattern = EMPTY_PATTERN) {
    if (!this.checkPermission(permission)) return false;
    this.#pendingEdits.set(pattern, Infinity);
    this.requestRender();
    const response = await this.transmitCommand(command);
    if (response.type === "error") this.#showToast(response.message);
    this.#pendingEdits.set(pattern, response.type === "ack" ? response.moment : 0);
    this.removeConfirmedEdits();
    this.requestRender();
    return response.type === "ack";
  }

  /** @param {Point | undefined} cell */
  setCursor(cell) {
    this.cursor = cell && contains(getExtent(this.#replica.status), cell) ? cell : undefined;
    this.requestRender();
  }

  /** The state that drawing writes. */
  get state() {
    return this.#selectedState < countDrawableStates(this.#replica.status)
      ? this.#selectedState
      : 1;
  }

  /** Ignores a state that the rule lacks. @param {number} state */
  selectState(state) {
    if (state < 1 || state >= countDrawableStates(this.#replica.status)) return;
    this.#selectedState = state;
    if (this.tool === "erase") this.tool = "draw";
    this.requestRender();
  }

  /** Returns why the player cannot use `tool` now, or an empty string. @param {Tool} tool */
  getToolDenialReason(tool) {
    if (tool === "pan") return "";
    return this.#replica.getDenialReason(
      tool === "erase" && !this.isDraftMode ? "edit_cells" : "place_cells",
    );
  }

  /** @param {Tool} tool */
  selectTool(tool) {
    if (this.getToolDenialReason(tool)) this.#showToast(this.getToolDenialReason(tool));
    else this.tool = tool;
    this.requestRender();
  }

  /** With the Erase tool, it only clears the cell. @param {Point} cell */
  toggleCell(cell) {
    if (this.placeStamp) return this.placeStamp(cell);
    const isOnBoard = contains(getExtent(this.#replica.status), cell);
    const { state } = this;
    if (this.isDraftMode) {
      const isCleared = this.tool === "erase" || getStateAt(this.draft, cell) === state;
      if (isOnBoard || contains(this.draft.area, cell))
        this.#setDraft(withCells(this.draft, [{ ...cell, state: isCleared ? 0 : state }]));
    } else if (isOnBoard && this.tool === "erase") {
      this.#sendStroke(createPattern([{ ...cell, state: 0 }]));
    } else if (isOnBoard) {
      const isMultiState = countDrawableStates(this.#replica.status) > 2;
      this.sendCommand(
        "place_cells",
        { type: "toggle", ...cell, state: isMultiState ? state : undefined },
        createPattern([{ ...cell, state }]),
      );
    }
  }

  /** Whether a drag makes a stroke. A pasted draft is moved instead, unless the tool is Erase. */
  get canStartStroke() {
    return (
      (this.tool === "erase" || (this.tool === "draw" && !this.#isDraftModeTemporary)) &&
      !this.placeStamp &&
      this.#camera.isCellSelectable &&
      !this.getToolDenialReason(this.tool)
    );
  }

  /** Returns a stroke of the current tool, which the caller extends. @param {Point} cell */
  createStroke(cell) {
    const state = this.tool === "erase" ? 0 : this.state;
    return new Stroke(cell, state, getExtent(this.#replica.status));
  }

  /** Applies the stroke to the draft, or else to the board as one edit. */
  finishStroke() {
    const pattern = this.stroke?.toPattern() ?? EMPTY_PATTERN;
    this.stroke = undefined;
    if (pattern.cells.length === 0) return;
    if (this.isDraftMode) this.#setDraft(withCells(this.draft, getAbsoluteCells(pattern)));
    else this.#sendStroke(pattern);
  }

  /** @param {Pattern} pattern its cells all have one state */
  #sendStroke(pattern) {
    const { x, y } = pattern.area;
    const isErasing = pattern.cells[0].state === 0;
    const rle = encodeRle(pattern.cells.map((cell) => ({ ...cell, state: cell.state || 1 })));
    this.sendCommand(
      isErasing ? "edit_cells" : "place_cells",
      { type: "paste", x, y, rle, mode: isErasing ? "erase" : "add" },
      pattern,
    );
  }

  /** @param {Transform} transform */
  transformDraft(transform) {
    if (this.visibleDraft.cells.length === 0) return;
    this.#setDraft(withTransform(this.draft, transform, this.isHexagonal));
    this.moveDraft(this.draft.area);
  }

  /** The draft is kept while draft mode is off. */
  toggleDraftMode() {
    this.isDraftMode = !this.isDraftMode && this.checkPermission("place_cells");
    this.#isDraftModeTemporary = false;
    this.requestRender();
  }

  /** The draft, or the empty pattern while draft mode is off. */
  get visibleDraft() {
    return this.isDraftMode ? this.draft : EMPTY_PATTERN;
  }

  /** @param {Point} origin */
  moveDraft(origin) {
    const board = getExtent(this.#replica.status);
    const { width, height } = this.draft.area;
    // At least one of its rows and columns stays on the board, so that it remains reachable.
    const allowedOrigins = {
      x: board.x - width + 1,
      y: board.y - height + 1,
      width: board.width + width - 1,
      height: board.height + height - 1,
    };
    if (this.visibleDraft.cells.length > 0)
      this.#setDraft(withOrigin(this.draft, clampToArea(allowedOrigins, origin)));
  }

  /**
   * Replaces the draft with a pattern in any format. Throws an error with a user-facing message.
   * @param {string | Blob} content
   */
  async pasteDraft(content) {
    const { rle, warning, layers } = await parsePattern(content);
    this.startDraft(createPattern(decodeRle(layers ?? rle)));
    const layerCount = splitLayers(layers ?? "").length;
    const note = layerCount > 1 ? `The draft has ${layerCount} layers, from this slice on.` : "";
    if (warning || note) this.#showToast(`${warning ?? ""} ${note}`.trim());
  }

  /** Replaces the draft with `pattern`, in the centre of the view. @param {Pattern} pattern */
  startDraft(pattern) {
    const { width, height } = pattern.area;
    const { x, y } = getCentre(this.#camera.getVisibleArea());
    this.#isDraftModeTemporary ||= !this.isDraftMode;
    this.#setDraft(
      withOrigin(pattern, { x: Math.round(x - width / 2), y: Math.round(y - height / 2) }),
    );
    const canvasArea = this.#camera.getCanvasArea();
    if (width > canvasArea.width || height > canvasArea.height)
      this.#camera.fitArea(this.draft.area);
  }

  /** Whether the draft is shown, but none of its area is on the canvas. */
  get isDraftOffScreen() {
    const { width, height } = intersect(this.visibleDraft.area, this.#camera.getCanvasArea());
    return this.visibleDraft.cells.length > 0 && (width === 0 || height === 0);
  }

  /** Returns why the draft cannot be placed on a board of this size, or an empty string. */
  getDraftSizeError() {
    const { width, height } = this.visibleDraft.area;
    const board = getExtent(this.#replica.status);
    return width > board.width || height > board.height
      ? `The draft is ${width} × ${height}, which is larger than the board.`
      : "";
  }

  async placeDraft() {
    const pattern = this.visibleDraft;
    if (pattern.cells.length === 0 || !this.checkPermission("place_cells")) return;
    if (this.getDraftSizeError()) return this.#showToast(this.getDraftSizeError());
    const wasTemporary = this.#isDraftModeTemporary;
    this.cancelDraft();
    const { x, y } = pattern.area;
    const succeeded = await this.sendCommand(
      "place_cells",
      { type: "paste", x, y, rle: encodeRle(pattern.cells) },
      pattern,
    );
    if (!succeeded) {
      this.#isDraftModeTemporary = wasTemporary;
      // Restores the rejected draft, merged with any cells that were drafted in the meantime.
      this.#setDraft(withCells(pattern, getAbsoluteCells(this.draft)));
    }
  }

  cancelDraft() {
    this.#setDraft(EMPTY_PATTERN);
    this.isDraftMode = !this.#isDraftModeTemporary;
    this.#isDraftModeTemporary = false;
  }

  /** Stores the draft in this tab, for {@link restoreDraft}. */
  saveDraft() {
    const { area, cells } = this.draft;
    const savedDraft = {
      origin: { x: area.x, y: area.y },
      rle: encodeRle(cells),
      isDraftMode: this.isDraftMode,
      isTemporary: this.#isDraftModeTemporary,
    };
    tabState.savedDraft.set(cells.length > 0 ? JSON.stringify(savedDraft) : "");
  }

  restoreDraft() {
    if (!tabState.savedDraft.get()) return;
    const { origin, rle, isDraftMode, isTemporary } = JSON.parse(tabState.savedDraft.get());
    this.draft = withOrigin(createPattern(decodeRle(rle)), origin);
    this.isDraftMode = isDraftMode;
    this.#isDraftModeTemporary = isTemporary;
  }

  /** @param {Pattern} draft */
  #setDraft(draft) {
    this.draft = draft;
    this.isDraftMode = true;
    this.requestRender();
  }
}
