/** @import { Entry } from "../../contract.js" */
/** @import { EntryForm } from "../../games/types.js" */
/** @import { Basis } from "../../sync/basis.js" */
/** @import { Child } from "../../core/dom.js" */
/** @import { Table } from "../../sync/livematch.js" */
/** @import { Unsent } from "../../sync/outbox.js" */
/** @import { Seat } from "../../sync/table.js" */
/** @import { Route, View } from "../../types.js" */

import { Failure } from "../../core/api.js";
import { moveOnTo, returnTo } from "../../core/back.js";
import { update } from "../../core/view.js";
import { formFor } from "../../games/index.js";
import { basisOf } from "../../sync/basis.js";
import { bodyOf, saySame } from "../../sync/entries.js";
import { LiveMatch } from "../../sync/livematch.js";
import { amend, briefly, current, discard, enqueue, heldUp, unsent } from "../../sync/outbox.js";
import { list } from "../../sync/reads.js";
import { renumber } from "../../sync/renumber.js";
import { may, openLeague } from "../../sync/session.js";
import { samePeople } from "../../sync/table.js";
import { button, hint, link } from "../../ui/controls.js";
import { Draft } from "../../ui/draft.js";
import { form, resumedNotice } from "../../ui/form.js";
import { screen } from "../../ui/frame.js";
import { Preview } from "./preview.js";
import { revisions } from "./undo.js";
import { removalOf, writeOf } from "./writes.js";

/** A form's state, with what it was begun under. @typedef {{draft: object, basis: Basis}} Kept */

/**
 * The form for a new entry, for correcting a stored one, or for fixing one that was refused. It is drawn from the
 * table as it was on opening, and what it saves is weighed against whatever has happened since.
 * @param {Route} route @returns {Promise<View>}
 */
export async function entryScreen({ params, query, signal }) {
  const live = await LiveMatch.open(await openLeague(params.league), params.match, signal);
  const seq = Number(params.seq) || undefined;
  if (seq) await live.catchUp();
  const refused = unsent(live.path).find((item) => item.id === params.unsent);
  // A refused write is first in its queue, so nothing unsent comes before it.
  const table = refused ? live.table([]) : live.table();
  const corrected = table.entries.find((entry) => seq && entry.seq === seq);
  const source = params.kind ? linked(params.kind, query) : (corrected ?? (refused && toFix(refused, table)));
  const spec = source && formFor(live.match.game, source.kind);
  if (!source || !spec) throw new Error("That entry is no longer in the match.");
  if (source.kind === "join" && may(live.league, "scorer")) fetchRoster(live, table);
  const night = query.get("for") === "night" && live.match.night;
  const back = night ? `${live.league.link}/n/${night}` : live.link;
  const above = night ? `Table ${live.match.table}` : live.league.name;
  const shown = basisOf(table, corrected);
  const kept = openDraft(spec, source, table, shown);
  const basis = () => ({ ...kept.state.basis, seats: shown.seats, options: shown.options });

  // The browser sees to the required fields, and the server checks the rest.
  const entry = () => /** @type {Entry} */ ({ kind: source.kind, ...spec.entry(kept.state.draft, table) });
  const isNew = !seq && !refused;
  const preview = new Preview(live, signal, {
    entry,
    seq: seq ?? refused?.seq,
    jumpsQueue: Boolean(refused),
    names: table.names,
    summary: spec.summary && ((forecast) => spec.summary?.(forecast, kept.state.draft, table)),
  });
  /** The state that was last edited. Start over makes another. @type {Kept | undefined} */
  let edited;
  const changed = () => {
    edited = kept.state;
    kept.keep();
    preview.edited();
  };
  const isUntouched = () => !kept.resumed && edited !== kept.state;

  /** @returns {Unsent} */
  const queue = () => {
    const { draft } = kept.state;
    const body = entry();
    const date = spec.playedOn?.(draft);
    const playedOn = date === table.match.played_on ? undefined : date;
    if (corrected) revisions.set(live.path, { was: corrected, now: body, basis: shown });
    else revisions.delete(live.path);
    if (!refused) return enqueue({ ...writeOf(live, body, basis(), seq), playedOn });
    const item = current(refused);
    if (!item || item.unanswered)
      throw new Error("This has been sent or discarded meanwhile. Go back to see the score.");
    amend(item, { body, playedOn, basis: { ...item.basis, seats: shown.seats } });
    return item;
  };
  const submit = async () => {
    // One form's Save comes up where the last one's was, so an impatient second tap must not save it blank.
    if (isNew && spec.next && isUntouched())
      return preview.warn("Nothing is filled in yet. For no score, enter a total of 0.");
    const item = queue();
    preview.rest();
    kept.forget();
    const problem = await briefly(item);
    if (signal.aborted) return;
    // If the match has changed, this form may lack what is needed. The scoreboard offers one that does not.
    if (problem?.status === 422 && live.table().names.length <= table.names.length + Number(source.kind === "join")) {
      kept.keep();
      preview.brokenRule = problem.rule;
      if (!refused) discard(item);
      throw new Failure(problem);
    }
    // A write that needs an answer is asked about on the scoreboard.
    await leave(isNew && !heldUp(live.path) ? spec.next?.(kept.state.draft, live.table()) : undefined);
  };
  const leave = (/** @type {string | undefined} */ next = undefined) => {
    if (next) moveOnTo(next);
    else returnTo(heldUp(live.path) ? live.link : back);
    // The form stays busy until it is gone, so that a second tap cannot save it again.
    return new Promise((resolve) => signal.addEventListener("abort", resolve));
  };
  let removed = false;
  const remove = () => {
    if (!corrected || removed) return;
    removed = true;
    enqueue(removalOf(live, corrected, shown));
    revisions.set(live.path, { was: corrected, basis: { ...shown, seats: live.table().seats, ahead: true } });
    kept.forget();
    leave();
  };
  return () =>
    screen(
      { title: spec.title(kept.state.draft, table), above: seq ? "Correction" : above, back },
      resumedNotice(kept),
      form(
        {
          state: kept.state,
          action: spec.action?.(kept.state.draft, table) ?? "Save",
          summary: [
            preview.view(),
            spec.changeableRule && spec.changeableRule === preview.brokenRule && offerToChange(table),
            spec.keys?.(kept.state.draft, table),
          ],
          submit,
          changed,
          names: table.names,
          style: "entry",
        },
        spec.fields(kept.state.draft, table),
      ),
      seq && button("Remove this entry", remove, "danger"),
    );
}

/** The form is kept meanwhile, and is opened again under the new rule. @param {Table} table @returns {Child} */
const offerToChange = (table) =>
  table.mayChangeSetup
    ? link("Not how you play? Change the rule", `${table.link}/setup?for=${encodeURIComponent(location.hash)}`)
    : hint("Not how you play? Anyone with the league's link can change this rule.");

/** The form does not wait for this, since a name can be typed. @param {LiveMatch} live @param {Table} table */
async function fetchRoster(live, table) {
  table.roster = await list(`${live.league.path}/players`).catch(() => []);
  update();
}

/** The part of a new entry that its link gives. @param {string} kind @param {URLSearchParams} query @returns {Entry} */
function linked(kind, query) {
  const given = ["side", "round"].filter((name) => Number(query.get(name)));
  return /** @type {Entry} */ ({ kind, ...Object.fromEntries(given.map((name) => [name, Number(query.get(name))])) });
}

/** @param {Unsent} item @param {Table} table @returns {Entry} */
function toFix(item, table) {
  const entry = /** @type {Entry} */ (item.body);
  return renumber(entry, item.basis.seats ?? table.seats, table.seats) ?? entry;
}

const aboutThisForm = () => location.hash.replace(/[?&]round=\d+$/, "");

/**
 * Takes up what was typed before, but only if it is about the same round, people and entry.
 * @param {EntryForm<Entry, object>} spec @param {Entry} source @param {Table} table @param {Basis} shown
 * @returns {Draft<Kept>}
 */
function openDraft(spec, source, table, shown) {
  const { kind: _kind, ...given } = bodyOf(source);
  const blank = () => spec.open(given, table);
  const roundOf = (/** @type {object} */ draft) => ("round" in draft ? draft.round : undefined);
  const areSeated = (/** @type {Seat[]} */ seats) =>
    seats.length === table.seats.length && table.seats.every((seat, i) => samePeople(seat, seats[i]));
  const fits = (/** @type {Kept} */ { draft, basis }) => {
    if (roundOf(draft) !== roundOf(blank())) return false;
    return areSeated(basis.seats ?? []) && saySame(basis.replaces, shown.replaces);
  };
  return new Draft(aboutThisForm(), () => /** @type {Kept} */ ({ basis: shown, draft: blank() }), fits);
}
