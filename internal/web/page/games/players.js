/** @import { Attributes, Child, Tag } from "../core/dom.js" */
/** @import { Table } from "../sync/livematch.js" */
import { h } from "../core/dom.js";
import { avatar, tintsOf } from "../ui/tints.js";
import { playing } from "./sides.js";

/**
 * A large button for each player, in their color. The second tap of a double tap is ignored.
 * @param {Table} table @param {(side: number) => Attributes} action gives an `onclick` or an `href`
 * @param {(side: number) => Child} [picture] goes under the name, in place of the initial @returns {Tag}
 */
export function playerButtons(table, action, picture) {
  const tints = tintsOf(table.names);
  return h(
    "div.players",
    {},
    playing(table).map(([side, name]) => {
      const [does, tint] = [action(side), tints[side - 1]];
      return h(
        `${does.href ? "a" : "button"}.button.${tint}`,
        { key: name, "data-once": true, ...does },
        h("span.who", {}, !picture && avatar(name, tint), name),
        picture?.(side),
      );
    }),
  );
}
