// Players' colors. A color follows from the name and the league's other names, so every phone and screen agrees on it.

/** @import { Tag } from "../core/dom.js" */
import { h } from "../core/dom.js";
import { roster } from "../sync/roster.js";

/**
 * A player or a name, or a side, which goes by its first player.
 * @typedef {string | {name: string} | {players: {name: string}[]}} Someone
 */

const tintCount = 8; // as in base.css

/** @param {Someone} who @returns {string} */
function nameOf(who) {
  if (typeof who === "string") return who.split(" & ")[0].trim();
  return nameOf("players" in who ? (who.players[0]?.name ?? "") : who.name);
}

/** @param {string} name @returns {number} */
function tintOfName(name) {
  const letters = [...name.toLowerCase()];
  return letters.reduce((hash, letter) => (hash * 31 + (letter.codePointAt(0) ?? 0)) % 65521, 0) % tintCount;
}

/** Where two have one color, the later takes one that is free. @param {number[]} wanted @returns {number[]} */
function keptApart(wanted) {
  const taken = new Set(wanted);
  return wanted.map((tint, i) => {
    if (wanted.indexOf(tint) === i) return tint;
    const others = Array.from({ length: tintCount }, (_, step) => (tint + step) % tintCount);
    const free = others.find((other) => !taken.has(other)) ?? tint;
    taken.add(free);
    return free;
  });
}

/** Each roster's colors, worked out once, since a long list of matches asks for thousands. @type {WeakMap<string[], number[]>} */
const dealt = new WeakMap();

/** @param {Someone} who @returns {number} */
function ownTint(who) {
  const [name, names] = [nameOf(who), roster()];
  if (!dealt.has(names)) dealt.set(names, keptApart(names.map(tintOfName)));
  return dealt.get(names)?.[names.indexOf(name)] ?? tintOfName(name);
}

/** A class that sets `--tint` to someone's color. @param {Someone} who @returns {string} */
export const tintOf = (who) => `tint${ownTint(who)}`;

/** The same for sides that are seen together, which differ even in a large league. @param {Someone[]} sides @returns {string[]} */
export const tintsOf = (sides) => keptApart(sides.map(ownTint)).map((tint) => `tint${tint}`);

/**
 * An initial on a player's color, to stand beside the name. The stylesheet draws the letter, so it is not copied as text.
 * @param {Someone} who @param {string} [tint] from `tintsOf`, among other sides @returns {Tag}
 */
export function avatar(who, tint = tintOf(who)) {
  const [initial = ""] = nameOf(who);
  return h(`i.avatar.${tint}`, { "aria-hidden": "true", "data-initial": initial.toUpperCase() });
}
