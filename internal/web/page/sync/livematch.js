/** @import { LiveNight } from "./livenight.js" */
/** @import { League } from "./session.js" */
/** @import { Snapshot } from "./snapshot.js" */
/** @import { Source } from "./stream.js" */

import { nightAsKnown, tablesOf } from "./livenight.js";
import { isPlayerAt } from "./me.js";
import { heldUp, outbox, unsent } from "./outbox.js";
import { may } from "./session.js";
import { fetchSnapshot, snapshotOf, snapshots, takeSnapshot } from "./snapshot.js";
import { Followed, pause } from "./stream.js";
import { tableOf } from "./table.js";

/** @typedef {import("./table.js").Table} Table */

/** A match that is kept up to date. It fires "change". */
export class LiveMatch extends Followed {
  /** @param {League} league @param {string} id of a match that the phone has a snapshot of */
  constructor(league, id) {
    super();
    this.league = league;
    this.path = `${league.path}/matches/${id}`;
    this.link = `${league.link}/m/${id}`;
    /** On a player's phone, the night that this is a table of. @type {LiveNight | undefined} */
    this.tonight = undefined;
  }

  /** @param {League} league @param {string} id @param {AbortSignal} signal ends the updates @returns {Promise<LiveMatch>} */
  static async open(league, id, signal) {
    const path = `${league.path}/matches/${id}`;
    const { night } = snapshotOf(path) ?? (await fetchSnapshot(path));
    const live = new LiveMatch(league, id);
    if (isPlayerAt(league, night)) live.tonight = await nightAsKnown(league, night).catch(() => undefined);
    for (const news of [outbox, snapshots]) news.addEventListener("change", () => live.changed(), { signal });
    if (live.tonight) live.followThrough(live.tonight, signal);
    else live.follow(() => live.source(), signal);
    return live;
  }

  /** A night's code scores nothing once the night is closed. @returns {boolean} */
  get mayScore() {
    const { id, night } = this.match;
    return may(this.league, "scorer", id, this.tonight?.night.closed ? undefined : night);
  }

  /** @returns {Snapshot} */
  get match() {
    return /** @type {Snapshot} */ (snapshotOf(this.path));
  }

  /** The match with this phone's unsent entries in it, for knowing what comes next. @returns {Table} */
  table(waiting = unsent(this.path)) {
    // A correction or an undo that is held up has not happened, and may never.
    const held = heldUp(this.path);
    const expected = waiting.filter((item) => !item.seq || item.id !== held?.id);
    return {
      ...tableOf(this.match, expected),
      link: this.link,
      path: this.path,
      mayChangeSetup: may(this.league, "scorer"),
    };
  }

  /** Asks for the match as it stands, and waits a moment for it. */
  async catchUp() {
    const moment = new Promise((resolve) => setTimeout(resolve, 1500));
    await Promise.race([moment, fetchSnapshot(this.path).catch(() => undefined)]);
  }

  /**
   * Follows the night's stream in place of the match's, so that one stream tells of scores and of the next seating.
   * @param {LiveNight} tonight @param {AbortSignal} signal
   */
  async followThrough(tonight, signal) {
    let fetching = false;
    let hasFetched = false; // since the stream was last lost
    const isBehind = () => {
      const seq = tablesOf(tonight.night).find((table) => table.match === this.match.id)?.seq;
      return !hasFetched || seq === undefined || seq > this.match.seq;
    };
    const isWanted = () => tonight.connection === "live" && !signal.aborted && !this.shutOut;
    const hear = async () => {
      if (tonight.connection === "offline") {
        hasFetched = false;
        this.lost(undefined);
      }
      if (fetching) return;
      fetching = true;
      while (isWanted() && isBehind()) {
        const before = this.match.seq;
        const wasFirst = !hasFetched;
        hasFetched = await this.fetchAgain();
        if (!hasFetched || (!wasFirst && this.match.seq === before)) await pause(2000, signal);
      }
      fetching = false;
      if (isWanted()) this.connection = "live";
      this.changed();
    };
    tonight.addEventListener("change", hear, { signal });
    await tonight.follow(() => tonight.source(), signal);
    if (signal.aborted) return;
    // The night has gone, or its key has. The match may still be open to this phone.
    tonight.removeEventListener("change", hear);
    this.follow(() => this.source(), signal);
  }

  /** @returns {Promise<boolean>} whether it worked */
  async fetchAgain() {
    try {
      await fetchSnapshot(this.path);
      return true;
    } catch (error) {
      this.lost(error);
      return false;
    }
  }

  /** @returns {Source} */
  source() {
    const whenAsked = snapshotOf(this.path);
    return {
      address: `${this.path}/stream?with_entries=true`,
      // Only the first event answers the request.
      hear: (match, isFirst) => takeSnapshot(this.path, match, isFirst ? whenAsked : undefined),
    };
  }
}
