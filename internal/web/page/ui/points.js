// The box for points. It takes a sum, and has the keys that a phone's number pad lacks.

/** @import { Attributes, Tag } from "../core/dom.js" */
/** @import { Field } from "./field.js" */
import { h } from "../core/dom.js";
import { screenMemory } from "../core/view.js";
import { figure } from "../core/words.js";
import { button } from "./controls.js";
import { inputOf } from "./field.js";
import { isSum, readSum } from "./sums.js";

/**
 * What was typed in each box, since "210+135", or a minus with no digits yet, says more than its value.
 * @type {Map<string, {text: string, value: number | undefined}>}
 */
const typing = screenMemory();

/** @param {Field<number | undefined>} field @returns {string} as it was typed, unless the value has changed since */
function asTyped({ id, value }) {
  const typed = typing.get(id);
  if (typed && typed.value === value) return typed.text;
  // A blank in a list comes back from the phone's storage as null.
  return typeof value === "number" ? String(value).replace("-", "−") : "";
}

/** A pattern that no text matches, so that the browser will not submit the form. */
export const matchesNothing = "(?!)";

/**
 * A whole number, or undefined while the box is blank or cannot be read. A form with an unreadable box is not submitted.
 * @param {string} label @param {Field<number | undefined>} field
 * @param {{signed?: boolean, required?: boolean, placeholder?: string, keys?: boolean, style?: string} & Attributes} [options]
 * @returns {Tag}
 */
export function points(label, field, { signed = false, keys = true, style = "", ...attributes } = {}) {
  const { id } = field;
  const text = asTyped(field);
  const { value, fault } = readSum(text, signed);
  const oninput = (/** @type {Event} */ event) => {
    const typed = inputOf(event).value.trimStart();
    const { value } = readSum(typed, signed);
    typing.set(id, { text: typed, value });
    field.set(value);
  };
  const result = value !== undefined && isSum(text) && `= ${figure(value)}`;
  return h(
    `div.field.points.${style}`,
    { key: id },
    h("label", { for: id }, label),
    h(
      "div.joined",
      {},
      h("input", {
        type: "text",
        inputmode: "numeric",
        autocomplete: "off",
        id,
        name: id,
        value: text,
        pattern: fault && matchesNothing,
        title: fault,
        oninput,
        ...attributes,
      }),
      h("output", { for: id }, result),
      keys && h("div.sum-keys", {}, signed && key("−", `${label}: minus`, id), key("+", `${label}: plus`, id)),
    ),
    fault && h("p.hint.unread", {}, fault),
  );
}

/** @param {string} sign @param {string} name @param {string} id of the box @returns {Tag} */
const key = (sign, name, id) =>
  button(sign, () => typeSign(sign, /** @type {HTMLInputElement} */ (document.getElementById(id))), "", {
    "aria-label": name,
    tabindex: -1, // a real keyboard has these keys
    // The focus stays in the box, and so the phone's keyboard stays up.
    onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
  });

/** Types a sign at the caret, in place of any sign just before it. @param {string} sign @param {HTMLInputElement} box */
export function typeSign(sign, box) {
  const caret = (document.activeElement === box ? box.selectionEnd : null) ?? box.value.length;
  const before = box.value.slice(0, caret).replace(/[+−-]$/, "");
  box.focus();
  box.setRangeText(sign, before.length, caret, "end");
  box.dispatchEvent(new Event("input", { bubbles: true }));
}
