// The league's past imports, any of which can be taken back.

/** @import { PastImport, TakenBack } from "../../contract.js" */
/** @import { Child, Tag } from "../../core/dom.js" */
import { send } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { and, count, day, moment, problemOf } from "../../core/words.js";
import { list } from "../../sync/reads.js";
import { button } from "../../ui/controls.js";
import { actionButton } from "../../ui/form.js";
import { itemList, section } from "../../ui/frame.js";
import { matchCount } from "./matches.js";

/** @param {PastImport} past @returns {string} */
const contents = (past) => `${matchCount(past)} of ${and(past.games)}`;

/** @param {PastImport} past @returns {string} */
const played = ({ from, to }) => (from === to ? `Played on ${day(from)}` : `Played from ${day(from)} to ${day(to)}`);

export class PastImports {
  /** @type {PastImport[]} */
  items = [];
  /** The import that someone has asked to take back, and what would go. @type {TakenBack & {id: string} | undefined} */
  asked;
  notice = "";

  /** @param {string} path @param {(id: string) => void} gone is told of each import that has been taken back */
  constructor(path, gone) {
    this.path = path;
    this.gone = gone;
  }

  async load() {
    this.items = await list(this.path);
  }

  /** @param {PastImport} past */
  async ask(past) {
    this.notice = "";
    const loss = await this.#delete(past, "?dry_run=true&discard_changes=true");
    if (loss) this.asked = { ...loss, id: past.id };
    else this.#drop(past, "That import has been taken back already.");
  }

  /** Changes go only if they were in the warning. @param {PastImport} past @param {TakenBack} loss */
  async takeBack(past, loss) {
    try {
      await this.#delete(past, loss.changed > 0 ? "?discard_changes=true" : "");
    } catch (failure) {
      if (problemOf(failure)?.status !== 409) throw failure;
      return this.ask(past);
    }
    this.#drop(past, `Took back ${contents(past)}.`);
  }

  /**
   * @param {PastImport} past @param {string} settings
   * @returns {Promise<TakenBack | undefined>} nothing if it is gone, as after a lost answer or by another phone
   */
  async #delete(past, settings) {
    try {
      return await send("DELETE", `${this.path}/${past.id}${settings}`);
    } catch (failure) {
      if (problemOf(failure)?.status === 404) return undefined;
      throw failure;
    }
  }

  /** @param {PastImport} past @param {string} notice */
  #drop(past, notice) {
    this.items = this.items.filter(({ id }) => id !== past.id);
    this.asked = undefined;
    this.notice = notice;
    this.gone(past.id);
  }
}

/** @param {PastImports} imports @param {PastImport} past @param {TakenBack} loss @returns {Tag} */
function whatWillGo(imports, past, loss) {
  const { changed, players, warnings } = loss;
  const keep = () => {
    imports.asked = undefined;
  };
  return h(
    "div.notice.warn.stack",
    { key: "asked", role: "alert", mounted: (element) => element.scrollIntoView({ block: "nearest" }) },
    h("strong", {}, `This deletes ${matchCount(loss)} for good.`),
    changed > 0 && h("p", {}, `${count(changed, "of them was", "of them were")} changed here after the import.`),
    h("p", {}, players.length > 0 ? `Players who go too: ${and(players)}.` : "Every player stays."),
    warnings.map((warning) => h("p", {}, warning)),
    h(
      "div.buttons",
      {},
      button("Keep it", keep),
      actionButton(
        `Delete ${matchCount(loss)}${changed > 0 ? " and the changes" : ""}`,
        () => imports.takeBack(past, loss),
        { style: "danger", about: past.id },
      ),
    ),
  );
}

/** @param {PastImports} imports @returns {Child} */
export function pastImports(imports) {
  const { items, asked, notice } = imports;
  const row = (/** @type {PastImport} */ past) =>
    h(
      "li.as-read",
      { key: past.id },
      h(
        "div",
        {},
        h("strong", {}, contents(past)),
        h("p.hint", {}, played(past)),
        h("p.hint", {}, `Imported ${moment(past.at)} by ${past.key_label}`),
      ),
      asked?.id === past.id
        ? whatWillGo(imports, past, asked)
        : actionButton("Take it back…", () => imports.ask(past), { about: past.id }),
    );
  return (
    (items.length > 0 || notice) &&
    section("Past imports", h("div", { role: "status" }, notice && h("p.notice", {}, notice)), itemList(items.map(row)))
  );
}
