// The list of who sits where, in the form that starts a match and in the one that seats it again.

import { h } from "../../../core/dom.js";
import { upTo } from "../../../core/lists.js";
/** @import { Player } from "../../../contract.js" */
/** @import { Child, Tag } from "../../../core/dom.js" */
/** @import { Offer } from "../../../ui/choices.js" */
import { setupOf } from "../../../games/setups.js";
import { choice } from "../../../ui/choices.js";
import { editButton, text } from "../../../ui/controls.js";
import { field } from "../../../ui/field.js";
import { otherPlayers } from "../../../ui/players.js";
import { avatar, tintsOf } from "../../../ui/tints.js";

/**
 * @typedef {object} Lineup
 * @property {string} [game]
 * @property {string[]} names in seating order; an empty seat has an empty name
 * @property {number} teamSize as it was chosen, which counts only where the game and the names allow it
 * @property {number[]} [sizes] of each team, if they were made up freely and the game allows that
 */

/** The sizes of team that are one tap away. */
const usualSizes = [2, 3, 4];
/** Stands among those for teams that are made up freely. */
const anySize = 0;

/** @param {string} game @param {string[][]} sides @returns {Lineup} */
export function lineupOf(game, sides) {
  const sizes = sides.map((side) => side.length);
  const areUsual = sizes.every((size) => size === sizes[0]) && [1, ...usualSizes].includes(sizes[0]);
  return { game, names: sides.flat(), teamSize: areUsual ? sizes[0] : 1, sizes: areUsual ? undefined : sizes };
}

/** @param {Lineup} seats @returns {number[]} the sizes of team that its names divide into */
const teamSizes = ({ game, names }) =>
  game && setupOf(game).partners ? usualSizes.filter((size) => names.length % size === 0 && names.length > size) : [];

/** @param {Lineup} seats @returns {number} */
const sideSize = (seats) => (teamSizes(seats).includes(seats.teamSize) ? seats.teamSize : 1);

/** @param {number[]} sizes @returns {number} */
const headCount = (sizes) => sizes.reduce((sum, size) => sum + size, 0);

/** @param {Lineup} seats @returns {number[] | undefined} unless another game, or its seats, have been chosen since */
const freeSizes = ({ game, names, sizes }) =>
  game && setupOf(game).unevenSides && sizes && headCount(sizes) === names.length ? sizes : undefined;

/** @param {Lineup} seats @returns {number[][]} each side's places in the list of names */
function placesOf(seats) {
  const sizes = freeSizes(seats) ?? upTo(seats.names.length / sideSize(seats)).map(() => sideSize(seats));
  return sizes.map((size, side) => upTo(size).map((n) => headCount(sizes.slice(0, side)) + n - 1));
}

/** @param {Lineup} seats @returns {string[][]} */
export const sidesOf = (seats) => placesOf(seats).map((places) => places.map((i) => seats.names[i]));

/**
 * A form's `locate`, since the request has the names side by side and the form has them in one list.
 * @param {Lineup} seats @returns {(pointer: string) => string}
 */
export const locateSeat = (seats) => (pointer) =>
  pointer.replace(/^\/sides\/(\d+)\/(\d+)/, (_, side, seat) => `/names/${placesOf(seats)[side]?.[seat]}`);

/** @param {Lineup} seats */
function addSide(seats) {
  const sizes = freeSizes(seats);
  seats.teamSize = sizes ? 1 : sideSize(seats);
  sizes?.push(1);
  seats.names.push(...upTo(seats.teamSize).map(() => ""));
}

/** @param {Lineup} seats @param {number[]} sizes @param {number} side from 0 */
function addTeammate({ names }, sizes, side) {
  names.splice(headCount(sizes.slice(0, side + 1)), 0, "");
  sizes[side]++;
}

/**
 * Empties a seat. Among equal teams it goes only with the rest of its side, so that nobody slides into another team.
 * @param {Lineup} seats @param {number} index @param {number} side from 0
 */
function unseat(seats, index, side) {
  const { names } = seats;
  const sizes = freeSizes(seats);
  const places = placesOf(seats);
  seats.teamSize = sideSize(seats);
  names[index] = "";
  if (sizes && sizes[side] > 1) {
    names.splice(index, 1);
    sizes[side]--;
  } else if (places.length > 2 && !places[side].some((i) => names[i])) {
    names.splice(places[side][0], places[side].length);
    sizes?.splice(side, 1);
  }
}

/** @param {Lineup} seats @param {number[]} places @param {number} side from 0 @returns {Child} */
function sideRows(seats, places, side) {
  const { names } = seats;
  const sizes = freeSizes(seats);
  const tint = tintsOf(sidesOf(seats).map(([first]) => first))[side];
  const rows = places.map((i, seat) => {
    const label = sizes || places.length > 1 ? `Team ${side + 1}, player ${seat + 1}` : `Player ${i + 1}`;
    return h(
      "div.repeated.seat",
      { key: i },
      avatar(names[i], names[i].trim() ? tint : "vacant"),
      h("div.stack", {}, text(label, field(names, i), { required: true, maxlength: 80, autocapitalize: "words" })),
      names.length > 2 &&
        editButton("✕", () => unseat(seats, i, side), "quiet", { "aria-label": `Remove player ${i + 1}` }),
    );
  });
  return [...rows, sizes && editButton(`Add to team ${side + 1}`, () => addTeammate(seats, sizes, side), "quiet")];
}

/** @param {Lineup} seats @returns {Child} */
function partnersChoice(seats) {
  /** @type {Offer<number>[]} */
  const teams = teamSizes(seats).map((each) => [each, `Teams of ${each}`]);
  if (seats.game && setupOf(seats.game).unevenSides) teams.push([anySize, "Any teams"]);
  const set = (/** @type {number} */ size) => {
    const half = Math.ceil(seats.names.length / 2);
    seats.sizes = size === anySize ? [half, seats.names.length - half] : undefined;
    seats.teamSize = size || 1;
  };
  const value = freeSizes(seats) ? anySize : sideSize(seats);
  return (
    teams.length > 0 &&
    choice("Partners", { ...field(seats, "teamSize"), value, set }, [[1, "Each alone"], ...teams], "tabs")
  );
}

/** @param {Lineup} seats @param {Pick<Player, "id" | "name" | "archived">[]} players the league's, to offer @returns {Tag} */
export function seatFields(seats, players) {
  const { names } = seats;
  const seat = (/** @type {string} */ name) => {
    if (!names.includes("")) addSide(seats);
    names[names.indexOf("")] = name;
  };
  return h(
    "div.panel.stack",
    {},
    placesOf(seats).flatMap((places, side) => sideRows(seats, places, side)),
    editButton(freeSizes(seats) || sideSize(seats) > 1 ? "Add a team" : "Add a player", () => addSide(seats), "quiet"),
    otherPlayers(players, names, seat),
    partnersChoice(seats),
  );
}
