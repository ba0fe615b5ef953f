// What the dock offers at each step of the person's turn.

import { art, bale, bales, changes, coin, figure, shield, sign } from "../art/art.js";
import { h } from "../page/dom.js";
import { listed, t } from "../page/words.js";
import { actions } from "./actions.js";
import { cardOf, dressOf, me, tileOf } from "./box.js";
import { keptSilk, tileFace, trimOf } from "./goods.js";
import { dismissable, hand, inPlay, restOfHand, supply } from "./hand.js";
import { helpedBy } from "./outlook.js";
import { allowed, legal, objectOf, piece, verbOf } from "./piece.js";
import { count } from "./players.js";
import { picksLeft } from "./prompt.js";

/** A large choice: a picture, its name and what comes of it.
 * @param {TableView} table @param {string} move @param {Child} picture @param {string} name @param {string} [note] */
function option(table, move, picture, name, note) {
  if (!table.offers.has(move)) return null;
  return piece(
    table,
    ".option",
    { move, title: name, spoken: null, lines: [note], props: { key: move } },
    h("span.row", picture),
    h("b", name),
    note && h("small", note),
  );
}

/** @param {...Child} children */
const options = (...children) => h("div.options.row", ...children);

/** @param {TableView} table @param {string} label @param {string} note */
const pass = (table, label, note) =>
  table.offers.has("pass") &&
  piece(table, ".button.pass", { move: "pass", title: label, spoken: null, lines: [note] }, label);

/** The button that sends what was marked or proposed.
 * @param {TableView} table @param {string[]} moves @param {string} label @param {boolean} [ready] */
function confirm(table, moves, label, ready = true) {
  const props = {
    disabled: !ready,
    "data-move": ready && moves.join(", "),
    onclick: () => table.input.send(moves),
  };
  return h("button.button.primary.confirm", props, label);
}

/** The dress being made, on its stand. @param {TableView} table @param {string} id */
export function stand(table, id) {
  const dress = dressOf(table, id);
  const about = { title: table.box.words.dresses[id], picture: () => figure(dress) };
  return piece(table, ".stand", about, figure(dress, { "data-piece": `dress:${id}` }));
}

/** The person's silk, to hand over tile by tile. @param {TableView} table @param {string} verb */
function bolts(table, verb) {
  const proposed = table.state.payment ?? [];
  const owned = (me(table)?.silk ?? []).map((id) => `${verb} ${id}`);
  // On a compact table the row may scroll, so the proposed ones come first.
  const moves = table.compact
    ? new Set([...proposed, ...owned.filter((move) => allowed(table, move))])
    : owned;
  const tiles = [...moves].map((move) => {
    const id = objectOf(move);
    const props = { key: id, class: proposed.includes(move) && "ticked" };
    const about = { move, title: table.box.words.tiles[id], props };
    return piece(
      table,
      ".spend.row",
      about,
      keptSilk(table, id),
      changes(allowed(table, move) ?? {}),
    );
  });
  return h("div.bolts", tiles);
}

/** @param {TableView} table */
function piles(table) {
  const { supply_size: left, discard } = /** @type {Player} */ (me(table));
  const labels = [t("supply_size", { n: left }), t("discard_size", { n: discard.length })];
  const tip = () => ({ title: listed(labels), lines: [t("about_piles")] });
  return h(
    "span.my-piles.inline.tight.hint",
    { tip },
    count("staff", left, labels[0]),
    t("supply"),
    count("discard", discard.length, labels[1]),
    t("discards"),
  );
}

/** The one action that has no piece to touch, for a table with no row of actions.
 * @param {TableView} table */
function depute(table) {
  const about = {
    move: "depute",
    title: t("action_depute"),
    spoken: null,
    lines: [t("about_action_depute")],
    props: { "data-action": "depute" },
  };
  const gain = changes(allowed(table, "depute") ?? {});
  return piece(table, ".button.pass", about, art("act-depute"), h("span", about.title), gain);
}

/** @param {TableView} table */
function mainAction(table) {
  const skip = pass(table, t("pass"), t("about_pass"));
  const choices = table.compact
    ? [depute(table), skip || h("span.button", { "aria-disabled": true }, t("pass"))]
    : [actions(table), h("div.after.spread", piles(table), skip)];
  return [hand(table), h("div.choice.main", choices)];
}

/** @param {TableView} table */
function bonus(table) {
  const { view, log } = table;
  const id = view.bonus ?? view.card ?? "";
  const kind = cardOf(table, id).bonus?.kind ?? "";
  const label =
    log.at(-1)?.type === kind && ["exchange", "donate"].includes(kind)
      ? t("done")
      : t(table.compact ? "pass" : "skip_bonus");
  const skip = pass(table, label, t("about_skip_bonus"));
  if (kind === "dismiss") return [dismissable(table), h("div.choice.narrow", skip)];
  /** @param {string} move @param {Child} [picture] */
  const gain = (move, picture) =>
    option(table, move, [changes(allowed(table, move) ?? {}), picture], t(`take_${move}`));
  const times = table.offers.get("exchange")?.times ?? 0;
  const many = {
    "aria-label": `${t("take_exchange")} ×${times}`,
    onclick: () => table.input.send(Array(times).fill("exchange")),
  };
  const choices = options(
    gain("yarn", !allowed(table, "yarn") && art("yarn")),
    gain("lace", !allowed(table, "lace") && art("lace")),
    gain("draw", art("tile")),
    gain("exchange", !allowed(table, "exchange") && art("prestige")),
    times > 2 && h("button.button.pass", many, `×${times}`),
    gain("collect"),
    kind === "donate" && bolts(table, "donate"),
    skip,
  );
  return [inPlay(table, id), choices];
}

/** @param {TableView} table */
function take(table) {
  const id = table.view.tile ?? "";
  const trims = ["yarn", "lace", "both"].filter((move) => allowed(table, move));
  /** @param {string} move @param {Child} picture @param {string} plain */
  const way = (move, picture, plain) => {
    const n = helpedBy(table, id, move).length;
    const note = n ? t("helps_dresses", { n }) : table.compact ? undefined : t(plain);
    return option(table, move, picture, t(`${table.compact ? "as" : "take"}_${move}`), note);
  };
  return [
    (!table.compact || table.choices.guided) && h("div.held-tile", tileFace(table, id)),
    options(
      way(
        "keep",
        table.compact ? keptSilk(table, id) : bales(tileOf(table, id).silk),
        "take_keep_note",
      ),
      trims.map((move) => way(move, trimOf(move), "take_trim_note")),
    ),
  ];
}

/** @param {TableView} table */
function pay(table) {
  const silk = table.view.owed ?? {};
  const label = listed(Object.entries(silk).map(([colour, n]) => `${t(`silk_${colour}`)} × ${n}`));
  const owed = h(
    "p.owed.row",
    t("owed"),
    h("span.row", { role: "img", "aria-label": label }, bales(silk)),
  );
  return [
    stand(table, table.view.dress ?? ""),
    options(
      h("div.bill", owed, bolts(table, "pay")),
      confirm(table, table.state.payment ?? [], t("pay_proposed")),
    ),
  ];
}

/** @param {TableView} table */
function place(table) {
  const dress = dressOf(table, table.view.dress ?? "");
  const spaces = legal(table, "rent").length;
  const rent = piece(
    table,
    ".option",
    {
      title: t("rent"),
      spoken: null,
      lines: [t("about_rent")],
      lit: spaces > 0,
      press: spaces ? () => table.input.narrow("rent") : undefined,
      why: spaces ? undefined : (table.coach?.barred ?? t("why_no_rent")),
    },
    h("span.row", shield(dress.prestige ?? 0), sign("+"), art("chandelier")),
    h("b", t("rent")),
    h("small", t("rent_note")),
  );
  const sell = option(table, "sell", coin(`+${dress.livres ?? 0}`), t("sell"), t("sell_note"));
  return [stand(table, dress.id), options(rent, h("i.or", t("or")), sell)];
}

/** @param {TableView} table */
function waive(table) {
  const moves = [...table.offers.keys()].filter((move) => verbOf(move) === "waive");
  const colours = moves.map((move) =>
    option(table, move, bale(objectOf(move)), t(`silk_${objectOf(move)}`)),
  );
  return [stand(table, table.view.dress ?? ""), options(colours)];
}

/** @param {TableView} table */
function pick(table) {
  const moves = table.choices.picks.map((id) => `pick ${id}`);
  const button = confirm(table, moves, t("take_hand"), picksLeft(table) === 0);
  return [supply(table), h("div.choice.narrow", button)];
}

/** @param {TableView} table */
const gift = (table) => [
  inPlay(table, table.view.card ?? ""),
  options(h("p.aside", t("gift_note"))),
];

/** @type {Record<string, (table: TableView) => Child>} */
const STEPS = { pick, use: mainAction, action: mainAction, bonus, take, waive, pay, place, gift };

/** @param {TableView} table */
export function step(table) {
  const { step } = table.view;
  const showsHand = ["pick", "use", "action"].includes(step) || legal(table, "dismiss").length > 0;
  return [!showsHand && restOfHand(table), STEPS[step](table)];
}

/** A second thought before the last master leaves. @param {TableView} table @param {string} move */
export function warning(table, move) {
  const id = verbOf(move) === "dismiss" ? objectOf(move) : (table.view.card ?? "");
  const keep = { "data-first": "", onclick: () => table.input.cancel() };
  const lose = { "data-move": move, onclick: () => table.input.send([move]) };
  return [
    inPlay(table, id),
    options(
      h("p.aside", { role: "alert" }, t("last_master_warning")),
      h("button.button.primary", keep, t("keep_master")),
      h("button.button", lose, t("lose_master")),
    ),
  ];
}
