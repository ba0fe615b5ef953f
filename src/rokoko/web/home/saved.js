// This browser's games, to resume or look back on.

import { seal } from "../art/art.js";
import { link, tool } from "../dialogs/controls.js";
import { confirmForgetting } from "../dialogs/forgetting.js";
import { setInUse } from "../dialogs/fresh-box.js";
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
import { redraw } from "../page/views.js";
import { dotted, lang, listed, o, say, t } from "../page/words.js";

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
        "span.inline.tight",
        seal(seat),
        h("b.truncate", { dir: "auto" }, name),
        " ",
        game.status !== "lobby" && h("em", game.totals[seat]),
        " ",
      ),
  );
  const facts = dotted(
    standing(game),
    game.commission?.title ?? (game.set && setInUse(game.set)),
    game.helped && t("helped"),
    when,
  );
  const note = h("small.hint", facts);
  return h("span.summary", h("span.sitters.cluster", players), note, gameNotes(game));
}

export class SavedGames {
  /** Cached, so that the list is shown even when the server is down. @type {Summary[]} */
  #summaries = recall("summaries", []);
  #problem = "";
  /** The games removed on this visit keep their rows, with an Undo. @type {Set<string>} */
  #justRemoved = new Set();

  /** With those just removed, so that nothing moves under the finger that removed them. */
  get games() {
    return this.#those(false);
  }

  /** @param {boolean} removed */
  #those(removed) {
    const isGone = new Map(
      savedGames().map((it) => [it.id, !!it.removed && !this.#justRemoved.has(it.id)]),
    );
    return this.#summaries.filter((game) => isGone.get(game.id) === removed);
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
    redraw();
  }

  /** @param {string} id @param {boolean} removed */
  #remove(id, removed) {
    removeGame(id, removed);
    this.#justRemoved[removed ? "add" : "delete"](id);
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
            "a.inline.loose.grow",
            { href: gameLink(id) },
            summary(game),
            game.your_turn && h("span.waiting", t("waits_for_you")),
          ),
      gone ? link(t("undo"), onclick) : tool("close", t("remove_game"), onclick),
    );
  }

  /** @param {Summary[]} games */
  #removed(games) {
    const rows = games.map((game) =>
      h(
        "li",
        { key: game.id },
        summary(game),
        link(t("restore_game"), () => this.#remove(game.id, false)),
        tool("close", t("forget_game"), () => confirmForgetting(game.id, () => this.update())),
      ),
    );
    const title = h("summary", t("removed_games", { n: games.length }));
    return h("details", title, h("ul.item-list", rows));
  }

  draw() {
    const [games, removed] = [this.games, this.#those(true)];
    if (!games.length && !removed.length && !this.#problem) return null;
    const rows = games.map((game) => this.#row(game));
    return h(
      "section.saved",
      { "aria-label": t("your_games") },
      h("h2.subhead", t("your_games")),
      this.#problem && h("p.caution", { role: "status" }, `${this.#problem} ${t("list_stale")}`),
      h("ul.item-list", rows),
      removed.length > 0 && this.#removed(removed),
    );
  }
}
