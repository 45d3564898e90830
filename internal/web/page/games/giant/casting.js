// The giant, with a button for each cast.

import { h } from "../../core/dom.js";
import { upTo } from "../../core/lists.js";
import { select } from "../../ui/choices.js";
import { button } from "../../ui/controls.js";
import { avatar, tintsOf } from "../../ui/tints.js";
/** @import { Entry } from "../../contract.js" */
/** @import { Child, Tag } from "../../core/dom.js" */
/** @import { Offer } from "../../ui/choices.js" */
/** @import { TableOf } from "../types.js" */
/** @import { Giant } from "./parts.js" */
import { randomBelow } from "../chance.js";
import { casterOf, pickCaster } from "./caster.js";
import { stakeOf, totalOf, worthOf } from "./casts.js";
import { drawing } from "./drawing.js";
import { totals } from "./parts.js";

/** The casts that are worth no set number of counters. @type {Record<number, string>} */
const aims = { 17: "rescue", 18: "kill" };

/** @param {TableOf<Giant>} table @param {(entry: Entry) => void} enter @returns {Child} */
export function casting(table, enter) {
  const side = casterOf(table);
  const isPrisoner = table.match.sheet.board.prisoners.includes(side);
  const spin = () => enter({ kind: "cast", side, spins: upTo(3).map(() => 1 + randomBelow(6)) });
  return h(
    "div.casting",
    {},
    h("div.caster", {}, casterMenu(table, side), button("Spin", spin, "", { "data-once": true })),
    h(
      "div.giant",
      { role: "group", "aria-label": "The total cast" },
      giantAfter(table),
      totals.map((total) => castButton(total, isPrisoner, () => enter({ kind: "cast", side, total }))),
    ),
  );
}

/** @param {TableOf<Giant>} table @param {number} side @returns {Child} */
function casterMenu(table, side) {
  const set = (/** @type {string | undefined} */ other) => pickCaster(table, Number(other));
  /** @type {Offer<string>[]} */
  const offers = table.names.map((name, i) => [String(i + 1), `${name} casts`]);
  return [
    avatar(table.names[side - 1], tintsOf(table.names)[side - 1]),
    select("Whose cast?", { id: "caster", value: String(side), set }, offers),
  ];
}

/** He winces at a prize, and gloats at a forfeit. @param {TableOf<Giant>} table @returns {Tag} */
function giantAfter({ entries }) {
  const last = entries.at(-1);
  const worth = last?.kind === "cast" && worthOf(totalOf(last));
  if (!worth) return drawing("waiting", undefined, 0);
  return drawing(worth.active > 0 ? "hurt" : "gloating", worth.part, entries.length);
}

/** @param {number} total @param {boolean} isPrisoner @param {() => void} cast @returns {Tag} */
function castButton(total, isPrisoner, cast) {
  const worth = worthOf(total);
  const aim = worth ? (worth.part ?? "miss") : aims[total];
  const stake = worth && stakeOf(worth, isPrisoner);
  const style = !worth ? "high" : worth.active > 0 ? "prize" : "";
  return h(
    `button.cast.cast${total}.${style}`,
    {
      type: "button",
      onclick: cast,
      "data-once": true,
      "aria-label": [`Cast ${total}`, aim, stake].filter(Boolean).join(", "),
    },
    h("b", {}, total),
    stake && h("span", {}, stake),
    h("small", {}, aim),
  );
}
