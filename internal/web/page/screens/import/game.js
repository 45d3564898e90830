// Which game a sheet is of, and by whose rules.

/** @import { Game, HouseRules } from "../../contract.js" */
/** @import { Child } from "../../core/dom.js" */
/** @import { Reply } from "../../types.js" */
/** @import { Offer } from "../../ui/choices.js" */
import { setupOf } from "../../games/setups.js";
import { byId, select } from "../../ui/choices.js";
import { text } from "../../ui/controls.js";
import { field } from "../../ui/field.js";

/** @typedef {{game?: string, game_name?: string, preset?: string, house_rules?: string, low_wins?: boolean}} Sent */
/** @typedef {{id: string, name: string, sent: Sent}} Rules */
/** @typedef {Rules & {rules?: Rules[], unnamed?: boolean}} Entry one of the menu of games */
/** @typedef {Reply<"listPadGames">["items"][number]} PadGame */

/** @param {Game} game @param {HouseRules[]} saved @returns {Rules[]} */
const savedFor = (game, saved) =>
  saved
    .filter((rules) => rules.game === game.id)
    .map(({ id, name }) => ({ id, name, sent: { game: game.id, house_rules: id } }));

/** @param {Game} game @param {HouseRules[]} saved @returns {Entry} */
function withItsRules(game, saved) {
  // The first preset is left unsaid, so that Kibitz's own results can show that low scores won.
  const presets = game.presets.map(({ name, title }, i) => ({
    id: name,
    name: title,
    sent: { preset: i > 0 ? name : undefined },
  }));
  return { id: game.id, name: game.name, sent: { game: game.id }, rules: [...presets, ...savedFor(game, saved)] };
}

/** @param {Game} pad @param {HouseRules[]} saved @param {PadGame[]} played @returns {Entry[]} */
function onThePad(pad, saved, played) {
  const game = pad.id;
  // The name brings the rules that it was last played by. A low_wins would hold for every game in the file.
  const earlier = played.map(({ game_name }) => ({
    id: `played ${game_name}`,
    name: game_name,
    sent: { game, game_name },
  }));
  const presets = pad.presets
    .slice(1)
    .filter(({ title }) => !earlier.some(({ name }) => name.toLowerCase() === title.toLowerCase()))
    .map(({ name, title }) => ({ id: `preset ${name}`, name: title, sent: { game, preset: name } }));
  const own = savedFor(pad, saved).map((rules) => ({ ...rules, name: `${rules.name} (house rules)` }));
  return [...earlier, ...own, ...presets, { id: game, name: "Another game", sent: { game }, unnamed: true }];
}

export class GameChoice {
  id = "";
  rules = "";
  name = "";
  /** Set only where someone has chosen it. @type {boolean | undefined} */
  lowWins;

  /** @param {Game[]} games @param {HouseRules[]} saved @param {PadGame[]} played */
  constructor(games, saved, played) {
    /** @type {Entry[]} */
    this.menu = games.flatMap((game) =>
      setupOf(game.id).anyGame ? onThePad(game, saved, played) : withItsRules(game, saved),
    );
  }

  get entry() {
    return this.menu.find(({ id }) => id === this.id);
  }

  get lacksName() {
    return Boolean(this.entry?.unnamed) && !this.name.trim();
  }

  /** @returns {Sent} */
  get sent() {
    const { entry } = this;
    const sent = { ...entry?.sent, ...entry?.rules?.find(({ id }) => id === this.rules)?.sent };
    if (entry?.unnamed) sent.game_name = this.name.trim();
    return { ...sent, low_wins: this.lowWins };
  }

  /** @param {string} id */
  choose(id) {
    this.id = id;
    this.chooseRules(this.entry?.rules?.[0].id ?? "");
  }

  /** Rules say which way wins, so they replace an earlier answer. @param {string} id */
  chooseRules(id) {
    this.rules = id;
    this.lowWins = undefined;
  }
}

/** @param {GameChoice} game @param {boolean} inFile whether a column names the games @returns {Child} */
export function gameFields(game, inFile) {
  const { rules = [], unnamed } = game.entry ?? {};
  /** @type {Offer<string>} */
  const unchosen = ["", inFile ? "As the file says" : "Choose…"];
  return [
    select("Game", { ...field(game, "id"), set: (id = "") => game.choose(id) }, [unchosen, ...byId(game.menu)]),
    unnamed && text("Its name", field(game, "name"), { maxlength: 60 }),
    rules.length > 1 &&
      select("Rules", { ...field(game, "rules"), set: (id = "") => game.chooseRules(id) }, byId(rules)),
  ];
}
