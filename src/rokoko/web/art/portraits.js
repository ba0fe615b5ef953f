// The faces of the employees and of the bots, made of the parts in portraits.svg.

import { art } from "./art.js";
import { USUAL } from "./paints.js";

const SKINS = ["#f8dfc8", "#efc7a4", "#d9a377", "#a8704a"];
/** @type {Record<string, string>} */
const DYES = {
  powder: "#eee9ee",
  grey: "#b9b4bb",
  fair: "#ecd08e",
  ginger: "#d0793a",
  brown: "#8a5a38",
  black: "#43333a",
  red: "#c8384a",
  rose: "#f0a3b0",
  gold: "#e6b548",
  green: "#4f9a68",
  teal: "#2f8a90",
  sky: "#9cc0ee",
  blue: "#3a5fb8",
  plum: "#7d4394",
};
const WOMEN = ["mobcap", "kerchief", "plait", "bun", "bergere", "curls", "pouf"];

/** @param {string} look head, clothes, prop, skin, and the dyes of hair, cloth and trimmings
 * @param {Rank} rank whose frame it has @param {string} classes */
export function portrait(look, rank, classes) {
  const [head, clothes, prop, skin, hair, cloth, accent] = look.split(" ");
  return art("portrait", classes, {
    ...USUAL[rank],
    face: WOMEN.includes(head) ? "profile-soft" : "profile",
    head,
    clothes,
    prop,
    features: "#4a2c28",
    skin: SKINS[Number(skin)],
    hair: DYES[hair],
    cloth: DYES[cloth],
    accent: DYES[accent],
    pose: head === "pouf" ? "translate(5 5)scale(.95)" : "translate(1 -3)",
  });
}

/** What each rank wears: heads with their clothes, and the colours of its hair. */
const STAFF = {
  master: {
    figures: [
      "wig jabot spectacles",
      "curls pearls nothing",
      "mane jabot nothing",
      "pouf pearls patch",
      "tricorn jabot order",
    ],
    hairs: ["powder", "grey", "black"],
  },
  journeyman: {
    figures: [
      "tricorn tape nothing",
      "bun fichu shears",
      "tied tape spectacles",
      "bergere shawl nothing",
      "broadhat tape nothing",
    ],
    hairs: ["brown", "black", "ginger"],
  },
  apprentice: {
    figures: [
      "mobcap fichu nothing",
      "cap waistcoat nothing",
      "plait fichu buttons",
      "crop waistcoat ribbons",
      "kerchief fichu nothing",
    ],
    hairs: ["fair", "ginger", "black"],
  },
};
const CLOTHS = ["sky", "gold", "plum", "green", "rose", "teal", "red"];

/** The lists' lengths share no factor, so no two of a set's cards look alike.
 * @param {Rank} rank @param {number} n its place among the set's cards of that rank */
export function employeePortrait(rank, n) {
  const { figures, hairs } = STAFF[rank];
  const dyes = [hairs[n % 3], CLOTHS[n % 7], CLOTHS[(n + 3) % 7]];
  return portrait([figures[n % 5], n % 4, ...dyes].join(" "), rank, n % 2 ? "cameo flip" : "cameo");
}

/** From the errand boy to the legend of the needle. */
const LEVELS = [
  "cap waistcoat nothing 0 ginger brown gold",
  "plait fichu buttons 1 fair sky rose",
  "crop waistcoat ribbons 2 black gold red",
  "mobcap shawl spectacles 0 grey plum sky",
  "tied waistcoat shears 3 black teal gold",
  "kerchief fichu nothing 1 brown green red",
  "broadhat tape nothing 1 grey red black",
  "bergere pearls nothing 2 black rose teal",
  "tricorn tape spectacles 0 powder green black",
  "curls shawl patch 3 powder teal gold",
  "wig jabot order 1 powder black gold",
  "pouf pearls patch 0 powder blue sky",
  "mane jabot order 2 powder plum sky",
];

/** Brass frames the first four, silver the next and gold the rest. @param {number} index from 0 */
export function levelPortrait(index) {
  const rank = index < 4 ? "apprentice" : index < 8 ? "journeyman" : "master";
  return portrait(LEVELS[index], rank, "cameo");
}
