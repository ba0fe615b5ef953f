// This browser's games, to resume or look back on.

import { art, seal } from "../art/art.js";
import { confirmForgetting } from "../dialogs/forgetting.js";
import { setInUse } from "../dialogs/menu.js";
import { gameNotes } from "../online/parts.js";
import { h } from "../page/dom.js";
import { explain } from "../page/notices.js";
import { refreshAccount } from "../page/player.js";
import { gameLink } from "../page/routes.js";
import {
  markFinished,
  recall,
  remember,
  removeGame,
  savedGames,
  saveRematch,
} from "../page/storage.js";
import { ask } from "../page/transport.js";
import { lang, listed, o, say, t } from "../page/words.js";

/** The most that the adapter sums up in one request. */
const BATCH = 100;
/** The others are in History. */
const FINISHED_LISTED = 10;

/** Every unfinished game, and the latest finished ones. */
function listedGames() {
  const games = savedGames();
  const finished = games.filter((it) => it.ended).sort((a, b) => Number(b.ended) - Number(a.ended));
  return [...games.filter((game) => !game.ended), ...finished.slice(0, FINISHED_LISTED)];
}

/** A guest whose seat was freed holds only tokens that open nothing. @param {Summary} game */
const isStillOurs = ({ mine }) => !mine.length || mine.some((seat) => seat !== null);

/** Those that wait for this person first. @returns {Promise<Summary[]>} */
async function fetchSummaries() {
  const asked = listedGames().map(({ id, tokens }) => ({ id, tokens: tokens.slice(-10) }));
  /** @type {Summary[]} */
  const found = [];
  while (asked.length)
    found.push(...(await ask("summaries", { games: asked.splice(0, BATCH) })).games);
  // Friends may have begun a rematch after this browser left.
  const added = found.filter(({ id, rematch }) => rematch && saveRematch(id, rematch));
  if (added.length) return fetchSummaries();
  const isOver = (/** @type {Summary} */ game) => game.status === "over";
  markFinished(new Map(found.filter(isOver).map((game) => [game.id, game.updated])));
  const shown = new Set(listedGames().map((game) => game.id));
  const rank = (/** @type {Summary} */ game) => (game.your_turn ? 0 : isOver(game) ? 2 : 1);
  return found
    .filter((game) => shown.has(game.id) && isStillOurs(game))
    .sort((a, b) => rank(a) - rank(b) || b.updated - a.updated);
}

/** @param {Summary} game */
function standing({ status, round, rounds, winners, seats, commission, medal }) {
  if (status === "lobby") return o("gathering");
  if (status !== "over") return t("round_of", { n: round || 1, rounds });
  if (commission) return say(`season.medal.${medal}`);
  if (!winners.length) return t("nobody_wins");
  return t("winners", {
    names: listed(winners.map((seat) => seats[seat].name)),
    n: winners.length,
  });
}

/** Who plays, their scores, and how it stands. @param {Summary} game */
function summary(game) {
  const when = new Date(game.updated * 1000).toLocaleString(lang, {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "numeric",
  });
  const players = game.seats.map(
    ({ name, open }, seat) =>
      !open &&
      h(
        "span",
        seal(seat),
        h("b", { dir: "auto" }, name),
        " ",
        game.status !== "lobby" && h("em", game.totals[seat]),
        " ",
      ),
  );
  const facts = [
    standing(game),
    game.commission?.title ?? (game.set && setInUse(game.set)),
    game.helped && t("helped"),
    when,
  ].filter(Boolean);
  return h(
    "span.summary",
    h("span.sitters", players),
    h("small", facts.join(" · ")),
    gameNotes(game),
  );
}

export class SavedGames {
  /** Cached, so that the list is shown even when the server is down. @type {Summary[]} */
  #summaries = recall("summaries", []);
  #problem = "";
  /** The games removed on this visit keep their rows, with an Undo. @type {Set<string>} */
  #justRemoved = new Set();

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
  }

  /** With those just removed, so that nothing moves under the finger that removed them. */
  get games() {
    const kept = this.#those(false);
    return this.#summaries.filter((game) => kept.includes(game) || this.#justRemoved.has(game.id));
  }

  /** @param {boolean} removed */
  #those(removed) {
    const ids = new Set(
      savedGames().flatMap((game) => (!!game.removed === removed ? game.id : [])),
    );
    return this.#summaries.filter((game) => ids.has(game.id));
  }

  async update() {
    try {
      await refreshAccount();
      this.#summaries = await fetchSummaries();
      this.#problem = "";
      remember("summaries", this.#summaries);
    } catch (error) {
      this.#problem = explain(error);
    }
    this.redraw();
  }

  /** @param {string} id @param {boolean} removed */
  #remove(id, removed) {
    removeGame(id, removed);
    this.#justRemoved[removed ? "add" : "delete"](id);
    this.redraw();
  }

  /** @param {Summary} game */
  #row(game) {
    const { id } = game;
    const gone = this.#justRemoved.has(id);
    // One button in both cases, so that the focus stays on it.
    const onclick = () => this.#remove(id, !gone);
    return h(
      "li",
      { key: id },
      gone
        ? h("p.summary", { role: "status" }, t("game_removed"))
        : h(
            "a",
            { href: gameLink(id) },
            summary(game),
            game.your_turn && h("span.waiting", t("waits_for_you")),
          ),
      gone
        ? h("button.link", { onclick }, t("undo"))
        : h("button.tool", { "aria-label": t("remove_game"), onclick }, art("close")),
    );
  }

  /** @param {Summary[]} games */
  #removed(games) {
    const rows = games.map((game) =>
      h(
        "li",
        { key: game.id },
        summary(game),
        h("button.link", { onclick: () => this.#remove(game.id, false) }, t("restore_game")),
        h(
          "button.tool",
          {
            "aria-label": t("forget_game"),
            onclick: () => confirmForgetting(game.id, () => this.update()),
          },
          art("close"),
        ),
      ),
    );
    return h("details", h("summary", t("removed_games", { n: games.length })), h("ul", rows));
  }

  draw() {
    const removed = this.#those(true).filter((game) => !this.#justRemoved.has(game.id));
    const known = new Set(savedGames().map((game) => game.id));
    const games = this.#summaries.filter((game) => known.has(game.id) && !removed.includes(game));
    return (
      (games.length + removed.length > 0 || this.#problem) &&
      h(
        "section.saved",
        { "aria-label": t("your_games") },
        h("h2", t("your_games")),
        this.#problem && h("p.caution", { role: "status" }, `${this.#problem} ${t("list_stale")}`),
        h(
          "ul",
          games.map((game) => this.#row(game)),
        ),
        removed.length > 0 && this.#removed(removed),
      )
    );
  }
}
