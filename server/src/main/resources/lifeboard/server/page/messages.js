// The parts of docs/protocol.md that the page reads.

/** @import {Bank, MatchStatus, Score} from "./match-model.js" */

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {state?: number, layers?: number[]}} Cell its state is 1 if omitted. In a 3-D
 *   draft it stands for one live cell in each of `layers`, which count from the displayed slice.
 * @typedef {{x: number, y: number, width: number, height: number}} Area
 * @typedef {Area & {zoom: number}} View
 * @typedef {"viewer" | "editor" | "host"} Role
 * @typedef {{id: number, name: string, colour: number, role: Role}} Player
 * @typedef {{id: number, player: Player, act: string, text: string, area?: Area}} Activity
 * @typedef {{axis: "x" | "y" | "z", index: number}} Slice
 * @typedef {{player: number, area: Area, rle?: string, slice?: Slice}} PlayerCells
 * @typedef {{player: number, x?: number, y?: number, slice?: Slice}} Cursor
 * @typedef {{player: number, view?: Area, selection?: Area, slice?: Slice}} Pose
 * @typedef {Point & {text: string, name: string, colour: number, hostOnly?: boolean}} Note
 * @typedef {{name: string, moment: number, generation: number}} Bookmark
 * @typedef {{moment: number, generation: number, name: string, colour: number, act: string}} Mark
 * @typedef {{start: number, end: number, marks: Mark[], authors?: {player: number, name: string, editCount: number}[]}} Timeline
 * @typedef {{generation: number, editCount: number, bornCount: number, diedCount: number, area: Area,
 *   bornArea: Area, diedArea: Area, born?: string, died?: string}} RevertPreview
 * @typedef {PlayerCells & {id: number, name: string, colour: number, generation?: number}} ScheduledEdit
 * @typedef {{lock: "none" | "clock" | "board", allowance: number, guests: string}} Policy
 *
 * @typedef {{type: "welcome", boardId: string, you: Player}} Welcome
 * @typedef {{type: "rights", role: Role, serverHost: boolean, policy: Policy, match?: object}} Permissions
 * @typedef {"query" | "place_cells" | "edit_cells" | "cancel_scheduled_edits" | "edit_whole_board"
 *   | "control_clock" | "keep_running" | "set_algorithm" | "chat" | "edit_notes" | "summon"
 *   | "edit_bookmarks" | "moderate" | "configure_server_access" | "manage_board" | "manage_invites"
 *   | "create_boards" | "play_match" | "manage_match"} Permission
 * @typedef {{permission: Permission, reason: string}} Denial
 * @typedef {{type: "denials", denials: Denial[]}} Denials
 * @typedef {{type: "about", board: string, title: string, notes: Note[], bookmarks: Bookmark[]}} About
 * @typedef {{type: "players", count: number, players: Player[],
 *   absent?: {id: number, name: string, role?: Role}[]}} Players
 * @typedef {{type: "presence", reset: boolean, cursors: Cursor[], poses: Pose[],
 *   drafts: PlayerCells[], glows: PlayerCells[], news: Activity[]}} Presence
 * @typedef {{type: "scheduled", edits: ScheduledEdit[]}} Scheduled
 * @typedef {{type: "ack", id: number, moment: number, bounds?: Area, timeline?: Timeline,
 *   preview?: RevertPreview}} Ack
 * @typedef {{type: "error", id?: number, slot?: number, code: string, message: string}} ErrorMessage
 *
 * @typedef {{boards: {name: string, players: number}[], invitedBoard?: string}} BoardListing
 * @typedef {{name: string, rle: string, warning?: string, layers?: string}} ParsedPattern
 * @typedef {{generation: number, population: number, width: number, height: number, bits: number,
 *   pixels: string, light: number[], dark: number[]}} BoardPicture
 * @typedef {{name: string, players: number, names: string[], running: boolean, link?: string,
 *   key?: string, picture?: BoardPicture}} Group
 * @typedef {{parent: string, groups: Group[], shown?: string, version?: number}} GroupListing
 * @typedef {{type: "shown", board?: string, picture?: BoardPicture}} ShownGroup
 */

/**
 * @typedef {object} Status
 * @property {"status"} type
 * @property {number} width 0 if unbounded
 * @property {number} height 0 if unbounded
 * @property {"dead" | "wrap" | "klein_x" | "klein_y" | "cross_surface" | "sphere"} edges
 * @property {number} [depth] of a 3-D board
 * @property {{width: number, height: number, depth: number}} [box] the size of a 3-D board. The
 *   page adds it, and `width` and `height` are then those of the displayed slice.
 * @property {number} [shiftX]
 * @property {number} [shiftY]
 * @property {string} rule
 * @property {{description: string, light: number[], dark: number[]}} [legend] colours are 0xRRGGBB
 * @property {boolean} [colours] whether live cells have their owner's colour
 * @property {boolean} running
 * @property {number | "max"} rate
 * @property {number} [step] the board advances 2^step generations per frame
 * @property {boolean} [accelerate]
 * @property {"tiled" | "hashlife"} [activeAlgorithm]
 * @property {number} [target]
 * @property {string} [stoppedBecause]
 * @property {string} [pausedBecause]
 */

/**
 * @typedef {object} Diff
 * @property {"diff"} type
 * @property {number} generation
 * @property {number | bigint} population
 * @property {number} moment
 * @property {number} checksum
 * @property {number} [slot]
 * @property {[x: number, y: number, ...flips: string[]][]} tiles
 * @property {View} [reset] in tiles
 * @property {{geometry: Pick<Status, "width" | "height" | "depth" | "edges">, rule: string}} [past]
 */

/**
 * @typedef {Welcome | Permissions | Denials | Status | About | Players | Presence | Scheduled | Ack | ErrorMessage | Diff
 *   | MatchStatus | Score | Bank | ShownGroup} ServerMessage
 * @typedef {{type: string, [field: string]: unknown}} ClientMessage
 */

export const PROTOCOL_VERSION = 1;
export const FEATURES = ["rules", "topologies", "colours", "volumes", "denials", "groups"];

/** A view that was rejected with one of these codes may be accepted later. */
export const TRANSIENT_CODES = ["busy", "over_budget", "too_fast", "storage"];

/**
 * Parses a message. The population is the only integer that may not fit a number.
 * @param {string} json
 * @returns {ServerMessage}
 */
export function parseMessage(json) {
  const message = JSON.parse(json);
  if (message.type === "diff" && !Number.isSafeInteger(message.population))
    message.population = BigInt(/"population":(\d+)/.exec(json)?.[1] ?? message.population);
  return message;
}
