// Saving a file. In an iPhone's home-screen app a download opens a preview with no way back, so there it is shared.

const isHomeScreenApp = () => "standalone" in navigator && navigator.standalone;

/** @param {string} name @param {Blob} blob */
export async function saveFile(name, blob) {
  const files = [new File([blob], name, { type: blob.type })];
  if (isHomeScreenApp() && navigator.canShare?.({ files })) return share(files);
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(blob);
  anchor.download = name;
  if (isHomeScreenApp()) anchor.target = "_blank"; // plain http cannot share, and a window of its own can be closed
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

/** Sharing must follow a tap closely, and making the file may have taken too long. @param {File[]} files */
async function share(files) {
  await navigator.share({ files }).catch((error) => {
    if (error.name !== "NotAllowedError") return;
    alert("The file is ready. Tap the page to save it.");
    addEventListener("pointerup", () => navigator.share({ files }).catch(() => undefined), { once: true });
  });
}

/** The click of a link to one of the server's files. @param {Event} event */
export async function download(event) {
  if (!isHomeScreenApp()) return;
  event.preventDefault();
  const reply = await fetch(/** @type {HTMLAnchorElement} */ (event.currentTarget).href).catch(() => undefined);
  if (!reply?.ok) return alert("That file could not be fetched. Check the Wi-Fi, then try again.");
  const name = /filename="?([^";]+)/.exec(reply.headers.get("Content-Disposition") ?? "")?.[1];
  await saveFile(name ?? "kibitz", await reply.blob());
}
