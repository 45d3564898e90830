/** @import { Player } from "../../contract.js" */
/** @import { Route, View } from "../../types.js" */

import { h } from "../../core/dom.js";
import { list } from "../../sync/reads.js";
import { openLeague } from "../../sync/session.js";
import { item, itemList, leagueTabs, screen } from "../../ui/frame.js";
import { avatar } from "../../ui/tints.js";

/** @param {Route} route @returns {Promise<View>} */
export async function playersScreen({ params }) {
  const league = await openLeague(params.league);
  /** @type {Player[]} */
  const players = await list(`${league.path}/players`);
  return () =>
    screen(
      { title: "Players", above: league.name, back: `${league.link}/settings`, tabs: leagueTabs(league) },
      itemList(
        players.map((p) =>
          item({
            href: `${league.link}/players/${p.id}`,
            title: h("span.with-avatar", {}, avatar(p), p.name),
            detail: p.archived && "Archived",
          }),
        ),
        "Players appear here once they have sat down to a match.",
      ),
    );
}
