/**
 * The values of a form that differ from those it opened with. Sending only these leaves alone whatever
 * another phone has changed meanwhile.
 * @template {object} T @param {T} before @param {T} after @returns {Partial<T>}
 */
export function changesTo(before, after) {
  const old = new Map(Object.entries(before));
  const changed = Object.entries(after).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(old.get(name)),
  );
  return /** @type {Partial<T>} */ (Object.fromEntries(changed));
}
