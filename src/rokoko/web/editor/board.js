// One side of the board, from the terrace down to the garden; and the workshop's windows.

import { art, sign } from "../art/art.js";
import { tool } from "../dialogs/controls.js";
import { h } from "../page/dom.js";
import { say, t } from "../page/words.js";
import { amount, flag, heading, line, livres, majority, prestige, toggle } from "../sets/fields.js";
import { s } from "../sets/library.js";
import { findings, part } from "./part.js";

/** @typedef {import("./draft.js").Draft} Draft */

/** The parts whose "checked" marks are stored in the side's `checked`. Each hall stores its own. */
export const ROWS = [
  "table",
  "fireworks",
  "statues",
  "upper_fountain",
  "lower_fountain",
  "all_halls",
];

/** @param {string} key */
const title = (key) => say(`set.sheet.${key}`);

/** A row of spaces, left to right, which may grow or shrink at its end.
 * @param {Draft} draft @param {Path} list @param {unknown} first what starts an empty row
 * @param {(path: Path) => [picture: Child, fields: Child]} form */
function spaces(draft, list, first, form) {
  /** @type {unknown[]} */
  const all = draft.get(list);
  const drawn = all.map((_, at) => {
    const [picture, fields] = form([...list, at]);
    return h(
      "div.space.stack.tight",
      { role: "group", "aria-label": `${heading("space")} ${at + 1}` },
      h("span.emblem", { "aria-hidden": true }, h("small", at + 1), picture),
      fields,
    );
  });
  const longer = () => draft.set(list, [...all, structuredClone(all.at(-1) ?? first)]);
  const shorter = () => draft.set(list, all.slice(0, -1));
  const ends = h(
    "div.ends",
    tool("plus", s("add_space"), longer),
    tool("close", s("remove_space"), shorter, { disabled: !all.length }),
  );
  return h("div.spaces", drawn, ends);
}

/** @param {Draft} draft @param {Path} path */
const priced = (draft, path) => [
  livres(draft, [...path, "cost"], heading("cost")),
  prestige(draft, [...path, "prestige"]),
];

/** @param {Draft} draft @param {Path} path @returns {[Child, Child]} */
function guest(draft, path) {
  const at = (/** @type {string} */ key) => [...path, key];
  return [
    art(draft.get(at("master")) ? "canopy" : "window", "thing"),
    [
      flag(draft, at("master"), heading("master"), art("thimble-gold")),
      flag(draft, at("tile"), s("gives_tile"), art("tile")),
      livres(draft, at("livres")),
      amount(draft, at("yarn"), heading("yarn"), art("yarn")),
      amount(draft, at("lace"), heading("lace"), art("lace")),
    ],
  ];
}

/** @param {Draft} draft @param {Path} path @param {number} index */
function hall(draft, path, index) {
  const name = index ? t("hall", { n: index + 1 }) : t("kings_hall");
  const musician = [...path, "musician"];
  return part(
    draft,
    { title: name, tick: [...path, "checked"], paths: [path] },
    line(
      h("span.cluster.tight", majority(draft, path, "majority")),
      h(
        "span.cluster.tight",
        art("violin"),
        s("musician"),
        livres(draft, [...musician, "cost"], heading("musician_cost")),
        prestige(draft, [...musician, "prestige"], heading("musician_prestige")),
      ),
    ),
    spaces(draft, [...path, "guests"], {}, (at) => guest(draft, at)),
  );
}

/** Who plays on this side. @param {Draft} draft @param {number} index */
function seating(draft, index) {
  const path = ["boards", index];
  const { boards } = draft.data;
  const { players } = boards[index];
  const counts = [2, 3, 4, 5].map((n, _, all) => {
    const on = players.includes(n);
    const others = all.filter((it) => (it === n ? !on : players.includes(it)));
    return toggle(s("n_players", { n }), on, () => draft.set([...path, "players"], others), n);
  });
  const copy = () => draft.set(["boards"], [...boards, structuredClone(boards[index])]);
  const remove = (/** @type {MouseEvent} */ click) =>
    click.detail < 2 && draft.set(["boards"], boards.toSpliced(index, 1));
  const tools = [
    tool("plus", s("copy_board"), copy),
    tool("close", s("remove_board"), remove, { disabled: boards.length < 2 }),
  ];
  const paths = ["players", "segment_size"].map((key) => [...path, key]);
  return part(
    draft,
    { title: s("this_side"), tick: [...path, "checked", "table"], paths, tools },
    line(heading("players"), counts),
    line(s("segment"), amount(draft, paths[1], s("segment"), art("tile"))),
  );
}

/** @param {Draft} draft @param {number} index */
export function side(draft, index) {
  const path = ["boards", index];
  /** @param {string} key @param {Child} fields @param {Path[]} more */
  const row = (key, fields, ...more) =>
    part(
      draft,
      { title: title(key), tick: [...path, "checked", key], paths: [[...path, key], ...more] },
      fields,
    );
  const plain = { cost: 10, prestige: 1 };
  /** @param {string} key @param {string} symbol */
  const decorations = (key, symbol) =>
    row(
      key,
      spaces(draft, [...path, key], plain, (at) => [art(symbol, "thing"), priced(draft, at)]),
    );
  const fireworks = spaces(draft, [...path, "fireworks"], { ...plain, multiplier: 2 }, (at) => [
    art("rockets", "thing"),
    [priced(draft, at), amount(draft, [...at, "multiplier"], heading("multiplier"), sign("×"))],
  ]);
  const prizes = spaces(draft, [...path, "all_halls"], 2, (at) => [
    art("crown", "thing"),
    prestige(draft, at),
  ]);
  const parts = [
    seating(draft, index),
    row(
      "fireworks",
      [line(majority(draft, path, "fireworks_majority")), fireworks],
      [...path, "fireworks_majority"],
    ),
    draft.data.boards[index].halls.map((_, at) => hall(draft, [...path, "halls", at], at)),
    decorations("statues", "statue"),
    decorations("upper_fountain", "fountain"),
    decorations("lower_fountain", "fountain"),
    row("all_halls", prizes),
  ];
  return [
    findings(draft, (at) => at[0] === "boards" && at.length < 3),
    h("div.parts.columns.of-board", parts),
  ];
}

/** @param {Draft} draft */
export const windows = (draft) =>
  part(
    draft,
    { title: title("windows"), tick: ["checked", "windows"], paths: [["windows"]] },
    spaces(draft, ["windows"], 0, (at) => [
      art("dress-form", "thing", { color: "#e9bf62" }),
      livres(draft, at, heading("price")),
    ]),
  );
