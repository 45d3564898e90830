/** @import { Player } from "../contract.js" */
/** @import { Child } from "../core/dom.js" */
import { h } from "../core/dom.js";
import { editButton } from "./controls.js";

/**
 * A button for each of the league's players who has no seat.
 * @param {Pick<Player, "id" | "name" | "archived">[]} players @param {string[]} seated @param {(name: string) => void} pick @returns {Child}
 */
export function otherPlayers(players, seated, pick) {
  const others = players.filter((player) => !player.archived && !seated.includes(player.name));
  return (
    others.length > 0 &&
    h(
      "div.chips",
      { role: "group", "aria-label": "Others in this league" },
      others.map(({ id, name }) => editButton(`+ ${name}`, () => pick(name), "", { key: id })),
    )
  );
}
