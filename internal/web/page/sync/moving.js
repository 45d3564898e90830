// A league that began on this phone while its server was away goes to that server as a restore.

/** @import { NewLeagueWithKeys } from "../contract.js" */
/** @import { Reply } from "../types.js" */
import { Failure, onPhone, send } from "../core/api.js";
import { mayUseServer } from "../core/version.js";
import { update } from "../core/view.js";
import { knownLeagues, unsentIn } from "./leagues.js";
import { exportOf } from "./phoneleague.js";
import { forgetLeague, signInAsOwner } from "./session.js";
import { keep, load, names, storage } from "./storage.js";

/** Why each league that waits for a person has not gone. It is empty if only the host key is needed. @type {Map<string, string>} */
export const heldBack = new Map();

/** @param {string} id @param {string} [hostKey] */
export async function moveToServer(id, hostKey = "") {
  const file = exportOf(id);
  /** @type {NewLeagueWithKeys} */
  const made = await send("POST", "/v1/leagues/restore", new Blob([file]), { Authorization: `Bearer ${hostKey}` });
  try {
    await signInAsOwner(made);
    if (unsentIn(id).length || file !== exportOf(id)) throw new Error("The league changed on its way. Try again.");
  } catch (error) {
    // The phone's league is still the real one.
    forgetLeague(made.id);
    await send("DELETE", `/v1/leagues/${made.id}`, undefined, { Authorization: `Bearer ${made.keys.owner}` });
    throw error;
  }
  // Half-filled forms and copies come along.
  for (const name of names("").filter((each) => each.includes(id) && !each.startsWith("own:"))) {
    const [newName, value] = JSON.parse(JSON.stringify([name, load(name)]).replaceAll(id, made.id));
    keep(newName, load(newName) ?? value);
  }
  forgetLeague(id);
  keep(`moved:${id}`, made.id);
  followMove();
}

function followMove() {
  const [id = ""] = /phone-\w+/.exec(location.hash) ?? [];
  /** @type {string | undefined} */
  const moved = load(`moved:${id}`);
  if (moved) location.replace(location.hash.replaceAll(id, moved));
}

/** @param {string} id */
async function tryToMove(id) {
  if (document.hidden || heldBack.has(id) || unsentIn(id).length || !(await mayUseServer())) return;
  try {
    /** @type {Reply<"describeServer">} */
    const server = await send("GET", "/v1/server");
    if (server.needs_host_key) heldBack.set(id, "");
    else await moveToServer(id);
  } catch (error) {
    if (!(error instanceof Failure) || error.retryable) return;
    heldBack.set(id, error.message);
  }
  update();
}

/** Keeps trying for as long as the page is open. */
export async function keepMoving() {
  addEventListener("hashchange", followMove);
  storage.addEventListener("change", followMove);
  for (followMove(); ; await new Promise((resolve) => setTimeout(resolve, 3000))) {
    for (const { id } of knownLeagues()) if (onPhone(id)) await tryToMove(id);
  }
}
