// Keeping safe a league that lives on this phone.

/** @import { Child } from "../../core/dom.js" */
/** @import { League } from "../../sync/session.js" */
/** @import { View } from "../../types.js" */
import { h } from "../../core/dom.js";
import { count } from "../../core/words.js";
import { heldBack, moveToServer } from "../../sync/moving.js";
import { exportOf, notBackedUp } from "../../sync/phoneleague.js";
import { keep } from "../../sync/storage.js";
import { text } from "../../ui/controls.js";
import { field } from "../../ui/field.js";
import { saveFile } from "../../ui/files.js";
import { actionButton, form } from "../../ui/form.js";

/** @param {League} league @returns {Child} */
export const backUpButton = ({ id, name }) =>
  actionButton("Back up", async () => {
    const now = new Date();
    const file = new Blob([exportOf(id)], { type: "application/json" });
    await saveFile(`${name} ${now.toLocaleDateString("sv")}.json`, file);
    keep(`backed-up:${id}`, +now);
  });

/** Asks for a backup once there is something to lose, and for the host key if the server wants it. @param {League} league @returns {View} */
export function openReminders(league) {
  const state = { key: "" };
  const submit = () => moveToServer(league.id, state.key);
  return () => {
    const atRisk = notBackedUp(league.id);
    const why = heldBack.get(league.id);
    return [
      atRisk > 0 &&
        h(
          "div.notice.stack.no-print",
          {},
          `${count(atRisk, "finished match is", "finished matches are")} only on this phone, and a browser can clear what it stores.`,
          backUpButton(league),
        ),
      why !== undefined &&
        form(
          { state, action: "Send it to the server", submit, style: "notice" },
          "The server is back, but does not have this league yet. ",
          why || text("This server's host key", field(state, "key"), { type: "password", required: true }),
        ),
    ];
  };
}
