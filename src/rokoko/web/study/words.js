import { wordsOf } from "../page/words.js";

export const s = wordsOf("study");

/** @param {number} grade */
export const stars = (grade) => "★".repeat(grade) + "☆".repeat(3 - grade);
