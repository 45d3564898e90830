// Changing a match that has started. The server tries the change first, so that its effect is seen before it counts.

/** @import { Match } from "../../../contract.js" */
/** @import { Child } from "../../../core/dom.js" */
/** @import { League } from "../../../sync/session.js" */
import { Failure, query, send } from "../../../core/api.js";
import { returnTo } from "../../../core/back.js";
import { h } from "../../../core/dom.js";
import { sideNames } from "../../../core/words.js";
import { heldUp, unsent } from "../../../sync/outbox.js";
import { takeSnapshot } from "../../../sync/snapshot.js";
import { randomId } from "../../../sync/storage.js";
import { scrollToIt } from "../../../ui/controls.js";
import { form } from "../../../ui/form.js";
import { effects } from "./effects.js";

/** @typedef {{body: object, exchange?: boolean}} Change an exchange is meant to move scores between players */
/** @typedef {Change & {after: number, effects: string[], key: string}} Tried */

/** @param {Match} match @returns {string} all that a form for changing it starts from */
const setupOf = ({ sides, preset, options, played_on, practice }) =>
  JSON.stringify([sides, preset, options, played_on, practice]);

/**
 * A form that changes a match.
 * @template {object} S
 */
export class Amendment {
  /** @param {League} league @param {Match} match @param {(match: Match) => S} blank makes the form's state */
  constructor(league, match, blank) {
    this.path = `${league.path}/matches/${match.id}`;
    this.link = `${league.link}/m/${match.id}`;
    this.match = match;
    this.blank = blank;
    this.state = blank(match);
    /** The change whose effects are on screen. @type {Tried | undefined} */
    this.tried = undefined;
    /** What another phone did meanwhile. */
    this.news = "";
    /** Whether the change is for the sake of a refused entry, and so cannot wait for it to count. */
    this.clearsTheWay = false;
    /** The form's `locate`, if it needs one. @type {((pointer: string) => string) | undefined} */
    this.locate = undefined;
  }

  /** @param {Change} change @param {{after: number, dry_run?: boolean}} guards @returns {string} */
  address({ exchange }, guards) {
    return this.path + query({ ...guards, keep_scores: !exchange, with_entries: true });
  }

  /** @returns {Promise<boolean>} whether the form still describes the match; if not, it starts again */
  async catchUp() {
    const shown = setupOf(this.match);
    this.match = await /** @type {Promise<Match>} */ (send("GET", `${this.path}?with_entries=true`));
    if (setupOf(this.match) === shown) return true;
    this.state = this.blank(this.match);
    this.news = "Someone else has just changed this match, so nothing was saved. This is how it stands.";
    return false;
  }

  /** Finds what a change would do, and saves it at once only if that is nothing to any score. @param {Change} change */
  async propose(change) {
    if (unsent(this.path).length && !(this.clearsTheWay && heldUp(this.path))) {
      throw new Error("This phone has entries for this match that have not counted yet. See to them first.");
    }
    this.tried = undefined;
    const asked = JSON.stringify(this.state);
    if (!(await this.catchUp())) return;
    const after = this.match.seq;
    /** @type {Match} */
    const changed = await send("PATCH", this.address(change, { after, dry_run: true }), change.body);
    if (JSON.stringify(this.state) !== asked) return; // it was edited while the answer was on its way
    const tried = { ...change, after, effects: effects(this.match, changed), key: randomId() };
    if (tried.effects.length || this.news) this.tried = tried;
    else await this.save(tried);
  }

  /** @param {Tried} tried */
  async save(tried) {
    const { after, body, key } = tried;
    const screen = location.hash;
    try {
      takeSnapshot(this.path, await send("PATCH", this.address(tried, { after }), body, { "Idempotency-Key": key }));
    } catch (error) {
      if (!(error instanceof Failure && error.problem.missed)) throw error;
      this.news = "The score has changed since you looked, so nothing was saved. Check it again.";
      return this.propose(tried);
    }
    if (location.hash === screen) returnTo(this.link);
  }

  /** @param {string} action @param {() => Change} change @param {...Child} fields @returns {Child} */
  form(action, change, ...fields) {
    const { state, tried } = this;
    const submit = () => {
      this.news = "";
      return this.propose(change());
    };
    const changed = () => {
      this.tried = undefined;
    };
    return [
      form(
        {
          state,
          action: tried ? undefined : action,
          submit,
          changed,
          names: sideNames(this.match),
          locate: this.locate,
        },
        fields,
      ),
      this.news && h("p.notice.warn", { role: "alert", mounted: scrollToIt }, this.news),
      tried && this.review(tried),
    ];
  }

  /** @param {Tried} tried @returns {Child} */
  review(tried) {
    const lines = tried.effects.length ? tried.effects : ["Nobody's total changes."];
    return h(
      "section",
      { key: tried.key, "aria-label": "What changes", mounted: scrollToIt },
      form(
        { state: tried, action: "Save this change", submit: () => this.save(tried) },
        h(
          "div.notice.warn.stack",
          { role: "alert" },
          lines.map((line) => h("p", {}, line)),
        ),
      ),
    );
  }
}
