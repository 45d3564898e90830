/** A whole number from 0 up to but not including n, each as likely as the next. @param {number} n @returns {number} */
export function randomBelow(n) {
  // The draws beyond the last whole multiple of n would favor the low numbers.
  const limit = 2 ** 32 - (2 ** 32 % n);
  for (;;) {
    const [drawn] = crypto.getRandomValues(new Uint32Array(1));
    if (drawn < limit) return drawn % n;
  }
}
