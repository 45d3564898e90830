/** @import { Entry, Fields, Route, Unsent } from "../types.js" */
import { formFor } from "../games/index.js";
import { read } from "../lib/api.js";
import { go } from "../lib/dom.js";
import { LiveMatch } from "../lib/live.js";
import { amend, briefly, discard, enqueue, unsent } from "../lib/outbox.js";
import { openLeague } from "../lib/session.js";
import { forget, keep, load } from "../lib/storage.js";
import { withNames } from "../lib/words.js";
import { button } from "../ui/controls.js";
import { form } from "../ui/form.js";
import { screen } from "../ui/frame.js";
import { writeOf } from "./unsent.js";

/** The form for a new entry, for correcting a stored one, or for fixing one that was refused. @param {Route} route @returns {Promise<HTMLElement>} */
export async function entryScreen({ params, query, signal }) {
  const live = await LiveMatch.open(await openLeague(params.league), params.match, signal);
  const refused = unsent(live.path).find((item) => item.id === params.unsent);
  const seq = Number(params.seq) || undefined;
  const source = params.kind
    ? { kind: params.kind, side: Number(query.get("side")) || undefined }
    : (refused?.body ?? (await stored(live, seq)));
  const spec = source && formFor(live.match.game, source.kind);
  if (!source || !spec) throw new Error("That entry is no longer in the match.");
  const { kind, seq: _seq, idempotency_key: _key, ...given } = /** @type {Entry} */ (source);
  const table = live.table();
  const name = `draft:${location.hash}`;
  /** @type {Fields | undefined} */
  const resumed = load(name);
  const state = resumed ?? { seen: live.match.seq, draft: spec.open(given, table) };

  /** @param {Entry} body @returns {Unsent} */
  const queue = (body) => {
    const playedOn = state.draft.played_on === live.match.played_on ? undefined : state.draft.played_on;
    if (!refused) return enqueue({ ...writeOf(live, body, state.seen, seq), playedOn });
    amend(refused, { body, playedOn });
    return refused;
  };
  const submit = async () => {
    const item = queue({ kind, ...spec.entry(state.draft, table) });
    forget(name);
    const problem = await briefly(item);
    if (problem?.status === 422) {
      keep(name, state);
      if (!refused) discard(item);
      throw new Error(withNames(problem.detail, table.names));
    }
    if (!signal.aborted) go(live.link, true);
  };
  const remove = () => {
    enqueue({ match: live.path, method: "DELETE", seq, body: source, after: state.seen });
    forget(name);
    go(live.link, true);
  };
  return screen(
    { title: spec.title(state.draft, table), above: seq ? "Correction" : live.league.name, back: live.link },
    form({
      state,
      draft: name,
      resumed: Boolean(resumed),
      fields: () => spec.fields(state.draft, table),
      action: "Save",
      submit,
    }),
    seq && button("Remove this entry", remove, "danger"),
  );
}

/** An entry as it stands now, which may be newer than this phone's copy. @param {LiveMatch} live @param {number} [seq] @returns {Promise<Entry | undefined>} */
async function stored(live, seq) {
  live.stored = (await read(`${live.path}/entries`)).items;
  return live.table().entries.find((entry) => seq && entry.seq === seq);
}
