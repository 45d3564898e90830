// Which version of the page this is, and which the server has. A version is known by the addresses of its files.

/** @param {string} html an index.html @returns {string | undefined} the addresses that it lists, with spaces between */
export const filesIn = (html) => /name="files" content="([^"]+)"/.exec(html)?.[1];

export const ownFiles = filesIn(document.head.innerHTML) ?? "";

/** The static site has the list of games as a file, since it has no server to ask. */
export const gamesFile = ownFiles.split(" ").find((file) => file.endsWith("games.json"));
export const hasServer = !gamesFile;

/** Fires "checked" each time that the server has said which is the `latest`. */
export const version = Object.assign(new EventTarget(), {
  latest: ownFiles,
  /** Set if switching to the latest would lose what only this tab holds, which then has to be sent as it is. */
  mustStay: false,
});

let checkedAt = -Infinity;

/** @type {Promise<boolean> | undefined} */
let checking;

/** Asks for the latest version, unless it was heard lately. @param {number} ms @returns {Promise<boolean>} whether it is known */
export async function checkVersion(ms) {
  if (performance.now() - checkedAt < ms) return true;
  checking ??= askForLatest();
  return checking;
}

async function askForLatest() {
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), 8000);
  // Under the page's own address, the answer would take the place of the copy that opens with no server.
  const latest = await fetch("./?latest", { cache: "no-store", signal: timeout.signal })
    .then((reply) => reply.text())
    .then(filesIn, () => undefined);
  checking = undefined;
  checkedAt = latest ? performance.now() : -Infinity;
  if (!latest) return false;
  version.latest = latest;
  version.dispatchEvent(new Event("checked"));
  return true;
}

/**
 * Says whether a server is there, and has this very page.
 * @param {number} [ms] how old its word may be. A server takes longer than the default to restart
 */
export const mayUseServer = async (ms = 1000) =>
  hasServer && (await checkVersion(ms)) && (version.latest === ownFiles || version.mustStay);
