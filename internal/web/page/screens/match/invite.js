/** @import { Child } from "../../core/dom.js" */
/** @import { Route, View } from "../../types.js" */
import { h } from "../../core/dom.js";
import { moment } from "../../core/words.js";
import { openLeague } from "../../sync/session.js";
import { Codes } from "../../ui/codes.js";
import { hint } from "../../ui/controls.js";
import { actionButton } from "../../ui/form.js";
import { screen } from "../../ui/frame.js";

const purposes = [
  { role: "viewer", title: "To watch", label: "Link to watch", keyLabel: "Guest viewer" },
  { role: "scorer", title: "To help score", label: "Link to help score", keyLabel: "Guest scorer" },
];

/** Two codes for the people at the table. @param {Route} route @returns {Promise<View>} */
export async function inviteScreen({ params, signal }) {
  const league = await openLeague(params.league);
  const { match } = params;
  const subject = { path: `${league.path}/matches/${match}`, link: `${league.link}/m/${match}`, scope: { match } };
  const codes = new Codes(league, subject, purposes);
  await codes.open();
  codes.keepChecking(signal);
  return () =>
    screen(
      { title: "Share this match", above: league.name, back: codes.link },
      codes.unchecked && h("p.notice.warn", {}, "Kibitz could not be asked whether these codes still work."),
      purposes.map(({ title }, i) => h("div.panel.stack", {}, h("h2", {}, title), code(codes, i))),
      actionButton("Make new codes", () => codes.replace(), {
        style: "quiet",
        question: "All earlier codes for this match will stop working, for everyone who has used one. Go on?",
      }),
    );
}

/** @param {Codes} codes @param {number} i @returns {Child} */
function code(codes, i) {
  const key = codes.keys[i];
  if (!key) return h("p.notice.warn", {}, "This code has been withdrawn. Make new codes to share the match again.");
  return [codes.shareables[i](), hint(`It opens this match and no other, until ${moment(key.expires_at)}.`)];
}
