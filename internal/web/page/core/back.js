// Makes Back return to where the player came from, as it was: with its filters, and scrolled to the same place.
// It does so through the browser's history, so the phone's own Back button agrees and the history does not grow.

import { go } from "./view.js";

/**
 * What a step of the history knows of the way to it.
 * @typedef {object} Trail
 * @property {string} [from] the step before
 * @property {string[]} [earlier] the two steps before that, the nearer first, for a form that is reached through them
 * @property {number} [steps] how far back the screen is that Back returns to. Without it, Back follows its link
 * @property {string} [parent] after a change of tab, the link that Back must have for `steps` to hold
 * @property {number} [scrolled] how far down this screen was when it was left
 */

/** @returns {Trail} */
const trail = () => history.state ?? {};

/** @returns {string | undefined} the screen whose link led to this one */
export const cameFrom = () => trail().from;

/** @returns {string[]} the screens that led to this one, the nearest first */
function wayHere() {
  const { from, earlier = [] } = trail();
  return from === undefined ? [] : [from, ...earlier];
}

/** @param {string} link @returns {string} */
const withoutFilters = (link) => link.split("?")[0] || "#/";

/** The link that was just followed. @type {{to: string, trail: Trail} | undefined} */
let followed;

/** @param {string} parent Back's link @returns {number} how many steps Back goes, or 0 to follow that link */
function stepsBack(parent) {
  const { from, steps, parent: needed = parent } = trail();
  if (from !== undefined && withoutFilters(from) === withoutFilters(parent)) return 1;
  return needed === parent ? (steps ?? 0) : 0;
}

/** @param {HTMLAnchorElement} anchor @param {string} parent @returns {Trail} for the screen that it leads to */
function trailThrough(anchor, parent) {
  const from = location.hash;
  // Back from a parent must not lead down again.
  if (withoutFilters(anchor.hash) === withoutFilters(parent)) return {};
  if (!anchor.closest("nav")) return { from, earlier: wayHere().slice(0, 2), steps: 1 };
  // A match's tabs are one place, which Back leaves as a whole.
  const steps = stepsBack(parent);
  return { from, steps: steps && steps + 1, parent };
}

addEventListener("click", (event) => {
  const anchor = event.target instanceof Element ? event.target.closest("a") : null;
  if (!anchor || event.defaultPrevented || event.ctrlKey || event.metaKey) return;
  const parent = document.querySelector("a.back")?.getAttribute("href") ?? "";
  const steps = anchor.classList.contains("back") ? stepsBack(parent) : 0;
  // A browser keeps only the last 50 steps or so, and ignores a request for more.
  if (steps > 0 && steps < history.length) {
    event.preventDefault();
    followed = undefined;
    history.go(-steps);
    return;
  }
  history.replaceState({ ...trail(), scrolled: scrollY }, "");
  followed = { to: anchor.hash, trail: parent ? trailThrough(anchor, parent) : { from: location.hash, steps: 1 } };
});

addEventListener("hashchange", () => {
  if (followed?.to === location.hash && !history.state) history.replaceState(followed.trail, "");
  followed = undefined;
});

history.scrollRestoration = "manual"; // the browser would try before the screen has loaded

/** Whether a form has just been saved. What came of it is at the top of the next screen. */
let saved = false;

/** Scrolls a screen that has just been drawn to where it was left, or else to its top. */
export function restoreScroll() {
  scrollTo(0, saved ? 0 : (trail().scrolled ?? 0));
  saved = false;
}

/** Changes this screen's address without loading it again, so that Back finds it as it is. @param {string} link */
export const noteAddress = (link) => history.replaceState(history.state, "", link);

/** Leaves a form that is finished with. @param {string} link */
export function returnTo(link) {
  saved = true;
  const steps = wayHere().indexOf(link) + 1;
  if (steps) history.go(-steps);
  else go(link, true);
}

/** Leaves a finished form for the next, which takes its place: Back leads where it did. @param {string} link */
export function moveOnTo(link) {
  saved = true;
  noteAddress(link);
  dispatchEvent(new Event("hashchange"));
}
