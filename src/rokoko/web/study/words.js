import { say } from "../page/words.js";

/** @param {string} key @param {Record<string, string | number>} [args] */
export const s = (key, args) => say(`study.${key}`, args);

/** @param {number} grade */
export const stars = (grade) => "★".repeat(grade) + "☆".repeat(3 - grade);
