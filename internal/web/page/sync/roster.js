// The names of the players in the league that is on screen. No screen waits for them.

/** @import { Player } from "../contract.js" */
/** @import { Page } from "../core/api.js" */
import { send } from "../core/api.js";
import { update } from "../core/view.js";
import { may, openLeague } from "./session.js";
import { keep, load } from "./storage.js";

/** A longer list would cost a request of some size at every match, and has too many names for it to help. */
const limit = 50;

/** @type {{league?: string, match?: string, names: string[]}} */
let here = { names: [] };

/** In the server's order, without the archived. A guest of one match has none. @returns {string[]} */
export const roster = () => here.names;

/**
 * Takes up the names that this phone last had for a league, and asks again whenever a match is entered or left.
 * @param {{league?: string, match?: string}} params of the screen's address
 */
export function followRoster({ league, match }) {
  if (league === here.league && match === here.match) return;
  here = { league, match, names: (league && load(`roster:${league}`)) || [] };
  if (league) refresh(league).catch(() => undefined);
}

/** @param {string} id */
async function refresh(id) {
  const league = await openLeague(id);
  if (!may(league, "viewer")) return;
  /** @type {Page<Player>} */
  const { items } = await send("GET", `${league.path}/players?limit=${limit}`);
  const names = items.filter((player) => !player.archived).map((player) => player.name);
  keep(`roster:${id}`, names);
  if (here.league !== id) return;
  here.names = names;
  update();
}
