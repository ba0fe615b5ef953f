// The parts of the score, in the order of the ball, each with its emblem.

/** @type {Record<string, string>} */
export const EMBLEMS = {
  tokens: "prestige",
  livres: "livre",
  employees: "crown",
  favour: "queen",
  halls: "chandelier",
  fireworks: "rockets",
  terrace: "urn",
  statues: "statue",
  dresses: "gown",
  decorations: "fountain",
  all_halls: "shell",
};
export const PARTS = Object.keys(EMBLEMS);

/** Whether the final scoring has come to that part. @param {TableView} table @param {string} part */
export const partShown = ({ choices }, part) => PARTS.indexOf(part) < (choices.scored ?? 0);

/** The part being scored at this moment. @param {TableView} table @returns {string | undefined} */
export const scoring = ({ choices }) => PARTS[(choices.scored ?? 0) - 1];

/** One past the last part: the score sheet is whole. */
export const ALL_SCORED = PARTS.length + 1;
