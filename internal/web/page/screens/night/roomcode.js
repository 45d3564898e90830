// The one code for the room.

/** @import { LiveNight } from "../../sync/livenight.js" */
/** @import { View } from "../../types.js" */
import { h } from "../../core/dom.js";
import { update } from "../../core/view.js";
import { messageOf } from "../../core/words.js";
import { Codes } from "../../ui/codes.js";
import { hint } from "../../ui/controls.js";
import { actionButton } from "../../ui/form.js";

const purposes = [{ role: "scorer", label: "The room's link", keyLabel: "The room" }];

/**
 * The wall does not wait for its code, and shows without one if none can be made.
 * @param {LiveNight} live @param {AbortSignal} signal @returns {{view: View, replaceButton: View}}
 */
export function openRoomCode({ league, night, path, link }, signal) {
  const codes = new Codes(league, { path, link: `${link}/me`, scope: { night: night.id } }, purposes);
  const state = { opening: true, failure: "" };
  const open = async () => {
    await codes.open();
    state.failure = "";
  };
  open()
    .catch((error) => {
      state.failure = messageOf(error);
    })
    .then(() => {
      state.opening = false;
      update();
    });
  codes.keepChecking(signal);
  const content = () => {
    if (state.opening) return null;
    if (codes.keys[0]) return codes.shareables[0]?.();
    // Making one more leaves alone the code that another screen may be showing.
    return [hint(state.failure || "This code has stopped working."), actionButton("Show a new code", open)];
  };
  return {
    view: () => h("section.wall-code", {}, h("h2", {}, "Scan to find your table"), content()),
    replaceButton: () =>
      actionButton("Replace the code", () => codes.replace(), {
        style: "quiet",
        question: "Every earlier code for this night will stop working, and everyone will have to scan again. Go on?",
      }),
  };
}
