/** @import { Fields, Route } from "../types.js" */
import { send } from "../lib/api.js";
import { go } from "../lib/dom.js";
import { allGames, openLeague } from "../lib/session.js";
import { byId, hint, number, repeated, select, text, toggle } from "../ui/controls.js";
import { actionButton, form } from "../ui/form.js";
import { screen } from "../ui/frame.js";
import { measures } from "./standings.js";

/** @param {Route} route @returns {Promise<HTMLElement>} */
export async function seasonScreen({ params }) {
  const league = await openLeague(params.league);
  const path = `${league.path}/seasons`;
  const [games, saved] = await Promise.all([
    allGames(),
    params.season === "new" ? undefined : send("GET", `${path}/${params.season}`),
  ]);
  const year = new Date().getFullYear();
  /** @type {Fields} */
  const state = structuredClone(saved) ?? {
    name: String(year),
    from: `${year}-01-01`,
    to: `${year}-12-31`,
    tie_breaks: ["points"],
  };
  const fields = () => [
    text("Name", state, "name", { required: true, maxlength: 80 }),
    text("First day", state, "from", { type: "date", required: true }),
    text("Last day", state, "to", { type: "date", required: true }),
    select("Game", state, "game", [["", "All games"], ...byId(games)]),
    select("Rank by", state, "rank_by", Object.entries(measures)),
    repeated(
      "tie-break",
      state,
      "tie_breaks",
      () => "points",
      (list, at, n) => select(`Tie-break ${n}`, list, at, Object.entries(measures)),
      0,
    ),
    hint("Total and average need a season of one game."),
    number("Count only each player's best matches", state, "best_of", { placeholder: "All of them" }),
    number("Matches needed to be ranked", state, "min_matches", { placeholder: "0" }),
    saved && toggle("Closed: its matches cannot be changed", state, "closed"),
  ];
  const submit = async () => {
    const { id: _id, ...given } = state;
    const blank = saved ? null : undefined; // in a change, null clears
    const body = {
      ...given,
      game: given.game || blank,
      best_of: given.best_of || blank,
      min_matches: given.min_matches || blank,
    };
    const season = await (saved ? send("PATCH", `${path}/${saved.id}`, body) : send("POST", path, body));
    go(`${league.link}/standings?season=${season.id}`, true);
  };
  const remove = async () => {
    await send("DELETE", `${path}/${params.season}`);
    go(`${league.link}/settings`, true);
  };
  return screen(
    { title: saved ? "Season settings" : "New season", above: league.name, back: `${league.link}/standings` },
    form({ state, fields, action: "Save", submit }),
    saved &&
      actionButton("Delete this season", remove, {
        style: "danger",
        question: `Delete the season "${saved.name}"? Its matches stay.`,
      }),
  );
}
