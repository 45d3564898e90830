// How the engine reads what is being typed in a form.

import { screenMemory, update } from "../core/view.js";
import { ask } from "../sync/engine.js";

/** @typedef {{value?: unknown, failure?: unknown, pending?: Promise<unknown>}} Reading */

/** By what was asked. @type {Map<string, Reading>} */
const readings = screenMemory();

/**
 * Asks the first time, and draws again once there is an answer.
 * @template T @param {string} call @param {object} typed @returns {Reading & {value?: T}}
 */
export function readingOf(call, typed) {
  const subject = call + JSON.stringify(typed);
  /** @type {Reading} */
  const reading = readings.get(subject) ?? {
    pending: ask("POST", `/engine/${call}`, typed)
      .then(
        (value) => (reading.value = value),
        (failure) => {
          reading.failure = failure;
          setTimeout(() => readings.delete(subject), 1000); // a later drawing asks again
        },
      )
      .then(() => {
        reading.pending = undefined;
        update();
      }),
  };
  readings.set(subject, reading);
  return /** @type {{value?: T}} */ (reading);
}

/** A form waits for these before it is sent. @returns {Promise<unknown>[]} */
export const pendingReadings = () => [...readings.values()].flatMap(({ pending }) => pending ?? []);
