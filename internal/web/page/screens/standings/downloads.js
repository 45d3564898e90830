/** @import { Attributes } from "../../core/dom.js" */
/** @import { View } from "../../types.js" */
/** @import { IconName } from "../../ui/icons.js" */
import { h } from "../../core/dom.js";
import { download } from "../../ui/files.js";
import { icon } from "../../ui/icons.js";

const files = [
  ["standings.xlsx", "Workbook for Excel"],
  ["standings.csv", "Standings as CSV"],
  ["results.csv", "Results as CSV"],
];

/** @param {IconName} picture @param {string} label @param {Attributes} attributes */
const tool = (picture, label, attributes) =>
  h("button.button.quiet", { type: "button", "data-once": true, ...attributes }, icon(picture), label);

/** Print, and the files of what is in view. @param {(file: string) => string} addressOf @returns {View} */
export function openDownloads(addressOf) {
  let isOpen = false;
  const toggle = () => {
    isOpen = !isOpen;
  };
  return () =>
    h(
      "div.downloads.no-print",
      {},
      h(
        "div.wraps",
        {},
        tool("print", "Print", { onclick: () => print() }),
        tool("download", "Download", { onclick: toggle, "aria-expanded": String(isOpen) }),
      ),
      isOpen &&
        h(
          "ul.list",
          {},
          files.map(([file, label]) =>
            h(
              "li",
              {},
              h("a.item", { href: addressOf(file), download: true, onclick: download }, h("strong", {}, label)),
            ),
          ),
        ),
    );
}
