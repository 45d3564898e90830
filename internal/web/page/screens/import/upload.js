// One file on its way in: what has been said about it, how the server reads it so, and storing just that.

/** @import { Problem } from "../../contract.js" */
/** @import { Reply } from "../../types.js" */
/** @import { GameChoice } from "./game.js" */
/** @import { Source } from "./source.js" */
import { Failure, query, send } from "../../core/api.js";
import { update } from "../../core/view.js";
import { messageOf, problemOf } from "../../core/words.js";
import { randomId } from "../../sync/storage.js";
import { checkUnchanged } from "./source.js";

/** @typedef {Reply<"importScores">} Plan */
/** @typedef {Plan["columns"][number]} Column */
/** @typedef {{about: string, text: string}} Question `about` is a parameter, or "columns/2" */
/** @typedef {{rows?: string, running?: boolean, date_order?: string, year?: number, date?: string}} Answers */

/**
 * A dry run.
 * @typedef {object} Trial
 * @property {string} settings the query that it was made from, and the only one that it may be stored with
 * @property {string} key the idempotency key for storing it
 * @property {Plan} [plan]
 * @property {Question[]} questions
 * @property {unknown} [failure] what went wrong, if it is no question
 */

/** Long enough for the next key of a name that is being typed. */
const pauseMs = 200;

/** @param {Problem} problem @returns {Question[]} */
function questionsIn(problem) {
  const { errors = [] } = problem;
  if (errors.length === 0) return [{ about: "", text: messageOf(problem) }];
  return errors.map(({ pointer, detail, phrase }) => ({
    about: pointer.slice(1),
    text: messageOf(!phrase && errors.length === 1 ? problem : { detail, phrase }),
  }));
}

export class Upload {
  /** @type {Answers} */
  answers = {};
  /** @type {string | undefined} */
  sheet;
  /** @type {string[]} */
  sheets = [];
  /** The roles that were picked, by column. @type {Map<number, string>} */
  picked = new Map();
  /** The columns with the roles that Kibitz proposes. @type {Column[]} */
  proposed = [];
  /** What it asked along with them. @type {Question[]} */
  doubts = [];
  /** @type {string[][]} */
  top = [];
  /** All that it has asked about, so that a control stays once it is answered. @type {Set<string>} */
  raised = new Set();
  /** @type {Trial | undefined} */
  trial;
  /** A request to store it is under way, or got no answer. Other settings could then store the file twice. */
  locked = false;
  /** @type {Plan | undefined} */
  stored;
  #runs = 0;

  /** @param {string} path @param {Source} source @param {GameChoice} game */
  constructor(path, source, game) {
    this.path = path;
    this.source = source;
    this.game = game;
  }

  /** The columns in question that have been given no role yet. @returns {number[]} */
  get undecided() {
    const inDoubt = (/** @type {number} */ i) => this.doubts.some(({ about }) => about === `columns/${i}`);
    return [...this.proposed.keys()].filter((i) => inDoubt(i) && !this.picked.has(i));
  }

  /** @returns {string[]} */
  get roles() {
    return this.proposed.map(({ role }, i) => this.picked.get(i) ?? role);
  }

  /** Sending roles settles every column, so none are sent while one is still in question. */
  get sendsRoles() {
    return this.picked.size > 0 && this.undecided.length === 0;
  }

  get settings() {
    const columns = this.sendsRoles ? this.roles.join(",") : undefined;
    return query({ ...this.game.sent, ...this.answers, sheet: this.sheet, columns });
  }

  /** The last dry run, if nothing has been changed since. */
  get current() {
    return this.trial?.settings === this.settings ? this.trial : undefined;
  }

  /** Another sheet is another table, so nothing that was said of this one holds. @param {string | undefined} name */
  chooseSheet(name) {
    this.sheet = name;
    this.answers = {};
    this.picked.clear();
    this.raised.clear();
    this.proposed = [];
    this.doubts = [];
    this.trial = undefined;
  }

  /** Takes over what was said of an earlier file, if this is that file with some cells corrected. @param {Upload} earlier */
  inherit(earlier) {
    const shape = (/** @type {Upload} */ { source, sheet, proposed }) =>
      JSON.stringify([source.file.name, sheet, proposed.map(({ heading }) => heading)]);
    if (earlier.stored || shape(earlier) !== shape(this)) return;
    this.answers = { ...earlier.answers, ...this.answers };
    this.picked = new Map([...earlier.picked, ...this.picked]);
    this.raised = new Set([...earlier.raised, ...this.raised]);
  }

  /** Makes a dry run with the settings as they are. An answer that a later run has overtaken is dropped. */
  async refresh() {
    const run = ++this.#runs;
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
    while (run === this.#runs && !this.current) {
      const { settings, sendsRoles } = this;
      const { reading, ...outcome } = await this.#dryRun(settings);
      if (run !== this.#runs) return;
      this.trial = { settings, key: randomId(), ...outcome };
      for (const { about } of outcome.questions) this.raised.add(about);
      for (const { parameter } of outcome.plan?.doubts ?? []) this.raised.add(parameter);
      if (reading?.sheets?.length) this.sheets = reading.sheets;
      if (reading?.columns && !sendsRoles) {
        this.proposed = reading.columns;
        this.top = reading.top ?? [];
        this.doubts = outcome.questions;
      }
      update();
    }
  }

  /** What an import that is gone had stored is new again. @param {string} id */
  async takenBack(id) {
    if (this.stored?.id === id) this.stored = undefined;
    if (!this.stored && !this.locked) await this.retry();
  }

  /** For when the league has changed, or the last run got no answer. */
  retry() {
    this.trial = undefined;
    return this.refresh();
  }

  /**
   * @param {string} settings
   * @returns {Promise<Omit<Trial, "settings" | "key"> & {reading?: Pick<Problem, "columns" | "top" | "sheets">}>}
   */
  async #dryRun(settings) {
    try {
      await checkUnchanged(this.source);
      /** @type {Plan} */
      const plan = await send("POST", `${this.path}${settings}${settings ? "&" : "?"}dry_run=true`, this.source.copy);
      return { plan, reading: plan, questions: [] };
    } catch (failure) {
      const problem = problemOf(failure);
      return problem?.status === 422
        ? { reading: problem, questions: questionsIn(problem) }
        : { failure, questions: [] };
    }
  }

  /** @param {Trial} trial the one that was on screen */
  async store(trial) {
    if (trial !== this.current || this.stored) return;
    const isRetry = this.locked;
    this.locked = true;
    try {
      if (!isRetry) await checkUnchanged(this.source);
      this.stored = await send("POST", this.path + trial.settings, this.source.copy, { "Idempotency-Key": trial.key });
      this.locked = false;
    } catch (failure) {
      this.locked = failure instanceof Failure && failure.retryable;
      if (!this.locked) throw failure;
      throw new Error(`${messageOf(failure)} The matches may be in already: trying again stores them only once.`, {
        cause: failure,
      });
    }
  }
}
