// Passing on a result as text, by the phone's own sharing or else by copying it.

/** @import { Child, Tag } from "../core/dom.js" */
import { h } from "../core/dom.js";
import { button, link } from "./controls.js";

/** @returns {{share(text: string): unknown, view(text: string): Child}} a button's work, and what goes under it */
export function openTextSharing() {
  /** @type {{showsText: boolean, copy?: {text: string, worked: boolean}}} */
  const state = { showsText: false };
  const showText = () => {
    state.showsText = true;
  };
  // Plain http has no share API, so there the text is shown, to be copied.
  const share = (/** @type {string} */ text) =>
    navigator.share?.({ text }).catch((error) => error.name === "AbortError" || showText()) ?? showText();
  const copy = (/** @type {string} */ text) => {
    /** @type {HTMLTextAreaElement} */ (document.getElementById("result-text")).select();
    state.copy = { text, worked: document.execCommand("copy") };
  };
  const view = (/** @type {string} */ text) =>
    state.showsText && textToSend(text, () => copy(text), state.copy?.text === text ? state.copy.worked : undefined);
  return { share, view };
}

/** @param {string} text @param {() => void} copy @param {boolean} [copied] once that was tried @returns {Tag} */
function textToSend(text, copy, copied) {
  const rows = text.split("\n").length + 3;
  return h(
    "div.stack.result-text.no-print",
    { mounted: (element) => element.scrollIntoView({ block: "center" }) },
    h("textarea", { id: "result-text", readonly: true, rows, value: text, "aria-label": "The result as text" }),
    h(
      "div.buttons",
      {},
      button(copied ? "Copied" : "Copy", copy),
      // "?&" is the one form that both iOS and Android read.
      link("Send as a text", `sms:?&body=${encodeURIComponent(text)}`),
    ),
    copied === false && h("p.hint", { role: "alert" }, "This browser would not copy it. Hold the text, and copy it."),
  );
}
