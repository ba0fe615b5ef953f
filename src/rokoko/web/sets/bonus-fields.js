// The figures of each kind of bonus, as fields.

import { art, bale, sign } from "../art/art.js";
import { tool } from "../dialogs/controls.js";
import { RANKS } from "../draw/bonuses.js";
import { h, range } from "../page/dom.js";
import { say, t } from "../page/words.js";
import {
  amount,
  captioned,
  choice,
  flag,
  heading,
  line,
  livres,
  prestige,
  toggle,
} from "./fields.js";
import { s } from "./library.js";

/** @type {Colour[]} */
export const COLOURS = ["yellow", "green", "red", "blue"];
const MOST_GAINS = 8;
export const COUNTS = [
  ...COLOURS,
  "dresses",
  "decorations",
  "master_guests",
  "couples",
  "trim_pairs",
];

/** @typedef {(data: Editable, path: Path, crown: boolean) => Child} Fields */

/** A crown may give no livres, so their field shows only while there is a figure to erase. @type {Fields} */
function gains(data, path, crown) {
  const list = [...path, "gains"];
  /** @type {Gain[]} */
  const all = data.get(list);
  const rows = all.map((gain, index) => {
    const at = (/** @type {string} */ key) => [...list, index, key];
    const label = (/** @type {string} */ key) =>
      heading(`bonus_gains_${key}`, { number: index + 1 });
    const remove = () => data.set(list, all.toSpliced(index, 1));
    return line(
      (!crown || !!gain.livres) && livres(data, at("livres"), label("livres")),
      prestige(data, at("prestige"), label("prestige")),
      gain.per && amount(data, at("every"), label("every"), sign("/"), 1),
      choice(data, at("per"), label("per"), COUNTS, s("once")),
      all.length > 1 && tool("close", s("remove_gain", { n: index + 1 }), remove),
    );
  });
  const add = () => data.set(list, [...all, { prestige: 1 }]);
  const more = h("button.link", { type: "button", onclick: add }, s("add_gain"));
  return [rows, all.length < MOST_GAINS && more];
}

/** @type {Fields} */
function staff(data, path, crown) {
  const goods = crown && !data.get([...path, "livres"])?.some(Boolean) ? [] : ["livres"];
  return [...goods, "prestige"].map((good) => {
    const steps = data.get([...path, good]) ?? [0, 0, 0, 0];
    /** The set may leave the whole list out. @type {Editable} */
    const whole = {
      get: (at) => steps[at[at.length - 1]],
      set: (at, value, typing) =>
        data.set([...path, good], steps.with(at[at.length - 1], value), typing),
    };
    const amountOf = good === "livres" ? livres : prestige;
    const fields = range(4).map((step) => {
      const size = say(`set.staff_size.${step + 1}`);
      const label = heading(`bonus_${good}`, { staff: size });
      return captioned(size, amountOf(whole, [...path, good, step], label));
    });
    return line(fields);
  });
}

/** @type {Fields} */
function sew(data, path) {
  /** @type {Colour[]} */
  const waive = data.get([...path, "waive"]) ?? [];
  const colours = COLOURS.map((colour) => {
    const on = waive.includes(colour);
    const others = COLOURS.filter((it) => (it === colour ? !on : waive.includes(it)));
    const label = s("saves", { colour: heading(`silk_${colour}`) });
    return toggle(label, on, () => data.set([...path, "waive"], others), bale(colour));
  });
  const label = heading("bonus_bales");
  return [line(amount(data, [...path, "bales"], label, sign("−")), label), line(colours)];
}

/** @type {Fields} */
function dismiss(data, path) {
  const byRank = RANKS.map((rank) => {
    const input = livres(data, [...path, "livres", rank], heading(`bonus_livres_${rank}`));
    return captioned(t(`rank_${rank}`), input);
  });
  const label = heading("bonus_use_bonus");
  return [line(byRank), line(flag(data, [...path, "use_bonus"], label, [art("staff"), label]))];
}

/** @param {string} key @returns {Fields} */
const price = (key) => (data, path) =>
  line(livres(data, [...path, key], heading(`bonus_${key}`)), heading(`bonus_${key}`));

/** What each kind starts with when it is chosen, and its fields.
 * @type {Record<BonusKind, {start: Omit<Bonus, "kind">, fields?: Fields}>} */
export const BONUSES = {
  collect: { start: { gains: [{ prestige: 1 }] }, fields: gains },
  staff: { start: { prestige: [1, 2, 3, 4] }, fields: staff },
  trim: { start: { cost: 1 }, fields: price("cost") },
  buy: { start: {} },
  draw: { start: { cost: 1 }, fields: price("cost") },
  sew: { start: { bales: 1 }, fields: sew },
  fund: { start: { discount: 5 }, fields: price("discount") },
  dismiss: { start: {}, fields: dismiss },
  exchange: { start: { cost: 4 }, fields: price("cost") },
  donate: { start: {} },
};

/** @type {Fields} */
export function bonusFields(data, path, crown) {
  /** @type {Bonus | undefined} */
  const bonus = data.get(path);
  return bonus && BONUSES[bonus.kind].fields?.(data, path, crown);
}
