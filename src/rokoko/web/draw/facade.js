// The palace in one strip: who leads each majority, and a window for each space, lit once taken.

import { art, SEAT_COLOURS, seal, shield } from "../art/art.js";
import { h } from "../page/dom.js";
import { t } from "../page/words.js";
import { legal } from "./piece.js";
import { namesOf } from "./spaces.js";
import { isNews } from "./turns.js";

/** @param {string} row @param {unknown[]} spaces */
const named = (row, spaces) => spaces.map((_, index) => `${row}.${index + 1}`);

/** @param {TableView} table @param {string} kind @param {string} label @param {string[]} spaces
 * @param {Majority} [leaders] @param {number} [prize] shown until somebody leads */
function wing(table, kind, label, spaces, leaders, prize) {
  const { guests, decorations, players } = table.view;
  const owners = spaces.map((name) => guests[name]?.seat ?? decorations[name]);
  const windows = owners.map((owner, index) =>
    h("i", { class: [SEAT_COLOURS[owner], isNews(table, spaces[index]) && "news"] }),
  );
  const { first = [], second = [] } = leaders ?? {};
  const spoken = [
    label,
    first.length > 0 && t("leads", { names: namesOf(table, first), n: first.length }),
    t("spaces_free", { n: owners.filter((owner) => owner === undefined).length }),
  ];
  return h(
    `span.wing.${kind}`,
    { role: "img", "aria-label": `${spoken.filter(Boolean).join(", ")}.` },
    h("b", label),
    h(
      "span.leaders",
      leaders ? first.map(seal) : [art("statue"), art("fountain")],
      prize !== undefined && !first.length && shield(prize),
      players.length > 2 && h("span.runners-up", second.map(seal)),
    ),
    h("span.panes", windows),
  );
}

/** @param {TableView} table */
export function facade(table) {
  const { board } = table.box;
  const { halls, fireworks } = table.standings;
  const rockets = named("fireworks", board.fireworks);
  const garden = [
    ...named("statue", board.statues),
    ...named("upper", board.upper_fountain),
    ...named("lower", board.lower_fountain),
  ];
  const targets = legal(table, "fund").length + legal(table, "rent").length;
  return h(
    "button.facade",
    { "data-tab": "palace", onclick: () => table.input.showTab("palace") },
    h("span.unseen", `${t("palace")}. `, targets > 0 && t("targets", { n: targets })),
    wing(table, "sky-wing", t("wing_fireworks"), rockets, fireworks, board.fireworks_majority[0]),
    board.halls.map(({ guests, majority }, index) => {
      const n = index + 1;
      const label = index ? t("hall", { n }) : t("wing_king");
      const spaces = [...named(`hall${n}`, guests), `musician.${n}`];
      return wing(table, `hall-${n}`, label, spaces, halls[index], majority[0]);
    }),
    wing(table, "garden-wing", t("garden"), garden),
    targets > 0 && h("span.glow", { "aria-hidden": true }),
  );
}
