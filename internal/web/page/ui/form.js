// Forms, and buttons that ask the server for something.

/** @import { Child, Tag } from "../core/dom.js" */
/** @import { Draft } from "./draft.js" */
import { h } from "../core/dom.js";
import { screenMemory } from "../core/view.js";
import { messageOf, problemOf } from "../core/words.js";
import { button } from "./controls.js";
import { idOf, inputOf } from "./field.js";
import { pendingReadings } from "./reading.js";
import { fieldsAt, holdsAll, isBeside, unfold, withRefusal } from "./refusal.js";

/** @typedef {{busy: boolean, failure?: unknown, fields: string[]}} Attempt `fields` are those at fault */

/** How the last try of each form or button went. @type {Map<string, Attempt>} */
const attempts = screenMemory();

/**
 * Runs work unless it is running already, and remembers why if it fails.
 * @param {string} id @param {() => unknown} work @param {(failure: unknown) => string[]} [fieldsAtFault]
 */
async function attempt(id, work, fieldsAtFault = () => []) {
  if (attempts.get(id)?.busy) return;
  /** @type {Attempt} */
  const outcome = { busy: true, fields: [] };
  attempts.set(id, outcome);
  try {
    const pending = pendingReadings();
    if (pending.length) await Promise.all(pending);
    await work();
  } catch (failure) {
    outcome.failure = failure;
    outcome.fields = fieldsAtFault(failure);
  }
  outcome.busy = false;
}

/** For when a verdict comes by another way, so that no older refusal stays beside it. */
export function forgetRefusals() {
  for (const [id, { busy }] of attempts) if (!busy) attempts.delete(id);
}

/** @param {string} id @returns {{"aria-busy": "true" | undefined}} */
const busy = (id) => ({ "aria-busy": attempts.get(id)?.busy ? "true" : undefined });

/** @param {unknown} failure @param {string[]} [names] @returns {Tag} */
const whyItFailed = (failure, names) =>
  h("div", { role: "alert" }, failure !== undefined && h("p.notice.bad", {}, messageOf(failure, names)));

/**
 * @typedef {object} FormSpec
 * @property {object} state what the form is about; another object makes it another form
 * @property {string} [action] the words on its button, if it has one
 * @property {() => unknown} [submit] whatever this throws is shown at the field at fault, or else above the button
 * @property {string[]} [names] each side's name, for a refusal that speaks of one
 * @property {(pointer: string) => string} [locate] turns a pointer into the request into one into the state
 * @property {() => unknown} [changed] is called after every edit
 * @property {Child} [summary] stays in view above the button
 * @property {string} [style]
 */

/** @param {FormSpec} spec @param {...Child} fields @returns {Tag} */
export function form(
  { state, action, summary, submit, changed, names, locate = (pointer) => pointer, style = "" },
  ...fields
) {
  const id = idOf(state);
  const fieldsAtFault = (/** @type {unknown} */ failure) =>
    fieldsAt(locate(problemOf(failure)?.errors?.[0]?.pointer ?? ""), state, fields);
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    return attempt(id, () => submit?.(), fieldsAtFault);
  };
  const last = attempts.get(id);
  const oninput = (/** @type {Event} */ event) => {
    if (last && isBeside(idOf(last), inputOf(event))) attempts.delete(id);
    return changed?.();
  };
  const controls = h("div.stack", {}, fields);
  const refusal = last &&
    holdsAll(controls, last.fields) && { id: idOf(last), message: messageOf(last.failure, names), fields: last.fields };
  return h(
    `form.stack.${style}`,
    { key: id, oninput, onsubmit, mounted: unfoldWhatIsWrong },
    refusal ? withRefusal(controls, refusal) : controls,
    action &&
      h(
        "div.submit",
        {},
        summary,
        whyItFailed(refusal ? undefined : last?.failure, names),
        h("button.button.primary", { type: "submit", ...busy(id) }, action),
      ),
  );
}

/** The browser cannot point at a wrong field that is folded away. @param {HTMLElement} element */
function unfoldWhatIsWrong(element) {
  element.addEventListener("invalid", (event) => unfold(inputOf(event)), { capture: true });
}

/**
 * Says that a form was taken up again, and offers to empty it.
 * @template {object} S @param {Draft<S>} draft @returns {Child}
 */
export const resumedNotice = (draft) =>
  draft.resumed &&
  h(
    "p.notice.row.resumed",
    {},
    h("span", {}, "This is as you left it."),
    button("Start over", () => draft.startOver(), "quiet"),
  );

/**
 * A button that asks the server for something, after a question if it cannot be undone.
 * Where a screen has several with the same words, `about` tells them apart.
 * @param {string} label @param {() => unknown} work
 * @param {{style?: string, question?: string, about?: string, names?: string[]}} [options] @returns {Tag}
 */
export function actionButton(label, work, { style = "", question, about = "", names } = {}) {
  const id = `${label} ${about}`;
  const act = () => (!question || confirm(question)) && attempt(id, work);
  return h(
    "div.action",
    { key: id },
    button(label, act, style, busy(id)),
    whyItFailed(attempts.get(id)?.failure, names),
  );
}
