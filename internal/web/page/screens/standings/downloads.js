/** @import { Attributes } from "../../core/dom.js" */
/** @import { View } from "../../types.js" */
/** @import { IconName } from "../../ui/icons.js" */

import { onPhone, send } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { download, saveFile } from "../../ui/files.js";
import { icon } from "../../ui/icons.js";

const files = [
  ["standings.xlsx", "Workbook for Excel"],
  ["standings.csv", "Standings as CSV"],
  ["results.csv", "Results as CSV"],
];

/** @param {IconName} picture @param {string} label @param {Attributes} attributes */
const tool = (picture, label, attributes) =>
  h("button.button.quiet", { type: "button", "data-once": true, ...attributes }, icon(picture), label);

/** The engine writes a phone's own files, and has no workbook. @param {string} href @param {string} label */
function fileItem(href, label) {
  const isOwn = onPhone(href);
  const save = async (/** @type {Event} */ event) => {
    event.preventDefault();
    /** @type {{name: string, text: string}} */
    const { name, text } = await send("GET", href);
    await saveFile(name, new Blob([text], { type: "text/csv" }));
  };
  const link = h("a.item", { href, download: true, onclick: isOwn ? save : download }, h("strong", {}, label));
  return !(isOwn && href.includes(".xlsx")) && h("li", {}, link);
}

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
          files.map(([file, label]) => fileItem(addressOf(file), label)),
        ),
    );
}
