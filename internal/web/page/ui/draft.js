import { forget, keep, load } from "../sync/storage.js";

/**
 * The state of a form, kept on the phone so that leaving the screen loses nothing.
 * @template {object} S
 */
export class Draft {
  /**
   * @param {string} about what the form is about @param {() => S} blank makes the state of an untouched form
   * @param {(kept: S) => boolean} [fits] says whether what was kept is still about the same thing
   */
  constructor(about, blank, fits = () => true) {
    // A release that changes a form's fields changes this prefix, and has migrate.js forget the old one.
    this.name = `draft-2:${about}`;
    this.blank = blank;
    /** @type {S | undefined} */
    const found = load(this.name);
    const kept = found && fits(found) ? found : undefined;
    this.resumed = Boolean(kept);
    this.state = kept ?? blank();
  }

  keep() {
    keep(this.name, this.state);
  }

  forget() {
    forget(this.name);
  }

  startOver() {
    this.forget();
    this.resumed = false;
    this.state = this.blank();
  }
}
