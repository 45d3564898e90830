/**
 * Keeps the screen lit. That works only over https or on localhost, and has to be asked for again after the page was
 * hidden. Safari grants it only on a tap, so each tap asks until it has.
 * @param {AbortSignal} signal
 */
export function stayAwake(signal) {
  /** @type {{released: boolean, release(): unknown} | undefined} */
  let lock;
  const ask = async () => {
    if (lock && !lock.released) return;
    const granted = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (signal.aborted || (lock && !lock.released)) granted?.release();
    else lock = granted;
  };
  for (const type of ["visibilitychange", "click"]) document.addEventListener(type, ask, { signal });
  signal.addEventListener("abort", () => lock?.release());
  ask();
}
