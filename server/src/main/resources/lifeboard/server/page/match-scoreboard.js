import { createElement, getElement, setText } from "./dom.js";
import { createElementWithId, renderList, setTeamColour } from "./match-elements.js";
import { describeRole, formatClock } from "./match-text.js";

/** @import {MatchModel} from "./match-model.js" */
/** @import {PageContext} from "./page-context.js" */

/** With more teams, a narrow header has room only for their colours. */
const MAX_NAMED_TEAM_COUNT = 2;

/**
 * Adds the time and the score to the header, and the countdown over the board. Returns their renderer.
 * @param {PageContext} page
 * @param {MatchModel} model
 */
export function createScoreboard(page, model) {
  const clock = createElementWithId("b", "match-clock");
  clock.setAttribute("role", "timer");
  const scores = createElementWithId("ul", "match-scores");
  scores.setAttribute("aria-label", "Live cells");
  getElement("status-bar").after(createElementWithId("div", "match-header", clock, scores));
  const countdown = createElementWithId("p", "match-countdown");
  countdown.setAttribute("role", "status");
  page.canvas.after(countdown);

  return () => {
    const { match, ownSeat, cellCounts } = model;
    renderList(countdown, [match?.countdown, ownSeat?.team], () =>
      match?.countdown
        ? [createElement("b", String(match.countdown)), createElement("span", describeRole(model))]
        : [],
    );
    if (!match) return;
    setText("match-clock", formatClock(match, page.replica.frame.generation));
    const colours = match.phase === "lobby" ? [] : model.listSeatedColours();
    scores.classList.toggle("compact", colours.length > MAX_NAMED_TEAM_COUNT);
    const rows = colours.map((colour) => ({
      colour,
      name: colour === ownSeat?.team ? "You" : model.getTeamName(colour),
      count: (cellCounts[colour] ?? 0).toLocaleString(),
    }));
    renderList(scores, rows, () =>
      rows.map(({ colour, name, count }) => {
        const item = createElement("li", createElement("bdi", name), createElement("b", count));
        item.classList.toggle("own", colour === ownSeat?.team);
        return setTeamColour(item, colour);
      }),
    );
  };
}
