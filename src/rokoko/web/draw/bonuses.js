// What is printed on a card for its bonus: pictures, in one group or several, and a short caption.

import { art, bale, coin, figure, inWords, shield, sign } from "../art/art.js";
import { h } from "../page/dom.js";
import { t } from "../page/words.js";
import { trimOf } from "./goods.js";

/** @type {Rank[]} */
export const RANKS = ["master", "journeyman", "apprentice"];

/** What a card has room for: letters in its caption, and pictures in its line. */
const LETTERS = 60;
const PICTURES = 7;

/** @param {Colour} colour */
const wearing = (colour) => figure({ id: colour, colour, prestige: 3 });

/** A picture for each thing that a bonus can count. @param {string} count @returns {Child} */
function counted(count) {
  if (count === "dresses") return [wearing("yellow"), wearing("green")];
  if (count === "decorations") return art("act-fund");
  if (count === "master_guests") return art("thimble-gold");
  if (count === "couples") return [wearing("red"), sign("+"), wearing("blue")];
  if (count === "trim_pairs") return trimOf("both");
  return wearing(/** @type {Colour} */ (count));
}

/** @param {Gain} gain */
function gainPicture({ livres, prestige, per, every = 1 }) {
  const plus = per ? "" : "+";
  return [
    !!livres && coin(plus + livres),
    !!prestige && shield(plus + prestige),
    per && [sign(every > 1 ? `/${every}` : "/"), counted(per)],
  ];
}

/** @param {Gain} gain @param {number} index */
function gainCaption(gain, index) {
  const what = inWords(gain).join(" + ");
  if (gain.per) return t(`per_${gain.per}`, { what, n: gain.every ?? 1 });
  return index ? what : t("card_gain", { what });
}

/** @param {number} [cost] */
const price = (cost) => !!cost && [coin(`−${cost}`), sign("›")];

/** @param {string} kind @param {number} [cost] */
const priced = (kind, cost) =>
  cost ? t(`card_${kind}_paid`, { n: cost }) : t(`card_${kind}_free`);

/**
 * @typedef {{pictures: Child, caption: string, rows?: Child[]}} Print
 * `rows` hold every figure, and take the place of the rest where the caption would not fit.
 */

/** @returns {Print} */
const nothing = () => ({ pictures: coin("+0"), caption: t("card_nothing") });

/** @type {Record<BonusKind, (bonus: Bonus) => Print>} */
const KINDS = {
  collect({ gains = [] }) {
    const paying = gains.filter((gain) => gain.livres || gain.prestige);
    if (!paying.length) return nothing();
    const rows = paying.map(gainPicture);
    const pictures = rows.map((row, index) => [index > 0 && h("span.next-gain"), row]);
    return { pictures, caption: paying.map(gainCaption).join(", "), rows };
  },
  staff(bonus) {
    const [livres, prestige] = [bonus.livres, bonus.prestige].map((steps) =>
      Array.isArray(steps) && steps.some(Boolean) ? steps.join("/") : "",
    );
    if (!livres && !prestige) return nothing();
    const pictures = [art("staff"), sign("›"), livres && art("livre"), prestige && art("prestige")];
    if (!livres) return { pictures, caption: t("card_staff_prestige", { steps: prestige }) };
    if (!prestige) return { pictures, caption: t("card_staff_livres", { steps: livres }) };
    const rows = [
      [art("staff"), art("livre"), sign(livres)],
      [art("staff"), art("prestige"), sign(prestige)],
    ];
    return { pictures, caption: t("card_staff_both", { livres, prestige }), rows };
  },
  trim: ({ cost }) => ({
    pictures: [price(cost), trimOf("either")],
    caption: priced("trim", cost),
  }),
  buy: () => ({ pictures: [sign("+"), art("act-buy"), art("tile")], caption: t("card_buy") }),
  draw: ({ cost }) => ({
    pictures: [price(cost), art("tile"), sign("?")],
    caption: priced("draw", cost),
  }),
  sew({ waive = [], bales = 0 }) {
    const spared = waive.length > 0 && bales > 0;
    const colours = [...new Set(waive)].map((colour, at) => [at > 0 && sign("/"), bale(colour)]);
    return {
      pictures: [art("act-sew"), spared && [sign(`−${bales}`), colours]],
      caption: spared ? t("card_sew_waived", { n: bales }) : t("card_sew"),
    };
  },
  fund: ({ discount = 0 }) => ({
    pictures: [art("act-fund"), discount > 0 && coin(`−${discount}`)],
    caption: discount ? t("card_fund_cheaper", { n: discount }) : t("card_fund"),
  }),
  dismiss({ livres = {}, use_bonus }) {
    const byRank = RANKS.map((rank) => /** @type {Record<Rank, number>} */ (livres)[rank] ?? 0);
    const pays = byRank.some(Boolean);
    return {
      pictures: [
        art("act-depute"),
        pays && [sign("›"), art("livre")],
        use_bonus && [sign("›"), art("staff")],
      ],
      caption: t(`card_dismiss${pays ? "_paid" : ""}${use_bonus ? "_bonus" : ""}`, {
        steps: byRank.join("/"),
      }),
    };
  },
  exchange: ({ cost = 0 }) => ({
    pictures: [price(cost), shield("+1")],
    caption: t("card_exchange", { n: cost }),
  }),
  donate: () => ({
    pictures: [bale("red"), bale("green"), sign("›"), art("prestige")],
    caption: t("card_donate"),
  }),
};

/** A line of pictures and a caption; or, for a bonus with too much to say, its figures in rows.
 * @param {Card} card @returns {[Child, string]} */
export function printed({ bonus, crown }) {
  if (!bonus) return [art("crest", "crest"), t("card_none")];
  const { pictures, caption, rows = [] } = KINDS[bonus.kind](bonus);
  const whole = crown ? t("card_crown", { what: caption }) : caption;
  const width = /** @type {unknown[]} */ (rows).flat(4).filter(Boolean).length;
  const fits = rows.length === 2 && whole.length <= LETTERS && width <= PICTURES;
  if (rows.length < 2 || fits) return [pictures, whole];
  const lines = rows.map((row) => h("span", row));
  return [h("span.figures", { class: rows.length > 3 && "dense" }, lines), whole];
}
