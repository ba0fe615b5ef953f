// The statues and the two rows of fountains.

import { art } from "../art/art.js";
import { h } from "../page/dom.js";
import { t } from "../page/words.js";
import { decoration } from "./spaces.js";

/** @param {string} kind */
const caption = (kind) => h("p", h("b", t(`row_${kind}`)), " ", h("span", t(`row_${kind}_rule`)));

/** @param {TableView} table @param {string} kind @param {Decoration[]} row */
function fountains(table, kind, row) {
  const basins = row.map((space, index) => {
    const name = `${kind}.${index + 1}`;
    const jet = art("fountain", "jet", { spray: Number(name in table.view.decorations) });
    return decoration(table, ".basin", name, space, jet);
  });
  return row.length > 0 && h("div.basins.inline", caption(kind), h("div.canal", basins));
}

/** @param {TableView} table */
export function garden(table) {
  const { statues, upper_fountain: upper, lower_fountain: lower } = table.box.board;
  const basins = Math.max(upper.length, lower.length);
  const plinths = statues.map((space, index) =>
    decoration(table, ".plinth", `statue.${index + 1}`, space, art("statue", "stone")),
  );
  return h(
    "div.garden",
    {
      role: "group",
      "aria-label": t("garden"),
      class: statues.length > 4 || basins > 3 ? "terraced" : basins > 2 && "full",
    },
    art("walk", "walk cover"),
    art("hedge", "hedge cover"),
    art("cypress", "tree"),
    art("cypress", "tree flip"),
    h("div.statues", h("div", plinths), statues.length > 0 && caption("statue")),
    art("fountain", "centre"),
    h("div.fountains", fountains(table, "upper", upper), fountains(table, "lower", lower)),
  );
}
