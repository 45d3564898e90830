// The part of the League screen that is different for a league that lives on this phone.

/** @import { Child } from "../../core/dom.js" */
/** @import { League } from "../../sync/session.js" */
import { hasServer } from "../../core/version.js";
import { go } from "../../core/view.js";
import { forgetLeague } from "../../sync/session.js";
import { hint } from "../../ui/controls.js";
import { actionButton } from "../../ui/form.js";
import { section } from "../../ui/frame.js";
import { backUpButton } from "./backup.js";

/** @param {League} league @param {Child} rename @returns {Child} */
export function keepingOnPhone(league, rename) {
  const remove = () => {
    forgetLeague(league.id);
    go("#/");
  };
  return section(
    "Keeping it",
    hint(
      "This league lives on this phone. Links, club nights, seasons, imports and publishing need a server. ",
      hasServer ? "It moves to your server when that is back." : "To move to one, restore a backup there.",
    ),
    backUpButton(league),
    hint(
      "It is safer on the home screen: add it from the browser's menu. On an iPhone, back up first, and restore that in the home-screen app.",
    ),
    rename,
    actionButton("Delete the league", remove, {
      style: "quiet.danger",
      question: `Delete "${league.name}" with all its matches, for good?`,
    }),
  );
}
