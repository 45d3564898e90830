// A league that began on this phone while its server was away goes to that server as a restore.

/** @import { NewLeagueWithKeys } from "../contract.js" */
/** @import { Reply } from "../types.js" */
import { Failure, onPhone, send } from "../core/api.js";
import { mayUseServer } from "../core/version.js";
import { update } from "../core/view.js";
import { knownLeagues, unsentIn } from "./leagues.js";
import { exportOf } from "./phoneleague.js";
import { forgetLeague, isShutOut, signInAsOwner } from "./session.js";
import { forget, keep, load, names, storage, stored } from "./storage.js";

/** Why each league that waits for a person has not gone. It is empty if only the host key is needed. @type {Map<string, string>} */
export const heldBack = new Map();

/** @param {string} id @param {string} [hostKey] */
export async function moveToServer(id, hostKey = "") {
  // What the restore made is kept, so that a move which is cut short goes on from there and makes no second league.
  const underWay = `moving:${id}`;
  if (!load(underWay)) {
    const file = exportOf(id);
    const made = await send("POST", "/v1/leagues/restore", new Blob([file]), { Authorization: `Bearer ${hostKey}` });
    keep(underWay, { made, file });
  }
  const { made, file } = /** @type {{made: NewLeagueWithKeys, file: string}} */ (load(underWay));
  await stored().catch(() => undefined);
  try {
    await signInAsOwner(made);
    if (unsentIn(id).length || file !== exportOf(id)) throw new Error("The league changed on its way. Try again.");
  } catch (error) {
    if (load(`moved:${id}`) === made.id) return; // another tab has finished this move
    // The phone's league is still the real one.
    forgetLeague(made.id);
    throwIfPassing(error);
    const owner = { Authorization: `Bearer ${made.keys.owner}` };
    await send("DELETE", `/v1/leagues/${made.id}`, undefined, owner).catch(throwIfPassing);
    forget(underWay);
    throw isShutOut(error) ? new Error("The league changed on its way. Try again.") : error;
  }
  forget(underWay);
  // Half-filled forms and copies come along.
  for (const name of names("").filter((each) => each.includes(id) && !each.startsWith("own:"))) {
    const [newName, value] = JSON.parse(JSON.stringify([name, load(name)]).replaceAll(id, made.id));
    keep(newName, load(newName) ?? value);
  }
  forgetLeague(id);
  keep(`moved:${id}`, made.id);
  followMove();
}

/** @param {unknown} error */
function throwIfPassing(error) {
  if (error instanceof Failure && error.retryable) throw error;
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
