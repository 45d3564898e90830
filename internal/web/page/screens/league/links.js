/** @import { Game, Key, Match } from "../../contract.js" */
/** @import { Tag } from "../../core/dom.js" */
/** @import { League } from "../../sync/session.js" */
/** @import { Offer } from "../../ui/choices.js" */
/** @import { IconName } from "../../ui/icons.js" */
/** @import { Reply, Route, View } from "../../types.js" */

import { isGone, send, unlessGone } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { go, update } from "../../core/view.js";
import { matchInWords, moment } from "../../core/words.js";
import { playedAs } from "../../games/names.js";
import { list } from "../../sync/reads.js";
import { allGames, may, reopenLeague } from "../../sync/session.js";
import { choice } from "../../ui/choices.js";
import { hint, scrollToIt, text } from "../../ui/controls.js";
import { field } from "../../ui/field.js";
import { actionButton, form } from "../../ui/form.js";
import { item, itemList, screen, section } from "../../ui/frame.js";
import { icon } from "../../ui/icons.js";
import { openShareable } from "../../ui/sharing.js";

/** @type {Record<string, {title: string, sign: IconName, about: string}>} */
const powers = {
  viewer: { title: "Can watch", sign: "eye", about: "Sees the scores and the standings." },
  scorer: { title: "Can score", sign: "pencil", about: "Also starts matches and enters scores." },
  owner: { title: "Can do anything", sign: "key", about: "Also makes links, and can delete the league." },
};

/** @type {Offer<string>[]} */
const powerOffers = Object.entries(powers).map(([role, { title, sign, about }]) => [
  role,
  [icon(sign), h("span.about", {}, h("strong", {}, title), h("small", {}, about))],
]);

/** The owner makes and revokes links to the whole league. @param {Route} route @returns {Promise<View>} */
export async function linksScreen({ params }) {
  let league = await reopenLeague(params.league);
  const path = `${league.path}/keys`;
  let [keys, games] = await Promise.all([/** @type {Promise<Key[]>} */ (list(path)), allGames()]);
  const matchNames = nameMatches(league, games, keys);
  /** @type {{id: string, view: View} | undefined} */
  let made;
  const state = { role: "viewer", label: "" };

  const submit = async () => {
    /** @type {Reply<"mintKey">} */
    const key = await send("POST", path, state);
    made = { id: key.id, view: openNewLink(league, key) };
    keys = [...keys, key];
  };
  const revoke = async (/** @type {Key} */ key) => {
    await send("DELETE", `${path}/${key.id}`).catch(unlessGone);
    keys = keys.filter((other) => other !== key);
    if (made?.id === key.id) made = undefined;
    if (!holds(league, key)) return;
    league = await reopenLeague(league.id).catch(() => ({ ...league, keys: [] }));
    if (!may(league, "owner")) go(league.link, true);
  };
  const row = (/** @type {Key} */ key) => keyItem(league, key, matchNames.get(key.match), () => revoke(key));
  return () =>
    screen(
      { title: "Links", above: league.name, back: `${league.link}/settings` },
      form(
        { state, action: "Make a link", submit },
        text("Who is it for?", field(state, "label"), { required: true, maxlength: 80 }),
        hint("The history shows this name beside their changes."),
        choice("They", field(state, "role"), powerOffers, "described"),
      ),
      made?.view(),
      section("Links that work", itemList(keys.map(row))),
    );
}

/** @param {League} league @param {Reply<"mintKey">} key @returns {View} */
function openNewLink(league, key) {
  const shareable = openShareable("The new link", league.link, key.key);
  return () =>
    h(
      "div.panel.stack",
      { key: key.id, mounted: scrollToIt },
      h("h2", {}, `Link for ${key.label}`),
      hint("It is shown only this once."),
      shareable(),
    );
}

/**
 * Starts finding out which match each key opens.
 * @param {League} league @param {Game[]} games @param {Key[]} keys
 * @returns {Map<string | undefined, string>} each match in words, by its id, as the answers come
 */
function nameMatches(league, games, keys) {
  const names = new Map();
  for (const id of new Set(keys.flatMap((key) => key.match ?? []))) {
    names.set(id, "one match");
    /** @type {Promise<Match>} */
    const asking = send("GET", `${league.path}/matches/${id}`);
    asking
      .then(
        (match) =>
          names.set(
            id,
            `${playedAs(
              games.find((game) => game.id === match.game),
              match,
            )}: ${matchInWords(match)}`,
          ),
        (error) => isGone(error) && names.set(id, "a deleted match"),
      )
      .then(update);
  }
  return names;
}

/** @param {League} league @param {Key} key @returns {boolean} */
const holds = (league, key) => league.keys.some((own) => own.id === key.id);

/** @param {League} league @param {Key} key @param {string | undefined} match @param {() => unknown} revoke @returns {Tag} */
function keyItem(league, key, match, revoke) {
  const staysOwner = may({ ...league, keys: league.keys.filter((own) => own.id !== key.id) }, "owner");
  const loss = staysOwner
    ? "Anyone who has only this link loses their way in, and so do the guests that it let into a match or a night."
    : "This phone has no other owner's link, so you will be locked out. Make and open a new one first.";
  return item({
    key: key.id,
    start: icon(powers[key.role].sign),
    title: key.label + (holds(league, key) ? " (this phone)" : ""),
    detail: [powers[key.role].title, match && ` ${match}`, key.expires_at && `, until ${moment(key.expires_at)}`],
    end: actionButton("Revoke", revoke, {
      about: key.id,
      style: "quiet.danger",
      question: `Revoke "${key.label}"? ${loss}`,
    }),
  });
}
