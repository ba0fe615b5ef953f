// Dresses, tiles and employees: each drawn as on the table, with its fields beside it.

import { art, bale, sign } from "../art/art.js";
import { tool } from "../dialogs/controls.js";
import { RANKS } from "../draw/bonuses.js";
import { cardFace } from "../draw/cards.js";
import { dressFace, tileFace } from "../draw/goods.js";
import { h } from "../page/dom.js";
import { t } from "../page/words.js";
import { BONUSES, bonusFields, COLOURS, COUNTS } from "../sets/bonus-fields.js";
import { amount, choice, flag, heading, line, livres, prestige, text } from "../sets/fields.js";
import { s } from "../sets/library.js";
import { findings, part } from "./part.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {"dresses" | "resources" | "starting_staff" | "employees"} List */
/** @typedef {(draft: Draft, path: Path, table: TableView) => [picture: () => Child, fields: Child]} Form */

const TRIMS = ["yarn", "lace", "either", "both"];
/** @type {Record<string, string[]>} */
const WORDS = { colour: COLOURS, waive: COLOURS, rank: RANKS, trim: TRIMS, per: COUNTS };

/** False for a piece with a wrong word, or with text for a number.
 * @param {unknown} value @returns {boolean} */
function canBeDrawn(value, key = "") {
  if (typeof value === "string") return ["id", "kind"].includes(key) || WORDS[key]?.includes(value);
  const inList = Array.isArray(value);
  return Object.entries(value ?? {}).every(([at, it]) => canBeDrawn(it, inList ? key : at));
}

/** @param {Draft} draft @param {Path} path */
const silk = (draft, path) =>
  line(COLOURS.map((it) => amount(draft, [...path, "silk", it], heading(`silk_${it}`), bale(it))));

/** @type {Form} */
function dress(draft, path) {
  const at = (/** @type {string} */ key) => [...path, key];
  const fields = [
    silk(draft, path),
    line(
      amount(draft, at("yarn"), heading("yarn"), art("yarn")),
      amount(draft, at("lace"), heading("lace"), art("lace")),
      livres(draft, at("livres")),
      prestige(draft, at("prestige")),
    ),
    line(
      flag(draft, at("thimble"), heading("thimble"), art("thimble-gold")),
      choice(draft, at("colour"), heading("colour"), COLOURS),
    ),
  ];
  return [() => h("span.shop", dressFace(draft.get(path))), fields];
}

/** @type {Form} */
function tile(draft, path, table) {
  const fields = [
    silk(draft, path),
    line(choice(draft, [...path, "trim"], heading("trim"), TRIMS)),
  ];
  return [() => h("span.tile", tileFace(table, path.join("."))), fields];
}

/** @type {Form} */
function card(draft, path, table) {
  const at = (/** @type {string} */ key) => [...path, key];
  /** @param {string} kind */
  function choose(kind) {
    const start = kind && BONUSES[/** @type {BonusKind} */ (kind)].start;
    draft.set(at("bonus"), start ? { kind, ...structuredClone(start) } : undefined);
  }
  const kinds = Object.keys(BONUSES);
  const fields = [
    line(
      choice(draft, at("rank"), heading("rank"), RANKS),
      path[0] === "employees" && amount(draft, at("level"), heading("level"), sign(s("level"))),
      flag(draft, at("crown"), heading("crown"), art("crown")),
    ),
    line(
      choice(draft, [...at("bonus"), "kind"], heading("bonus_kind"), kinds, t("card_none"), choose),
    ),
    bonusFields(draft, at("bonus"), !!draft.get(at("crown"))),
  ];
  return [() => h("span.card", cardFace(table, path.join("."), null)), fields];
}

/** Each list's form, and the piece that starts it when it is empty.
 * @type {Record<List, [Form, {id: string, [key: string]: unknown}]>} */
const LISTS = {
  dresses: [dress, { id: "d00", colour: "yellow", silk: { yellow: 2 }, livres: 14, prestige: 2 }],
  resources: [tile, { id: "r00", silk: { yellow: 2 }, trim: "either" }],
  starting_staff: [card, { id: "m0", rank: "master" }],
  employees: [card, { id: "e00", rank: "master", level: 1 }],
};

/** A fake `TableView` for drawing pieces. They are keyed by their paths, since their ids may be wrong.
 * @param {Components} set */
function tableOf(set) {
  /** @param {...List} lists */
  const byPath = (...lists) =>
    new Map(lists.flatMap((list) => set[list].map((piece, at) => [`${list}.${at}`, piece])));
  const box = { cards: byPath("starting_staff", "employees"), tiles: byPath("resources") };
  return /** @type {TableView} */ (/** @type {unknown} */ ({ box }));
}

/** `d42` is followed by `d43`. @param {Components} set @param {string} id */
function freeId(set, id) {
  const lists = /** @type {List[]} */ (Object.keys(LISTS));
  const taken = lists.flatMap((list) => set[list].map((piece) => piece.id.toLowerCase()));
  const stem = id.replace(/\d+$/, "").slice(0, 36);
  for (let n = 1; ; n++) {
    const next = stem + `${n}`.padStart(2, "0");
    if (!taken.includes(next.toLowerCase())) return next;
  }
}

/** @param {Draft} draft @param {List} list @param {(path: Path) => void} reveal */
export function pieces(draft, list, reveal) {
  const [form, first] = LISTS[list];
  /** @type {{id: string}[]} */
  const all = draft.data[list];
  const table = tableOf(draft.data);
  /** @param {number} at */
  function copy(at) {
    const model = structuredClone(all[at] ?? first);
    const twin = { ...model, id: freeId(draft.data, model.id), checked: false };
    draft.change([list, at + 1], false, () => all.splice(at + 1, 0, twin));
    reveal([list, at + 1]);
  }
  const parts = all.map(({ id }, at) => {
    const path = [list, at];
    const [face, fields] = form(draft, path, table);
    const picture = canBeDrawn(draft.get(path)) ? face() : sign("?");
    // The next piece slides under the pointer, and must not take the second of two clicks.
    const remove = (/** @type {MouseEvent} */ click) =>
      click.detail < 2 && draft.change(path, false, () => all.splice(at, 1));
    const tools = [
      text(draft, [...path, "id"], heading("id"), 40, { class: "id", spellcheck: "false" }),
      tool("plus", s("copy_piece", { id }), () => copy(at)),
      tool("close", s("remove_piece", { id }), remove),
    ];
    const about = { title: id, tick: [...path, "checked"], paths: [path], tools, picture };
    return part(draft, about, fields);
  });
  return [
    findings(draft, (path) => path.length === 1 && path[0] === list),
    h(`div.parts.columns.of-${list}`, parts),
    h("button.button.add", { onclick: () => copy(all.length - 1) }, art("plus"), s(`add_${list}`)),
  ];
}
