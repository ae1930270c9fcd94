// The texts of a match.

/** @import {MatchModel, MatchSettings, MatchStatus} from "./match-model.js" */

/** Formats the time of `generationCount` as m:ss. @param {number} generationCount @param {number} rate */
export function formatDuration(generationCount, rate) {
  const seconds = Math.ceil(Math.max(0, generationCount) / rate);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Returns the time that is left, or the name of a phase that has none. @param {MatchStatus} match @param {number} generation */
export function formatClock({ settings, endGeneration }, generation) {
  if (settings.mode === "arena") return "Arena";
  if (endGeneration === undefined) return "Lobby";
  return formatDuration(endGeneration - generation, settings.rate);
}

/** @param {MatchSettings} settings */
export function describeRules({ mode, generations, rate }) {
  const goal =
    mode === "arena"
      ? "Keep more cells alive than any other colour. There is no time limit."
      : `The colour with the most live cells after ${formatDuration(generations, rate)} wins.`;
  return `${goal} Place stamps in the shaded area around your home and your cells. Each cell costs one from your bank, which refills.`;
}

/** Returns what the lobby is waiting for. @param {MatchModel} model @param {MatchStatus} match */
export function describeLobby(model, { seats }) {
  if (model.listSeatedColours().length < 2) return "Waiting for a second team.";
  if (model.ownSeat?.ready === false) return "The round starts when everyone is ready.";
  const count = seats.filter(({ connected, ready }) => connected && !ready).length;
  return `Waiting for ${count} ${count === 1 ? "player" : "players"} to be ready.`;
}

/** Returns the headline of a finished round. @param {MatchModel} model @param {MatchStatus} match */
export function describeResult(model, { winners }) {
  if (winners.length !== 1) return "It is a draw";
  if (model.ownSeat?.team !== winners[0]) return `${model.getTeamName(winners[0])} wins`;
  return model.listSeats(winners[0]).length === 1 ? "You win!" : "Your team wins!";
}

/** @param {MatchModel} model */
export function describeRole(model) {
  return model.ownSeat ? `You are ${model.getColourName(model.ownSeat.team)}` : "Watching";
}

/** @param {MatchSettings} settings @param {boolean} mayPlay */
export function describeWatching({ mode }, mayPlay) {
  if (!mayPlay) return "You are watching. A host can make you an editor, who can play.";
  return mode === "arena"
    ? "You are watching. Press Join to play."
    : "You are watching. You can play in the next round.";
}
