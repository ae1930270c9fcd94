// Sizes the canvas, and moves the camera for the zoom buttons, a new board and a summon.

import { onClick, showToast } from "./dom.js";
import { getCentre, getExtent } from "./geometry.js";
import * as tabState from "./tab-state.js";

/** @import {Activity} from "./messages.js" */
/** @import {PageContext} from "./page-context.js" */

/** A board up to this size, or with a match, is fitted whole. Otherwise its live cells are. */
const MAX_FULL_FIT_SIZE = 200;

/** The minimum area that is shown around the live cells. */
const MIN_FIT_SIZE = { width: 40, height: 25 };

/** A running board with more live cells than this is busy. */
const BUSY_POPULATION = 50_000;

const ZOOM_FACTOR = 1.5;

/** @param {PageContext} page */
export function installViewControls(page) {
  /** The board and size that were last fitted, so that a reconnection does not move the view. */
  let fittedBoard = "";
  page.addMessageListener((message) => {
    const { status, frame } = page.replica;
    page.camera.isBoardBusy = status.running && frame.population > BUSY_POPULATION;
    if (message.type === "status") {
      const board = `${tabState.getBoardId()} ${message.width} ${message.height}`;
      if (board !== fittedBoard) fitBoard(page);
      fittedBoard = board;
    } else if (message.type === "presence" && !message.reset) {
      // A reset replays old activity, and a summon applies only to players who were connected.
      for (const activity of message.news) followSummon(page, activity);
    }
  });
  onClick("zoom-in", () => zoomBy(page, ZOOM_FACTOR));
  onClick("zoom-out", () => zoomBy(page, 1 / ZOOM_FACTOR));
  onClick("fit", () => fitBoard(page));
  watchPixelRatio(page);
  new ResizeObserver(() => resizeCanvas(page)).observe(page.canvas);
  fitBoard(page);
}

/** @param {PageContext} page @param {Activity} activity */
function followSummon({ camera }, { act, area, player }) {
  if (act === "summon" && area?.width && area.height) {
    camera.fitArea(area);
    showToast(`${player.name} brought everyone here.`);
  }
}

/** @param {PageContext} page */
export async function fitBoard(page) {
  const { replica, client, camera } = page;
  const isInMatch = () => replica.permissions?.match !== undefined;
  let area = getExtent(replica.status);
  if (Math.max(area.width, area.height) > MAX_FULL_FIT_SIZE && client.isJoined && !isInMatch()) {
    const response = await client.sendCommand({ type: "locate" });
    if (isInMatch()) return;
    if (response.type === "error") {
      // The cause of a pause is already shown.
      if (response.message !== replica.status.pausedBecause) showToast(response.message);
      return;
    }
    const bounds = response.bounds?.width
      ? response.bounds
      : { ...getCentre(area), width: 0, height: 0 };
    const width = Math.max(bounds.width * 1.1, MIN_FIT_SIZE.width);
    const height = Math.max(bounds.height * 1.1, MIN_FIT_SIZE.height);
    area = {
      x: getCentre(bounds).x - width / 2,
      y: getCentre(bounds).y - height / 2,
      width,
      height,
    };
  }
  camera.fitArea(area);
  page.requestRender();
}

/** @param {PageContext} page */
function resizeCanvas(page) {
  const { width, height } = page.canvas.getBoundingClientRect();
  const pixelRatio = devicePixelRatio;
  page.camera.resize(Math.round(width * pixelRatio), Math.round(height * pixelRatio), pixelRatio);
  page.requestRender();
}

/**
 * Moving the window to another screen changes the pixel ratio without a resize event.
 * @param {PageContext} page
 */
function watchPixelRatio(page) {
  resizeCanvas(page);
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
    "change",
    () => watchPixelRatio(page),
    {
      once: true,
    },
  );
}

/** @param {PageContext} page @param {number} factor */
function zoomBy(page, factor) {
  page.camera.zoom(factor);
  page.requestRender();
}
