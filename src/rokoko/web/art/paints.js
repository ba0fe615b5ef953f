// The colours that the symbols of art/pieces.svg leave open, as `var(--name)`.

/** @typedef {Record<string, string | number>} Paint */

/** @param {string} silk @param {string} dark @param {string} light @param {string} weave */
const cloth = (silk, dark, light, weave) => ({
  silk,
  "silk-dark": dark,
  "silk-light": light,
  weave,
});

/** Each silk has its own weave, so that none is told by colour alone. @type {Record<string, Paint>} */
export const SILKS = {
  yellow: cloth("#f2b92e", "#94580c", "#ffe79a", "url(#weave-dots)"),
  green: cloth("#2f9160", "#124a36", "#86d3a0", "url(#weave-stripes)"),
  red: cloth("#cf3347", "#741330", "#f58c8c", "url(#weave-lattice)"),
  blue: cloth("#3568cf", "#172d72", "#8fb6f7", "url(#weave-waves)"),
};

/** @type {Paint[]} */
export const WEARERS = [
  {},
  { hair: "#d08a52", "hair-line": "#84421c" },
  { hair: "#ecd08e", "hair-line": "#a9803c" },
  { skin: "#c08860" },
  { skin: "#e0b088", hair: "#f3d5da", "hair-line": "#a87c8c" },
];

/** Each seat's fireworks. */
export const SPARKS = ["#8fbcff", "#ffd860", "#d2a8ff", "#ff8f8f", "#a6eb9c"];

const BEAU = { lips: "#b8685e", blush: 0.2, brow: 0.95 };

/** What a symbol is painted with unless told otherwise. @type {Record<string, Paint>} */
export const USUAL = {
  gown: SILKS.red,
  coat: BEAU,
  musician: { ...BEAU, ...cloth("#7a5a66", "#3d2836", "#b595a0", "none") },
  master: { ground: "#8c2238", rim: "#e9bf62", "rim-dark": "#7a4f18" },
  journeyman: { ground: "#3a6394", rim: "#cfd6e0", "rim-dark": "#525b70" },
  apprentice: { ground: "#4a7560", rim: "#c98850", "rim-dark": "#5e3418" },
  queen: { ground: "#b8566e", rim: "#e9bf62", "rim-dark": "#7a4f18" },
  "thimble-gold": { metal: "#f7cd55", "metal-dark": "#6e4512" },
  tile: SILKS.red,
};
