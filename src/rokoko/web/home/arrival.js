// Where a link to a game leads: `game/ID`, `join/ID/INVITATION` or `seat/ID/TOKEN`.

import { bookmark, startLesson } from "../coach/offer.js";
import { f, wayButton } from "../online/hosting.js";
import { framedPage, join, Lobby } from "../online/lobby.js";
import { awaitTable } from "../online/waiting.js";
import { h, render } from "../page/dom.js";
import { explain, notify } from "../page/notices.js";
import { claim, ME, refreshAccount } from "../page/player.js";
import { gameLink } from "../page/routes.js";
import { canKeepSeats, recall, savedGames, saveGame, tokensOf } from "../page/storage.js";
import { ask, isUnanswered, transport } from "../page/transport.js";
import { mount } from "../page/views.js";
import { o, say, t } from "../page/words.js";
import { openTable } from "../table/screen.js";

export const GAME_PLACES = ["game", "join", "seat"];

const RETRY_MS = 2000;

/** For a guest who has sat at no other table, but for the lesson's. @param {string} id */
function lessonWhileWaiting(id) {
  const lesson = bookmark();
  if (lesson.over || savedGames().some((game) => ![id, lesson.id].includes(game.id))) return null;
  const onclick = () => {
    awaitTable(id);
    lesson.id ? location.assign(gameLink(lesson.id)) : startLesson();
  };
  const name = say(`coach.learn.${lesson.id ? "resume" : "offer"}`);
  return wayButton(name, f("lesson_note"), { "data-testid": "lesson", onclick });
}

/** @param {HTMLElement} root @param {string[]} route @returns {Page} */
export function openGame(root, [place, id, secret = ""]) {
  /** @type {Page | undefined} */
  let page;
  let open = true;
  let retry = 0;

  /** @param {() => Child} body */
  function tell(body) {
    page?.close();
    page = mount(root, () => framedPage("Rokokó", "small", body()));
  }

  async function arrive() {
    const brought = place === "seat" ? [secret.slice(0, 200)] : [...tokensOf(id)];
    // The seat may be this player's, from another device or from before storage was cleared.
    if (!brought.length) brought.push(...((await transport.storedTokens?.(id)) ?? [ME]));
    const known = { id: id.slice(0, 200), tokens: brought.slice(-10) };
    const { games } = await ask("summaries", { games: [known] });
    if (!open) return;
    /** @type {Summary | undefined} */
    const game = games[0];
    const tokens = known.tokens.filter((_, index) => game?.mine[index] != null);
    if (place !== "seat" && tokens.length && !tokensOf(id).length) saveGame(id, tokens);
    // Its tokens may have stopped working because this device was signed out, which it is then told.
    if (game && !tokens.length && tokensOf(id).length) refreshAccount().catch(() => {});
    page?.close();
    render(root);
    if (!game || (place === "seat" && !tokens.length)) {
      tell(() => h("p", { role: "alert" }, o(game ? "wrong_seat_link" : "no_such_game")));
    } else if (place !== "game" && tokens.length) {
      saveGame(id, tokens);
      // The token opens the seat whether or not this succeeds.
      if (place === "seat" && recall("player", "")) claim([{ id, tokens }]).catch(() => {});
      if (!canKeepSeats()) notify(t("no_storage"));
      // Replaced, so that the secret stays neither in the address bar nor in the history.
      location.replace(gameLink(id));
    } else if (place === "join" && isUnanswered(id)) {
      await join(id, secret);
    } else if (game.status === "lobby") {
      const invitation = place === "join" ? secret : undefined;
      const meanwhile = () => lessonWhileWaiting(id);
      page = new Lobby(root, { id, tokens, invitation, meanwhile }, attempt);
    } else if (place === "join") {
      const watch = () => h("a.button.primary", { href: gameLink(id) }, o("watch"));
      tell(() => [h("p", o("already_begun")), h("div.buttons", watch())]);
    } else page = openTable(root, id);
  }

  function attempt() {
    arrive().catch((error) => {
      if (!open) return;
      const cause = explain(error);
      tell(() => h("p", { role: "alert" }, cause));
      retry = setTimeout(attempt, RETRY_MS);
    });
  }

  attempt();
  return {
    refresh: () => page?.refresh(),
    close() {
      open = false;
      clearTimeout(retry);
      page?.close();
    },
  };
}
