/** @import { Entry, EntryForm, GamePage } from "../types.js" */
import { commonExcess } from "./commonexcess.js";
import { crazyEights } from "./crazyeights.js";
import { everyGame } from "./everygame.js";
import { garbage } from "./garbage.js";
import { giant } from "./giant.js";
import { handAndFoot } from "./handandfoot.js";
import { ratscrew } from "./ratscrew.js";

/** @type {Record<string, GamePage>} */
export const pages = {
  "hand-and-foot": handAndFoot,
  "crazy-eights": crazyEights,
  "egyptian-ratscrew": ratscrew,
  garbage,
  giant,
  "common-excess": commonExcess,
};

/** @param {string} game @param {string} kind @returns {EntryForm | undefined} */
export const formFor = (game, kind) => pages[game].forms[kind] ?? everyGame[kind];

/** An entry in a line of words. @param {string} game @param {Entry} entry @param {string[]} names @returns {string} */
export function describe(game, entry, names) {
  const named = Array.from({ length: 33 }, (_, i) => names[i] ?? `side ${i + 1}`); // a side may since have left
  return formFor(game, entry.kind)?.describe(entry, named) ?? "A change of date";
}
