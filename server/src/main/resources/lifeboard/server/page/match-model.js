// The parts of docs/match-protocol.md that the page reads.

/** @import {Area, ServerMessage} from "./messages.js" */
/** @import {Replica} from "./replica.js" */

/**
 * @typedef {{id: number, name: string, team: number, bot: boolean, ready: boolean, connected: boolean}} Seat
 * @typedef {{name: string, matches: number, wins: number, bestScore: number}} LeaderboardEntry
 * @typedef {{mode: "round" | "arena", generations: number, rate: number, reach: number}} MatchSettings
 * @typedef {{type: "score", cells: number[]}} Score
 * @typedef {{type: "bank", seat: number, generation: number, balance: number, refill: number, capacity: number}} Bank
 *
 * @typedef {{rle: string, dx: number, dy: number}} Orientation
 * @typedef {{name: string, description: string, cost: number, orientations: Orientation[]}} Stamp
 * @typedef {{colourNames: string[], defaults: MatchSettings, stamps: Stamp[]}} MatchCatalog
 */

/**
 * @typedef {object} MatchStatus
 * @property {"match"} type
 * @property {MatchSettings} settings
 * @property {"lobby" | "countdown" | "playing" | "finished" | "ended"} phase
 * @property {{colour: number, home: Area}[]} teams
 * @property {Seat[]} seats
 * @property {number[]} winners
 * @property {LeaderboardEntry[]} leaderboard
 * @property {number} [countdown]
 * @property {number} [endGeneration]
 */

/** The page's copy of the board's match, built from server messages. */
export class MatchModel {
  /** The latest message, also after the match has ended. @type {MatchStatus | undefined} */
  status;
  /** Undefined until it has been fetched. @type {MatchCatalog | undefined} */
  catalog;
  /** The live cells of each colour. @type {number[]} */
  cellCounts = [];
  /** @type {Bank | undefined} */
  #bank;
  #replica;

  /** @param {Replica} replica */
  constructor(replica) {
    this.#replica = replica;
  }

  /** @param {ServerMessage} message */
  applyMessage(message) {
    if (message.type === "welcome") this.status = this.#bank = undefined;
    else if (message.type === "match") this.status = message;
    else if (message.type === "score") this.cellCounts = message.cells;
    else if (message.type === "bank") this.#bank = message;
  }

  /** The match, unless it has ended. Undefined until the catalog, which names its colours, is known. */
  get match() {
    return this.catalog && this.status?.phase !== "ended" ? this.status : undefined;
  }

  get ownSeat() {
    return this.match?.seats.find(({ id }) => id === this.#bank?.seat);
  }

  get ownHome() {
    const team = this.ownSeat?.team;
    return this.match?.teams.find(({ colour }) => colour === team)?.home;
  }

  /** Whether the player has a seat in a match that is counting down or playing. */
  get isPlaying() {
    const phase = this.match?.phase;
    return this.ownSeat !== undefined && (phase === "countdown" || phase === "playing");
  }

  /** Whether a seat can be taken or left without abandoning a round. */
  get isOpen() {
    return this.match?.phase === "lobby" || this.match?.settings.mode === "arena";
  }

  /** The cells in the player's bank at the displayed generation. */
  get balance() {
    if (!this.#bank) return 0;
    const { balance, refill, capacity, generation } = this.#bank;
    const refilledBalance = balance + refill * (this.#replica.frame.generation - generation);
    return Math.max(balance, Math.min(capacity, refilledBalance));
  }

  /** The margin absorbs the rounding error of the refills, so that 4.9999999999 counts as 5. */
  get wholeCells() {
    return Math.floor(this.balance + 1e-9);
  }

  get capacity() {
    return this.#bank?.capacity ?? 0;
  }

  /** Returns the colours that have a seat, in ascending order. */
  listSeatedColours() {
    return [...new Set(this.match?.seats.map(({ team }) => team))].sort((a, b) => a - b);
  }

  /** @param {number} colour */
  listSeats(colour) {
    return this.match?.seats.filter(({ team }) => team === colour) ?? [];
  }

  /** @param {number} colour */
  getColourName(colour) {
    return this.catalog?.colourNames[colour] ?? "";
  }

  /** Returns the name of a team's only player, or else of its colour. @param {number} colour */
  getTeamName(colour) {
    const seats = this.listSeats(colour);
    return seats.length === 1 ? seats[0].name : this.getColourName(colour);
  }
}
