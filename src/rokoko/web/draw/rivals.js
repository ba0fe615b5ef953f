// The rivals at a glance: what each has, and what each did last.

import { bales, coin, SEAT_COLOURS, seal, shield } from "../art/art.js";
import { botPortrait, levelOf } from "../dialogs/levels.js";
import { h } from "../page/dom.js";
import { listed, t } from "../page/words.js";
import { cardOf, dressOf, tileOf } from "./box.js";
import { keptSilk, silkByColour, trimOf } from "./goods.js";
import { breakdown, purse, starter, status } from "./players.js";
import { sentence } from "./turns.js";

/** More tiles than this are summed by colour, to fit their line. */
const MOST_TILES = 5;

/** The events that are told by pictures alone. */
const TAKEN = ["keep", "yarn", "lace", "both"];

/** Every seat but the viewer's, in the order in which they follow it. @param {TableView} table */
function rivalSeats({ state, view }) {
  const seats = [...view.players.keys()];
  return state.seat === null
    ? seats
    : [...seats.slice(state.seat + 1), ...seats.slice(0, state.seat)];
}

/** A few words and pictures for one event, if it is worth any. @param {TableView} table
 * @param {GameEvent} event @returns {Child} */
function brief(table, { type, tile, dress, space = "", card = "" }) {
  const [place] = space.split(".");
  if (type === "keep") return h("span.together", bales(tileOf(table, tile ?? "").silk));
  if (TAKEN.includes(type)) return h("span.together", trimOf(type));
  if (["hire", "depute", "dismiss"].includes(type))
    return t(`did_${type}`, { who: t(`a_${cardOf(table, card).rank}`) });
  if (type === "fund") return t(`did_fund_${place}`);
  if (["favour", "pass", "exchange", "donate"].includes(type)) return t(`did_${type}`);
  if (type !== "rent" && type !== "sell") return null;
  const silk = bales({ [dressOf(table, dress ?? "").colour]: 1 });
  if (type === "sell") return [t("did_sell"), " ", silk];
  const hall = t(place === "hall1" ? "for_king" : "for_hall", { n: place.slice(4) });
  return [t("did_rent"), " ", silk, " ", hall];
}

/** @param {TableView} table @param {GameEvent[]} turn */
function briefs(table, turn) {
  const told = turn.filter(
    (event, index) => brief(table, event) && (event.type !== turn[index - 1]?.type || event.space),
  );
  return told.map((event, index) => {
    const opens = TAKEN.includes(event.type) && !TAKEN.includes(told[index - 1]?.type);
    return [index > 0 && ", ", opens && `${t("did_take")} `, brief(table, event)];
  });
}

/** A line for each rival. @param {TableView} table */
export function lastTurns(table) {
  const lines = rivalSeats(table).map((seat) => {
    const turn = table.lastTurns.get(seat);
    if (!turn) return h("span.last-turn.inline", { key: seat, "data-idle": status(table, seat) });
    const title = sentence(table.state.seats, turn);
    return h(
      "span.last-turn.inline",
      { key: seat, tip: () => ({ title: table.state.seats[seat].name, lines: [title] }) },
      seal(seat),
      h("span.truncate", { "aria-hidden": true }, briefs(table, turn)),
      h("span.unseen", `${title}. `),
    );
  });
  return h("span.last-turns", { "data-testid": "last-turns" }, lines);
}

/** A level's face, or else the seat's seal. @param {TableView} table @param {number} seat */
export function portrait({ state }, seat) {
  const { bot } = state.seats[seat];
  return h("span.portrait.row", bot && levelOf(bot) > 0 && botPortrait(bot), seal(seat));
}

/** @param {Child} figure @param {string} label @param {string} anchor @param {Props} [props] */
const token = (figure, label, anchor, props) =>
  h("span.token", { role: "img", "aria-label": label, "data-piece": anchor, ...props }, figure);

/** @param {TableView} table @param {number} seat */
function row(table, seat) {
  const { view, state, standings } = table;
  const { livres } = view.players[seat];
  const n = standings.scores[seat].total;
  return h(
    `span.rival-row.${SEAT_COLOURS[seat]}`,
    {
      key: seat,
      "data-piece": `seat:${seat}`,
      class: table.actor === seat && table.curtain === null && "turn",
    },
    portrait(table, seat),
    h(
      "span.name.inline.tight",
      h("b.truncate", state.seats[seat].name),
      starter(view, seat),
      h("span.slot", { "data-seat": seat }),
    ),
    token(shield(n), t("score_now", { n }), `prestige:${seat}`),
    token(coin(livres), t("amount_livres", { n: livres }), `livres:${seat}`),
    silkByColour(table.outlook.silk[seat]),
  );
}

/** On a compact table. It leads to the players' panels and the chronicle. @param {TableView} table */
export function rivals(table) {
  const rows = rivalSeats(table).map((seat) => row(table, seat));
  return h(
    "button.rivals",
    {
      "data-tab": "players",
      vars: { rows: rows.length },
      class: [rows.length === 1 && "duel", rows.length > 3 && "crowded"],
      onclick: () => table.input.showTab("players"),
    },
    h("span.unseen", t("players_and_log")),
    h("span.rival-rows", rows),
    lastTurns(table),
  );
}

/** The person's own score and goods, beside their hand. @param {TableView} table @param {number} seat */
export function means(table, seat) {
  const player = table.view.players[seat];
  const score = table.standings.scores[seat];
  const n = score.total;
  const scored = t("score_now", { n });
  const silk = player.silk.map((id) => table.box.words.tiles[id]);
  const title = silk.length ? t("silk_kept", { what: listed(silk) }) : t("no_silk");
  return h(
    "div.means.inline",
    { role: "group", "aria-label": table.state.seats[seat].name, "data-piece": `seat:${seat}` },
    starter(table.view, seat),
    seal(seat),
    token(shield(n), scored, `prestige:${seat}`, {
      tip: () => ({ title: scored, lines: [breakdown(score)] }),
    }),
    purse(player, seat),
    h(
      "span.own-silk",
      { role: "img", "aria-label": title, tip: () => ({ title, lines: [t("about_silk")] }) },
      silk.length > MOST_TILES
        ? silkByColour(table.outlook.silk[seat])
        : player.silk.map((id) => keptSilk(table, id)),
      !silk.length && t("no_silk"),
    ),
  );
}
