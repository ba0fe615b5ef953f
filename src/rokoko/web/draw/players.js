// Each player's panel, and the dialog that shows their staff.

import { art, SEAT_COLOURS, seal, shield } from "../art/art.js";
import { openDialog } from "../dialogs/dialogs.js";
import { botKind, botPortrait, levelOf } from "../dialogs/levels.js";
import { h } from "../page/dom.js";
import { dotted, listed, say, t } from "../page/words.js";
import { inOrder } from "./box.js";
import { cardFace } from "./cards.js";
import { keptSilk } from "./goods.js";
import { PARTS } from "./parts.js";
import { capital, piece, titled } from "./piece.js";

/** @param {string} symbol @param {number} n @param {string} label @param {string} [anchor] */
export const count = (symbol, n, label, anchor) =>
  h("span.count", { role: "img", "aria-label": label, "data-piece": anchor }, art(symbol), n);

/** Livres, yarn and lace. @param {Player} player @param {number} seat */
export const purse = ({ livres, yarn, lace }, seat) => [
  count("livre", livres, t("amount_livres", { n: livres }), `livres:${seat}`),
  count("yarn", yarn, t("amount_yarn", { n: yarn }), `yarn:${seat}`),
  count("lace", lace, t("amount_lace", { n: lace }), `lace:${seat}`),
];

/** The mark of whoever plays first in this round. @param {View} view @param {number} seat */
export function starter(view, seat) {
  const props = { role: "img", ...titled(t("status_start")) };
  return seat === view.start && h("span.starter.roundel", props, 1);
}

/** Where several people play, all see who leans on the coach.
 * @param {State} state @param {number} seat */
function hintsAsked({ seats, options }, seat) {
  const n = seats[seat].hints;
  const props = { role: "img", ...titled(say("coach.hint.used", { n })) };
  return options.hints && n > 0 && h("span.count.hinted", props, art("thimble-gold"), n);
}

/** @param {Record<string, number>} score */
export function breakdown(score) {
  const parts = PARTS.filter((part) => score[part]);
  return h(
    "dl.breakdown",
    parts.map((part) => [h("dt", t(`part_${part}`)), h("dd", score[part])]),
  );
}

/** @param {TableView} table @param {number} seat */
function openStaff(table, seat) {
  const player = table.view.players[seat];
  const rest = player.staff.filter((id) => !player.discard.includes(id));
  /** @param {string} title @param {string[]} ids */
  const pile = (title, ids) =>
    ids.length > 0 && [
      h("h3", title),
      h(
        "ul.pile",
        inOrder(table, ids).map((id) => h("li.card", cardFace(table, id, seat))),
      ),
    ];
  const score = table.standings.scores[seat];
  openDialog("staff", () => ({
    title: table.state.seats[seat].name,
    body: [
      h("p", t("income_is", { n: player.income })),
      pile(t("staff_unplayed", { n: rest.length }), rest),
      pile(t("staff_discarded", { n: player.discard.length }), player.discard),
      h("h3", t("score_now", { n: score.total })),
      breakdown(score),
    ],
  }));
}

/** @param {TableView} table @param {number} seat */
export function status({ view, state, shared }, seat) {
  const { bot, away } = state.seats[seat];
  const moving = view.to_move.includes(seat);
  const doing = view.step === "pick" ? t("status_choosing") : t("status_playing");
  const you = seat === state.seat && !shared;
  const person = away ? t("status_stand_in") : you && t("status_you");
  const cards = view.step !== "over" && t("status_cards", { n: view.players[seat].hand_size });
  return dotted(bot ? botKind(bot) : person, moving ? doing : cards);
}

/** @param {TableView} table @param {Player} player @param {number} seat */
function panel(table, player, seat) {
  const { view, state, standings, box } = table;
  const { name, bot } = state.seats[seat];
  const score = standings.scores[seat];
  const staff = t("staff_size", { n: player.staff.length });
  const discards = t("discard_size", { n: player.discard.length });
  const silk = player.silk.map((id) => box.words.tiles[id]);
  const total = piece(
    table,
    ".score",
    {
      title: t("score_now", { n: score.total }),
      lines: [breakdown(score)],
      anchor: `prestige:${seat}`,
    },
    shield(score.total),
  );
  const piles = piece(
    table,
    ".piles",
    {
      title: t("see_staff", { name }),
      spoken: `${staff}. ${discards}. ${t("see_staff", { name })}`,
      lines: [`${staff}. ${discards}.`, t("income_is", { n: player.income })],
      press: () => openStaff(table, seat),
    },
    count("staff", player.staff.length, staff),
    count("discard", player.discard.length, discards),
  );
  const kept = piece(
    table,
    ".kept.cluster",
    {
      title: silk.length ? t("silk_kept", { what: listed(silk) }) : t("no_silk"),
      lines: [t("about_silk")],
    },
    silk.length ? player.silk.map((id) => keptSilk(table, id)) : h("small", t("no_silk")),
  );
  return h(
    `div.player.paper.${SEAT_COLOURS[seat]}`,
    {
      role: "group",
      "aria-label": name,
      class: view.to_move.includes(seat) && "turn",
      "data-piece": `seat:${seat}`,
    },
    h(
      "div.badge.inline",
      seal(seat),
      bot && levelOf(bot) > 0 && botPortrait(bot),
      starter(view, seat),
      h(
        "div.named.grow",
        h("h3.truncate", { class: name.length > (bot ? 8 : 11) && "long" }, name),
        h("p.truncate", capital(status(table, seat))),
      ),
      hintsAsked(table.state, seat),
      h("span.slot", { "data-seat": seat }),
      view.favour === seat && art("queen", "favoured"),
      total,
    ),
    h(
      "div.stock.inline",
      { tip: () => ({ title: name, lines: [t("about_stock")] }) },
      purse(player, seat),
      piles,
    ),
    kept,
  );
}

/** @param {TableView} table */
export function players(table) {
  const all = table.view.players;
  return h(
    "section.players",
    { "aria-label": t("players"), class: all.length > 3 && "many" },
    h("h2.unseen", t("players")),
    all.map((player, seat) => panel(table, player, seat)),
  );
}
