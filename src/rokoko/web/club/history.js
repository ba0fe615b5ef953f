// What a player has played: the figures, the ladder, the rivals, and every game.

import { art } from "../art/art.js";
import { levelPortrait } from "../art/portraits.js";
import { confirmForgetting } from "../dialogs/forgetting.js";
import { botName } from "../dialogs/levels.js";
import { h } from "../page/dom.js";
import { c } from "../page/player.js";
import { gameLink } from "../page/routes.js";
import { ask, transport } from "../page/transport.js";
import { signed, t } from "../page/words.js";
import { button, day, named, section } from "./frame.js";
import { byPart, bySize, overTime } from "./plots.js";

const RIVALS_SHOWN = 12;

/** @param {Profile} profile */
function figures({ rating, provisional, rated_games, games, wins, best }) {
  const shown = rated_games ? `${rating}${provisional ? "?" : ""}` : "–";
  return h(
    "dl.headline",
    [
      [c(rated_games && provisional ? "provisional" : "rating"), shown],
      [c("column.games"), games],
      [c("column.wins"), wins],
      [c("best"), games ? best : "–"],
    ].map(([label, value]) => h("div", h("dt", label), h("dd", value))),
  );
}

/** @param {Rung[]} rungs */
function ladder(rungs) {
  const items = rungs.map(({ bot, rating, beaten }, index) =>
    h(
      "li",
      { class: beaten && "climbed" },
      levelPortrait(index),
      beaten && art("crown", "laurel"),
      h("b", botName(bot)),
      h("small", rating),
      h("span.unseen", c(beaten ? "beaten" : "not_beaten")),
    ),
  );
  const n = rungs.filter((rung) => rung.beaten).length;
  return section(
    c("ladder", { n, of: rungs.length }),
    h("ol.rungs", items),
    h("p.hint", c("ladder_note")),
  );
}

/** @param {Profile} profile */
function rivals({ rivals }) {
  const heads = ["rival", "column.games", "ahead", "behind"];
  const rows = rivals
    .filter((rival, index) => rival.bot || index < RIVALS_SHOWN)
    .map(({ name, bot, games, ahead, behind }) =>
      h(
        "tr",
        h("th", { scope: "row" }, named(bot ? botName(bot) : name)),
        [games, ahead, behind].map((count) => h("td", count)),
      ),
    );
  const head = heads.map((key) => h("th", { scope: "col" }, c(key)));
  return section(c("rivals"), h("table.ledger", h("thead", h("tr", head)), h("tbody", rows)));
}

/** @param {PastGame} game @param {ClubPage} page */
function pastGame({ id, table, at, seat, seats, helped, accuracy, rating, change }, page) {
  const { place, left } = seats[seat];
  const players = seats
    .toSorted((a, b) => a.place - b.place)
    .map((it) =>
      h("span", { class: it === seats[seat] && "own" }, named(it.name), " ", h("em", it.total)),
    );
  const facts = [
    day(at),
    rating !== null && `${rating} (${signed(change ?? 0)})`,
    accuracy !== null && c("accuracy_of", { n: accuracy }),
    left ? c("left") : helped && t("helped"),
  ];
  return h(
    "li",
    { key: id },
    h("span.medal", { class: place === 1 && "first" }, c(`place_${place}`)),
    h(
      table ? "a.summary" : "span.summary",
      { href: table && gameLink(table) },
      h("span.finishers", players),
      h("small", facts.filter(Boolean).join(" · ")),
    ),
    table && h("a.link", { href: `${gameLink(table)}/review` }, c("review")),
    table &&
      !transport.can.online &&
      h(
        "button.tool",
        { "aria-label": t("forget_game"), onclick: () => confirmForgetting(table, page.reload) },
        art("close"),
      ),
  );
}

export class History {
  /** @type {Profile | undefined} */
  #profile;
  /** @type {PastGame[]} */
  #games = [];
  #more = false;

  /** The latest games are fetched again; earlier ones that were asked for stay.
   * @param {Profile} profile */
  async load(profile) {
    const { games, more } = await ask("history");
    const earlier = more ? this.#games.filter(({ id }) => id < games[games.length - 1].id) : [];
    this.#profile = profile;
    this.#games = [...games, ...earlier];
    this.#more = earlier.length ? this.#more : more;
  }

  async #earlier() {
    const { games, more } = await ask("history", { before: this.#games.at(-1)?.id });
    this.#games.push(...games);
    this.#more = more;
  }

  /** @param {ClubPage} page */
  draw(page) {
    const profile = this.#profile;
    if (!profile) return null;
    if (!profile.games) return [h("p.awaiting", c("no_games")), ladder(profile.ladder)];
    const earlier = button(c("earlier"), () => page.attempt(() => this.#earlier()), "link");
    const sure = !profile.rated_games ? "no_rating" : profile.provisional ? "unsure" : "sure";
    return [
      figures(profile),
      ladder(profile.ladder),
      h(
        "div.columns",
        overTime(c("rating"), profile.ratings, 100, "", c(sure, { n: profile.rated_games })),
        overTime(c("accuracy"), profile.accuracies, 20, "%", c("accuracy_note")),
        byPart(profile.parts),
        bySize(profile.sizes),
      ),
      rivals(profile),
      section(
        c("finished"),
        h(
          "ol.item-list",
          this.#games.map((game) => pastGame(game, page)),
        ),
        this.#more && earlier,
      ),
    ];
  }
}
