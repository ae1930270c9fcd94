// The colours of a rule's states, which the server sends.

/** @import {Status} from "./messages.js" */

const darkThemeQuery = matchMedia("(prefers-color-scheme: dark)");

/**
 * Returns the colour of each state as 0xRRGGBB, or undefined if the rule has two states.
 * @param {Pick<Status, "legend">} status
 */
export function getPalette({ legend }) {
  const palette = legend?.[darkThemeQuery.matches ? "dark" : "light"];
  return palette && palette.length > 2 ? palette : undefined;
}

/** Includes state 0. Owners' colours do not count, since the server assigns them. @param {Status} status */
export function countDrawableStates({ legend, colours }) {
  return colours || !legend ? 2 : legend.light.length;
}

/** @param {number} rgb 0xRRGGBB */
export function formatRgb(rgb) {
  return `#${rgb.toString(16).padStart(6, "0")}`;
}

/** @param {string} text such as "#0b6e99" */
export function parseRgb(text) {
  return Number.parseInt(text.trim().slice(1), 16);
}
