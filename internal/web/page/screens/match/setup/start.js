/** @import { Game, HouseRules, Match, NewLeagueWithKeys, Player } from "../../../contract.js" */
/** @import { Played } from "../../../games/names.js" */
/** @import { Child } from "../../../core/dom.js" */
/** @import { League } from "../../../sync/session.js" */
/** @import { Reply, Route, View } from "../../../types.js" */
/** @import { Offer } from "../../../ui/choices.js" */
/** @import { Field } from "../../../ui/field.js" */
/** @import { Lineup } from "./seatfields.js" */
/** @import { Setup, SetupRequest } from "./setupfields.js" */

import { Failure, send } from "../../../core/api.js";
import { h } from "../../../core/dom.js";
import { go } from "../../../core/view.js";
import { gameName, offeredAs, playedIn, sameName } from "../../../games/names.js";
import { picture } from "../../../games/pictures.js";
import { setupOf } from "../../../games/setups.js";
import { seating, sidesThatLeft } from "../../../games/sides.js";
import { ask } from "../../../sync/engine.js";
import { newLeagueName } from "../../../sync/leagues.js";
import { caughtUp, startMatch } from "../../../sync/matches.js";
import { asExpected, firstListing, ownMatches } from "../../../sync/matchlist.js";
import { makeOnPhone } from "../../../sync/phoneleague.js";
import { list, read } from "../../../sync/reads.js";
import { allGames, openLeague, signInAsOwner } from "../../../sync/session.js";
import { keep, load } from "../../../sync/storage.js";
import { choice } from "../../../ui/choices.js";
import { hint, text } from "../../../ui/controls.js";
import { Draft } from "../../../ui/draft.js";
import { field } from "../../../ui/field.js";
import { form, resumedNotice } from "../../../ui/form.js";
import { screen } from "../../../ui/frame.js";
import { learnLink } from "../../referee/learnlink.js";
import { lineupOf, locateSeat, seatFields, sidesOf } from "./seatfields.js";
import {
  chooseRules,
  dateFields,
  followSavedRules,
  mayReplaceRules,
  offerToFitSides,
  requestFor,
  ruleFields,
  rulesLike,
} from "./setupfields.js";

/**
 * A setup, and the league that was made for it, so that trying again makes no other.
 * @typedef {Lineup & Setup & {league?: string}} Start
 */

/** @param {Route} route @returns {Promise<View>} */
export async function startScreen(route) {
  const league = route.params.league ? await openLeague(route.params.league) : undefined;
  const title = route.query.has("like") ? "Rematch" : "New match";
  const startForm = await openStartForm(route, league);
  return () => screen({ title, above: league?.name, back: league?.link ?? "#/" }, startForm());
}

/** @param {Route} route @param {League} [league] @returns {Promise<View>} */
export async function openStartForm({ query }, league) {
  const like = query.get("like");
  /** @type {[Game[], Reply<"describeServer"> | undefined, Known]} */
  const [games, server, { players, saved, model, played }] = await Promise.all([
    allGames(),
    league ? undefined : /** @type {Promise<Reply<"describeServer">>} */ (read("/v1/server")).catch(() => undefined),
    league ? knownOf(league, like) : { players: [], saved: [], played: [] },
  ]);
  const gameOf = (/** @type {string | undefined} */ id) => games.find((game) => game.id === id);
  const modelGame = gameOf(model?.game);
  /** @param {Start} state @returns {Start} with today's saved rules, and no archived player */
  const upToDate = (state) => {
    const game = gameOf(state.game);
    if (game) followSavedRules(state, game, saved);
    state.names = state.names.map((name) => (players.some((p) => p.archived && p.name === name) ? "" : name));
    return state;
  };
  /** @type {Draft<Start>} */
  const draft = new Draft(`start:${league?.id}:${like}`, () =>
    league && model && modelGame ? upToDate(startLike(model, modelGame, [...saved, ...lastUsed(league.id)])) : blank(),
  );
  upToDate(draft.state);
  // The host key opens the whole server, so it is no part of the draft. With the server away, it can be left blank.
  const host = { key: "" };

  const chooseGame = (/** @type {string | undefined} */ id) => {
    const { state } = draft;
    const game = gameOf(id);
    if (!game || !mayReplaceRules(state)) return;
    state.game = id;
    chooseRules(state, game, saved, state.rules);
  };
  const submit = async () => {
    const game = gameOf(draft.state.game);
    if (!game) return;
    if (league) noteUsed(league.id, saved, draft.state);
    await start(draft, game, league, host.key);
  };
  return () => {
    const { state } = draft;
    const game = gameOf(state.game);
    const rules = game && ruleFields(state, game, saved, played);
    const namesItsGame = game && setupOf(game.id).anyGame;
    return [
      resumedNotice(draft),
      form(
        { state, action: "Start the match", submit, locate: locateSeat(state), changed: () => draft.keep() },
        gameChoice({ ...field(state, "game"), set: chooseGame }, games, Boolean(league)),
        game && learnLink({ game, sent: requestFor(state, game) }),
        namesItsGame && rules,
        seatFields(state, players),
        game && [offerToFitSides(state, sidesOf(state)), !namesItsGame && rules, dateFields(state)],
        server?.needs_host_key && text("This server's host key", field(host, "key"), { type: "password" }),
      ),
    ];
  };
}

/** @returns {Start} */
const blank = () => ({ names: ["", ""], teamSize: 1, rules: "", preset: "", options: {} });

/** @param {Match} match @param {Game} game @param {HouseRules[]} saved @returns {Start} for those who stayed to its end */
function startLike(match, game, saved) {
  const stayed = seating(match).filter((_, i) => !sidesThatLeft(match).includes(i + 1));
  return { ...lineupOf(game.id, stayed), ...rulesLike(match, game, saved) };
}

/**
 * A match holds its options, and not the name that they were saved under. So the phone notes the saved rules as
 * they were when it used them, to know them in that match after they have been edited.
 * @param {string} league @param {HouseRules[]} saved @param {Setup} setup
 */
function noteUsed(league, saved, setup) {
  keep(
    `used-rules:${league}`,
    saved.filter(({ id }) => id === setup.rules),
  );
}

/** @param {string} league @returns {HouseRules[]} */
const lastUsed = (league) => load(`used-rules:${league}`) ?? [];

/** @typedef {{players: Pick<Player, "id" | "name" | "archived">[], saved: HouseRules[], played: Played[], model?: Match}} Known */

/**
 * What a league offers for a new match, with the players and games of its unsent ones.
 * @param {League} league @param {string | null} like the id of a match to copy, in place of the latest
 * @returns {Promise<Known>}
 */
async function knownOf(league, like) {
  /** @type {[Known["players"], HouseRules[], Played[], Match[]]} */
  const [players, saved, played, own] = await Promise.all([
    /** @type {Promise<Player[]>} */ (list(`${league.path}/players`)),
    /** @type {Promise<HouseRules[]>} */ (list(`${league.path}/house-rules`)),
    playedIn(league),
    ownMatches(league),
  ]);
  for (const { game, preset, options, sides } of own) {
    for (const { id, name } of sides.flatMap((side) => side.players)) {
      if (!players.some((player) => sameName(player.name, name))) players.push({ id, name, archived: false });
    }
    const name = gameName(undefined, options);
    if (name && !played.some((each) => sameName(each.game_name, name))) {
      played.push(/** @type {Played} */ ({ game, game_name: name, preset, options }));
    }
  }
  const model = like
    ? (await caughtUp(`${league.path}/matches/${like}`)).match
    : asExpected(league, await firstListing(league, {}), own)[0];
  return { players, saved, played, model };
}

/**
 * A league knows its games, so it gets small tiles that leave the players in view. A newcomer reads what each game is.
 * @param {Field<string | undefined>} chosen @param {Game[]} games @param {boolean} known @returns {Child}
 */
export function gameChoice(chosen, games, known) {
  /** @type {Offer<string>[]} */
  const offers = games.map((game) => [
    game.id,
    [picture(game.id), h("span.about", {}, h("b", {}, offeredAs(game)), !known && h("small", {}, game.summary))],
  ]);
  return [
    choice("What are you playing?", chosen, offers, known ? "games.tiles" : "games.described"),
    known && hint(games.find(({ id }) => id === chosen.value)?.summary),
  ];
}

/** @param {Draft<Start>} draft @param {Game} game @param {League | undefined} league @param {string} hostKey */
async function start(draft, game, league, hostKey) {
  const { state } = draft;
  const body = { sides: sidesOf(state), ...requestFor(state, game) };
  state.league = league?.id ?? state.league ?? (await createLeague(game, body, hostKey));
  draft.keep();
  const id = await startMatch(league ?? (await openLeague(state.league)), { game: game.id, ...body });
  draft.forget();
  go(`#/l/${state.league}/m/${id}`, Boolean(league));
}

/**
 * Makes the league for a first match, once it is clear that the match can be played: on the phone, if no server answers.
 * @param {Game} game @param {SetupRequest & {sides: string[][]}} request @param {string} hostKey
 * @returns {Promise<string>} its id
 */
async function createLeague(game, { sides, preset, options }, hostKey) {
  const sizes = sides.map((side) => side.length);
  await ask("POST", `/v1/games/${game.id}/scores`, { sides: sizes, preset, options, entries: [] });
  /** @param {string} timezone @returns {Promise<NewLeagueWithKeys | {id: string}>} */
  const create = (timezone) => {
    const league = { name: newLeagueName(), timezone };
    /** @type {Promise<NewLeagueWithKeys>} */
    const asked = send("POST", "/v1/leagues", league, { Authorization: `Bearer ${hostKey}` });
    return asked.catch((error) => (error.retryable ? makeOnPhone("new-league", league) : Promise.reject(error)));
  };
  const created = await create(Intl.DateTimeFormat().resolvedOptions().timeZone || zoneByClock()).catch((error) => {
    const unknownZone = error instanceof Failure && error.problem.errors?.some((e) => e.pointer === "/timezone");
    if (!unknownZone) throw error;
    return create(zoneByClock());
  });
  if ("keys" in created) await signInAsOwner(created);
  return created.id;
}

/** The fixed zone nearest to the phone's clock. Such names count hours west, as the offset does. @returns {string} */
function zoneByClock() {
  const hours = Math.round(new Date().getTimezoneOffset() / 60);
  return hours ? `Etc/GMT${hours > 0 ? "+" : ""}${hours}` : "UTC";
}
