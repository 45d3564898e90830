/** @import { Fields, Route, Ruling } from "../types.js" */
/** @import { ChosenTable } from "./table.js" */
import { pages } from "../games/index.js";
import { list, send } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { load } from "../lib/storage.js";
import { moment, sideNames } from "../lib/words.js";
import { choice, link, select, sides, stepper } from "../ui/controls.js";
import { form } from "../ui/form.js";
import { screen, section } from "../ui/frame.js";
import { rulingCard } from "../ui/ruling.js";
import { chosenTable } from "./table.js";

/** The questions whose answer, in a match, depends on who is asking. */
const personal = ["opening", "pickup", "go_out", "place", "cast", "gavel"];

/** @param {Route} route @returns {Promise<HTMLElement>} */
export async function refereeScreen(route) {
  const table = await chosenTable(route);
  const { game, match } = table;
  const names = match ? sideNames(match) : [];
  const draft = `draft:referee:${table.path}:${table.name}`;
  /** @type {Fields} */
  const state = load(draft) ?? { facts: {} };
  const answer = h("div.answer", { "aria-live": "polite" });
  const earlier = h("div");
  const ask = async () => {
    const { side, ...typed } = state.facts[state.question];
    const facts = Object.entries(pages[game.id].facts?.(typed) ?? typed).filter(([, value]) => value !== "");
    fill(answer, null);
    fill(
      answer,
      rulingCard(
        await send("POST", `${table.path}/rulings`, {
          question: state.question,
          side,
          ...table.sent,
          ...Object.fromEntries(facts),
        }),
        names,
        game,
      ),
    );
    answer.scrollIntoView({ block: "start" });
    showEarlier(earlier, table, names);
  };
  const fields = () => {
    const picker = select(
      "Question",
      state,
      "question",
      game.questions.map((q) => [q.name, q.title]),
    );
    state.facts[state.question] ??= {};
    const facts = state.facts[state.question];
    if (state.question === "setup") return [picker, !match && stepper("Players", facts, "players", 2)];
    return [
      picker,
      match && personal.includes(state.question) && choice("Who is asking?", facts, "side", sides(names)),
      pages[game.id].questions[state.question](facts, table.options, match),
    ];
  };
  showEarlier(earlier, table, names);
  return screen(
    { title: "Referee", ...table.frame },
    table.picker,
    form({ state, draft, fields, action: "Ask the referee", submit: ask, changed: () => fill(answer, null) }),
    answer,
    earlier,
    !match && link("Read the rules", location.hash.split("?")[0].replace(/referee$/, "rules"), "quiet"),
  );
}

/** @param {HTMLElement} place @param {ChosenTable} table @param {string[]} names */
async function showEarlier(place, { match, path, game }, names) {
  /** @type {(Ruling & {question: string, at: string})[]} */
  const kept = match ? await list(`${path}/rulings`).catch(() => []) : [];
  const title = (/** @type {string} */ name) => game.questions.find((q) => q.name === name)?.title;
  fill(
    place,
    kept.length > 0 &&
      section(
        "Ruled in this match",
        kept
          .reverse()
          .map((ruling) =>
            h(
              "details.folded",
              {},
              h("summary", {}, title(ruling.question), " ", h("span.hint", {}, moment(ruling.at))),
              rulingCard(ruling, names, game),
            ),
          ),
      ),
  );
}
