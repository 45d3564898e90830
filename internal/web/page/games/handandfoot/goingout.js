/** @import { Child } from "../../core/dom.js" */
/** @import { HandAndFoot } from "./parts.js" */
import { h } from "../../core/dom.js";
import { count } from "../../core/words.js";

const plainKinds = ["clean", "dirty", "wild"];

/** @param {HandAndFoot} match @returns {Child} */
export function booksToGoOut({ sheet: { board } }) {
  const needed = board.go_out_books ?? {};
  const kinds = [...new Set([...plainKinds, ...Object.keys(needed)])].filter((kind) => needed[kind]);
  const book = (/** @type {string} */ kind) =>
    plainKinds.includes(kind)
      ? h("span", {}, h(`i.needed.${kind}`), `${needed[kind]} ${kind}`)
      : h("span", {}, h("i.needed.clean"), `${count(needed[kind], "book")} of ${kind}s`);
  return kinds.length > 0 && h("p.going-out.wraps", {}, h("span.hint", {}, "To go out"), kinds.map(book));
}
