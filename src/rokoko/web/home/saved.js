// This browser's games, to resume or look back on.

import { art, seal } from "../art/art.js";
import { h } from "../page/dom.js";
import { gameLink } from "../page/routes.js";
import { forgetGame, savedGames, saveRematch } from "../page/storage.js";
import { ask } from "../page/transport.js";
import { lang, listed, o, t } from "../page/words.js";
import { openDialog } from "../sheets/dialogs.js";

/** The most that the server sums up in one request. */
const BATCH = 100;

/** Those that wait for this person first. @returns {Promise<Summary[]>} */
export async function fetchSaved() {
  const games = savedGames()
    .slice(0, BATCH)
    .map(({ id, tokens }) => ({ id, tokens }));
  /** @type {Summary[]} */
  const found = games.length ? (await ask("summaries", { games })).games : [];
  // Friends may have begun a rematch after this browser left.
  const added = found.filter(({ id, rematch }) => rematch && saveRematch(id, rematch));
  return added.length ? fetchSaved() : found;
}

/** @param {Summary} game */
function standing({ status, round, rounds, winners, seats }) {
  if (status === "lobby") return o("gathering");
  if (status !== "over") return t("round_of", { n: round || 1, rounds });
  return t("winners", {
    names: listed(winners.map((seat) => seats[seat].name)),
    n: winners.length,
  });
}

/** @param {string} id @param {() => void} refresh */
function confirmForgetting(id, refresh) {
  openDialog("menu", (dialog) => {
    const forget = () => {
      forgetGame(id);
      dialog.close();
      refresh();
    };
    const buttons = [
      h("button.button.primary", { onclick: dialog.close }, t("keep_game")),
      h("button.button", { onclick: forget }, t("forget_game")),
    ];
    return {
      title: t("forget_game"),
      body: [h("p", null, t("forget_warning")), h("div.buttons", null, buttons)],
    };
  });
}

/** @param {Summary[]} games @param {() => void} refresh */
export function savedList(games, refresh) {
  const when = new Intl.DateTimeFormat(lang, {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "numeric",
  });
  const rows = games.map((game) =>
    h(
      "li",
      { key: game.id },
      h(
        "a",
        { href: gameLink(game.id) },
        h(
          "span.seals",
          null,
          game.seats.map((_, seat) => seal(seat)),
        ),
        h(
          "span.summary",
          null,
          h("b", null, game.seats.flatMap((seat) => (seat.open ? [] : seat.name)).join(", ")),
          h("small", null, `${standing(game)} · ${when.format(game.updated * 1000)}`),
        ),
        game.your_turn && h("span.waiting", null, t("waits_for_you")),
      ),
      h(
        "button.tool",
        { "aria-label": t("forget_game"), onclick: () => confirmForgetting(game.id, refresh) },
        art("close"),
      ),
    ),
  );
  return (
    games.length > 0 &&
    h(
      "section.saved",
      { "aria-label": t("your_games") },
      h("h2", null, t("your_games")),
      h("ul", null, rows),
    )
  );
}
