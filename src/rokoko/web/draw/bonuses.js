// What is printed on a card for its bonus: a line of pictures and a short caption.

import { art, bale, coin, figure, inWords, shield, sign } from "../art/art.js";
import { t } from "../page/words.js";
import { trimOf } from "./goods.js";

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

/** @param {Gain} gain */
function gainCaption(gain) {
  const what = inWords(gain).join(" + ");
  return gain.per ? t(`per_${gain.per}`, { what, n: gain.every ?? 1 }) : t("card_gain", { what });
}

/** @param {number} [cost] */
const price = (cost) => !!cost && [coin(`−${cost}`), sign("›")];

/** @param {string} kind @param {number} [cost] */
const priced = (kind, cost) =>
  cost ? t(`card_${kind}_paid`, { n: cost }) : t(`card_${kind}_free`);

/** @type {Record<string, (bonus: Bonus) => [Child, string]>} */
const KINDS = {
  collect: ({ gains = [] }) => [gains.map(gainPicture), gains.map(gainCaption).join(", ")],
  staff: ({ livres, prestige }) => {
    const steps = /** @type {number[]} */ (prestige ?? livres).join("/");
    return [
      [art("staff"), sign("›"), art(prestige ? "prestige" : "livre")],
      t(prestige ? "card_staff_prestige" : "card_staff_livres", { steps }),
    ];
  },
  trim: ({ cost }) => [[price(cost), trimOf("either")], priced("trim", cost)],
  buy: () => [[sign("+"), art("act-buy"), art("tile")], t("card_buy")],
  draw: ({ cost }) => [[price(cost), art("tile"), sign("?")], priced("draw", cost)],
  sew: ({ waive = [], bales = 0 }) => {
    const spared = waive.length > 0 && bales > 0;
    const colours = waive.map((colour, index) => [index > 0 && sign("/"), bale(colour)]);
    return [
      [art("act-sew"), spared && [sign(`−${bales}`), colours]],
      spared ? t("card_sew_waived", { n: bales }) : t("card_sew"),
    ];
  },
  fund: ({ discount = 0 }) => [
    [art("act-fund"), discount > 0 && coin(`−${discount}`)],
    discount ? t("card_fund_cheaper", { n: discount }) : t("card_fund"),
  ],
  dismiss: ({ livres, use_bonus }) => {
    const steps = Object.values(livres ?? {}).join("/");
    const paid = livres ? t("card_dismiss_paid", { steps }) : t("card_dismiss");
    return [
      [
        art("act-depute"),
        livres && [sign("›"), art("livre")],
        use_bonus && [sign("›"), art("staff")],
      ],
      use_bonus ? t("card_dismiss_bonus") : paid,
    ];
  },
  exchange: ({ cost = 0 }) => [[price(cost), shield("+1")], t("card_exchange", { n: cost })],
  donate: () => [[bale("red"), bale("green"), sign("›"), art("prestige")], t("card_donate")],
};

/** @param {Card} card @returns {[Child, string]} */
export function printed({ bonus, crown }) {
  if (!bonus) return [art("crest", "crest"), t("card_none")];
  const [pictures, caption] = KINDS[bonus.kind](bonus);
  return [pictures, crown ? t("card_crown", { what: caption }) : caption];
}
