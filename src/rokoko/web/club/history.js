// What a player has played: the figures, the ladder, the rivals, and every game.

import { art } from "../art/art.js";
import { levelPortrait } from "../art/portraits.js";
import { link, table, tool } from "../dialogs/controls.js";
import { confirmForgetting } from "../dialogs/forgetting.js";
import { botName } from "../dialogs/levels.js";
import { h } from "../page/dom.js";
import { c } from "../page/player.js";
import { gameLink } from "../page/routes.js";
import { ask, transport } from "../page/transport.js";
import { dotted, signed, t } from "../page/words.js";
import { day, named, section, summary } from "./frame.js";
import { byPart, bySize, overTime } from "./plots.js";

const RIVALS_SHOWN = 12;

/** @param {Profile} profile */
function figures({ rating, provisional, rated_games, games, wins, best }) {
  const shown = rated_games ? `${rating}${provisional ? "?" : ""}` : "–";
  const items = [
    [c(rated_games && provisional ? "provisional" : "rating"), shown],
    [c("column.games"), games],
    [c("column.wins"), wins],
    [c("best"), games ? best : "–"],
  ].map(([label, value]) => h("div", h("dt.caption", label), h("dd", value)));
  return h("dl.headline", items);
}

/** @param {Rung[]} rungs */
function ladder(rungs) {
  const items = rungs.map(({ bot, rating, beaten }, index) =>
    h(
      "li.hint",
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
    h("p.caption", c("ladder_note")),
  );
}

/** @param {Profile} profile */
function rivals({ rivals }) {
  const heads = ["rival", "column.games", "ahead", "behind"].map((key) => c(key));
  const rows = rivals.map(({ name, bot, games, ahead, behind }, index) => {
    const head = h("th", { scope: "row" }, named(bot ? botName(bot) : name));
    const counts = [games, ahead, behind].map((count) => h("td", count));
    return (bot || index < RIVALS_SHOWN) && h("tr", head, counts);
  });
  return section(c("rivals"), table("ledger", heads, rows));
}

/** @param {PastGame} game @param {ClubPage} page */
function pastGame({ id, table: game, at, seat, seats, helped, accuracy, rating, change }, page) {
  const { place, left } = seats[seat];
  const players = seats
    .toSorted((a, b) => a.place - b.place)
    .map((it) =>
      h("span", { class: it === seats[seat] && "own" }, named(it.name), " ", h("em", it.total)),
    );
  const facts = dotted(
    day(at),
    rating !== null && `${rating} (${signed(change ?? 0)})`,
    accuracy !== null && c("accuracy_of", { n: accuracy }),
    left ? c("left") : helped && t("helped"),
  );
  return h(
    "li",
    { key: id },
    h("span.placing.roundel", { class: place === 1 && "first" }, c(`place_${place}`)),
    summary(h("span.finishers.cluster", players), facts, game && gameLink(game)),
    game && [
      h("a.link", { href: `${gameLink(game)}/review` }, c("review")),
      !transport.can.online &&
        tool("close", t("forget_game"), () => confirmForgetting(game, page.reload)),
    ],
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
    const earlier = page.does(() => this.#earlier());
    const games = this.#games.map((game) => pastGame(game, page));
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
      section(c("finished"), h("ol.item-list", games), this.#more && link(c("earlier"), earlier)),
    ];
  }
}
