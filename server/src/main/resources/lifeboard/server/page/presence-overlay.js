// Draws the other players' cursors, drafts and recent edits.

import { expandArea } from "./geometry.js";
import { decodePreview, OverlayPainter } from "./overlay-painter.js";

/** @import {Player, Point, Presence} from "./messages.js" */
/** @import {Pattern} from "./pattern.js" */

const HIGHLIGHT_FADE_MS = 1200;
const MAX_HIGHLIGHT_COUNT = 100;

/** @param {import("./page-context.js").PageContext} page */
export function installPresenceOverlay(page) {
  const { replica } = page;
  const painter = new OverlayPainter(page);
  /** The other players, by ID. @type {Map<number, Player>} */
  let players = new Map();
  /** @type {Map<number, Point>} */
  const cursors = new Map();
  /** @type {Map<number, Pattern>} */
  const drafts = new Map();
  /** @type {{player: number, pattern: Pattern, startMs: number}[]} */
  let highlights = [];

  /** @param {Presence} presence */
  function applyPresence(presence) {
    if (presence.reset) for (const map of [cursors, drafts]) map.clear();
    for (const { player, x, y } of presence.cursors) {
      if (x === undefined || y === undefined) cursors.delete(player);
      else cursors.set(player, { x, y });
    }
    for (const draft of presence.drafts) {
      if (draft.area.width) drafts.set(draft.player, decodePreview(draft));
      else drafts.delete(draft.player);
    }
    for (const glow of presence.reset ? [] : presence.glows) {
      const startMs = performance.now();
      if (players.has(glow.player))
        highlights.push({ player: glow.player, pattern: decodePreview(glow), startMs });
    }
    highlights = highlights.slice(-MAX_HIGHLIGHT_COUNT);
  }

  page.addMessageListener((message) => {
    if (message.type === "presence") applyPresence(message);
    if (message.type === "welcome") for (const map of [cursors, drafts]) map.clear();
    if (message.type !== "players") return;
    const previousIds = [...players.keys()];
    players = new Map(message.players.map((player) => [player.id, player]));
    players.delete(replica.you?.id ?? 0);
    for (const id of previousIds.filter((previousId) => !players.has(previousId))) {
      cursors.delete(id);
      drafts.delete(id);
    }
  });

  function drawHighlights() {
    const nowMs = performance.now();
    highlights = highlights.filter(({ startMs }) => nowMs - startMs < HIGHLIGHT_FADE_MS);
    for (const { player, pattern, startMs } of highlights) {
      const colour = `player-${players.get(player)?.colour ?? 0}`;
      const opacity = 1 - (nowMs - startMs) / HIGHLIGHT_FADE_MS;
      if (pattern.cells.length > 0) painter.fillPattern(pattern, colour, 0.7 * opacity);
      else painter.strokeArea(pattern.area, colour, { opacity });
    }
    if (highlights.length > 0) page.requestRender();
  }

  page.addRenderListener(() => {
    if (replica.connectionMessage) return;
    if (!replica.frameOverride) drawHighlights();
    for (const { id, name, colour } of players.values()) {
      const [draft, cursor] = [drafts.get(id), cursors.get(id)];
      if (draft) {
        painter.fillPattern(draft, `player-${colour}`, 0.5);
        painter.strokeArea(expandArea(draft.area, 0.3), `player-${colour}`, { isDashed: true });
      }
      if (cursor) painter.strokeArea({ ...cursor, width: 1, height: 1 }, `player-${colour}`);
      const labelCell = cursor ?? draft?.area;
      if (labelCell) painter.drawLabel(labelCell, name, `player-${colour}`);
    }
  });
}
