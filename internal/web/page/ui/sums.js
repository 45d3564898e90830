// Reads points as people write them on paper: 345, 1,700, −20 or 210+135.

/** Blank text has neither a value nor a fault. @typedef {{value?: number, fault?: string}} Reading */

const mostDigits = 9;
const wholeNumber = /^(\d+|[1-9]\d{0,2}(,\d{3})+)$/;

/** Nothing is guessed: "210 135" and "210+" have a fault. @param {string} text @param {boolean} signed @returns {Reading} */
export function readSum(text, signed) {
  const plain = text.trim().replace(/[−–]/g, "-");
  if (!plain) return {};
  if (plain === "-" || plain === "+") return { fault: "Type a number after the sign." };
  if (plain.endsWith("+")) return { fault: "Finish the sum, or take off the +." };
  if (plain.endsWith("-")) return { fault: "Finish the sum. To go below zero, put the − first." };
  let value = 0;
  for (const term of plain.split(/(?=[+-])/)) {
    const digits = term.replace(/^[+-]/, "").trim();
    if (!wholeNumber.test(digits)) return { fault: "Use whole numbers, such as 345 or 210+135." };
    const size = Number(digits.replaceAll(",", ""));
    if (String(size).length > mostDigits) return { fault: "That number is too large." };
    value += term.startsWith("-") ? -size : size;
  }
  return value < 0 && !signed ? { fault: "This cannot be below zero." } : { value };
}

/** @param {string} text @returns {boolean} whether it has more than one term */
export const isSum = (text) => /\d\s*[+−–-]/.test(text);
