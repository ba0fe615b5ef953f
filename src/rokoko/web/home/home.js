// The home page: a game in one click, and the other ways in.

import { art } from "../art/art.js";
import { scene } from "../art/scene.js";
import { bookmark, lessonOffer } from "../coach/offer.js";
import { twoLineButton } from "../dialogs/controls.js";
import { fileOpener } from "../dialogs/copies.js";
import { dealAction, dealNote } from "../dialogs/deal.js";
import { openLadder, playLevel, suggestedLevel } from "../dialogs/ladder.js";
import { botName, botPortrait } from "../dialogs/levels.js";
import { languageSwitch } from "../dialogs/menu.js";
import { openRules } from "../dialogs/rules.js";
import { openFriends } from "../online/friends.js";
import { icon } from "../online/parts.js";
import { h } from "../page/dom.js";
import { report, storageNote } from "../page/notices.js";
import { account, c } from "../page/player.js";
import { progress, today, updateProgress } from "../page/progress.js";
import { gameLink } from "../page/routes.js";
import { transport } from "../page/transport.js";
import { mount, poll, redraw } from "../page/views.js";
import { listed, o, say, t } from "../page/words.js";
import { chosenComponents, chosenSetNote, s } from "../sets/library.js";
import { SavedGames } from "./saved.js";
import { fetchOpenTables, openTables } from "./tables.js";

const REFRESH_MS = 10_000;

/** @param {number | null} level */
const play = (level) => playLevel(level, chosenComponents);

/** The form is fetched when it is first opened.
 * @param {Parameters<typeof import("./setup.js").openNewGame>} rivals */
export const openNewGame = (...rivals) =>
  import("./setup.js").then((form) => form.openNewGame(...rivals)).catch(report);

const withFriends = () => openFriends(openNewGame);

/** @param {string} kind @param {Props} props @param {string} name @param {...Child} notes */
const offer = (kind, props, name, ...notes) =>
  twoLineButton({ ...props, class: kind.split(".") }, name, ...notes);

/** A game against bots waits for its person, whoever is to move. @param {Summary} game */
const isWaiting = ({ your_turn, status, seats, mine }) =>
  your_turn || (status === "playing" && seats.every(({ bot }, seat) => bot || mine.includes(seat)));

/** @param {Summary} game */
function waitingGame({ id, seats, mine, round, rounds, commission }) {
  const rivals = seats.filter((_, seat) => !mine.includes(seat));
  const names = listed((rivals.length ? rivals : seats).map(({ name }) => `\u2068${name}\u2069`));
  const props = { href: gameLink(id), "data-testid": "waiting-game" };
  return offer(
    "primary.start",
    props,
    t("resume_game"),
    t("waiting_note", { n: round || 1, rounds, names }),
    commission?.title,
  );
}

/** The button for today's deal, unless the player is new. The cached deal may be yesterday's. */
function daysDeal() {
  const { games, deal, streak } = progress();
  if (!deal || !(games || streak || deal.game)) return null;
  const isToday = deal.date === today();
  const shown = isToday ? deal : { ...deal, date: today(), game: null, result: null };
  const action = shown.result ? { href: "#/puzzles" } : dealAction(shown);
  const days = isToday && !!streak && `🔥 ${say("study.days", { n: streak })}`;
  const props = { ...action, "data-testid": "home-deal" };
  return offer("learn", props, say("study.daily_deal"), dealNote(shown), days);
}

/** @param {boolean} first whether it is the page's main button */
function playNow(first) {
  const n = suggestedLevel();
  return h(
    first ? "button.button.two-line.primary.start" : "button.button.two-line.learn",
    { key: "play", "data-testid": "quick-start", onclick: () => play(null) },
    first && botPortrait(`level${n}`),
    h("b", t("quick_start")),
    h("small", t("quick_start_note", { n, name: botName(`level${n}`) })),
    chosenSetNote() && h("small", chosenSetNote()),
  );
}

/** @param {SavedGames} saved @param {OpenTable[]} tables */
function home(saved, tables) {
  const { games } = saved;
  const lesson = lessonOffer(games);
  // The lesson and the deal have buttons of their own.
  const offered = [lesson.large && bookmark().id, progress().deal?.game];
  const waiting = games.find((game) => isWaiting(game) && !offered.includes(game.id));
  const own = account?.player.name ?? c(transport.can.online ? "profile" : "history");
  const name = h("span.truncate", { dir: "auto" }, own);
  return h(
    "main.home",
    { class: games.length > 0 && "returning" },
    scene(),
    h("a.button.own-page", { href: "#/me" }, icon("person"), name),
    languageSwitch(),
    h(
      "div.lobby",
      art("crest", "crest"),
      h("h1", "Rokokó"),
      !games.length && h("p.tagline", t("tagline")),
      h("div.offers", waiting && waitingGame(waiting), daysDeal(), playNow(!waiting), lesson.large),
      h(
        "div.buttons",
        h("button.button", { onclick: () => openNewGame() }, t("new_game")),
        h("button.button", { onclick: withFriends }, o("with_friends")),
        h("button.button", { onclick: openRules }, t("rules")),
      ),
      // A newcomer needs none of these.
      h(
        "details.further",
        h("summary", { "data-testid": "more" }, t("more"), art("down")),
        h(
          "div.buttons",
          h("a.button", { href: "#/season", "data-testid": "season" }, say("season.title")),
          h("button.button", { onclick: () => openLadder(play).catch(report) }, t("levels")),
          h("a.button", { href: "#/puzzles", "data-testid": "puzzles" }, say("study.entry")),
          lesson.small,
          fileOpener(t("open_record")),
          h("a.button", { href: "#/sets" }, s("title")),
          h("a.button", { href: "#/pad" }, say("pad.title")),
        ),
      ),
      transport.can.online && storageNote(),
      saved.draw(),
      openTables(tables),
      transport.homeSection?.(),
    ),
    h("p.credit", t("credit")),
  );
}

/** @param {HTMLElement} root @returns {Page} */
export function openHome(root) {
  const saved = new SavedGames();
  /** @type {OpenTable[]} */
  let tables = [];
  const page = mount(root, () => home(saved, tables));
  // The list of games says why, if the adapter cannot be reached.
  const drawAfter = (/** @type {Promise<unknown>} */ work) => work.then(redraw, () => {});
  let pending = 0;
  function fetchLists() {
    pending += 1;
    drawAfter(saved.update().then(updateProgress)).then(() => (pending -= 1));
    drawAfter(fetchOpenTables().then((found) => (tables = found)));
  }
  function refresh() {
    page.refresh();
    fetchLists();
    drawAfter(chosenComponents());
  }
  document.title = "Rokokó";
  refresh();
  // Friends move, and other tabs play, while this page is open or out of sight.
  poll(REFRESH_MS, () => pending || fetchLists(), page.closed);
  return { ...page, refresh };
}
