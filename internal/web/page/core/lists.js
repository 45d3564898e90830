/** The numbers from 1 to n. @param {number} n @returns {number[]} */
export const upTo = (n) => Array.from({ length: n }, (_, i) => i + 1);

/** A count of nothing for each name. @param {(string | number)[]} names @returns {Record<string, number>} */
export const zeros = (names) => Object.fromEntries(names.map((name) => [name, 0]));
