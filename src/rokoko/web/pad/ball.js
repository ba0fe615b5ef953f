// A scored game, at `#/pad/ID`: the ball unfolds part by part, and each part says why.

import { art, figure, SEAT_COLOURS, seal, shield } from "../art/art.js";
import { button, buttons, primary } from "../dialogs/controls.js";
import { languageSwitch } from "../dialogs/menu.js";
import { ALL_SCORED, EMBLEMS, PARTS } from "../draw/parts.js";
import { launchFireworks } from "../motion/fireworks.js";
import { h } from "../page/dom.js";
import { areDocumentsSafe } from "../page/memory.js";
import { report } from "../page/notices.js";
import { c } from "../page/player.js";
import { transport } from "../page/transport.js";
import { mount } from "../page/views.js";
import { lang, signed, t } from "../page/words.js";
import { bar, workArea, workbench } from "../sets/frame.js";
import { dateOf, finishers } from "./history.js";
import { p, playerName, playing, score } from "./notes.js";
import { keepResult, resultOf } from "./results.js";
import { sharePicture, shareText, verdict } from "./share.js";

const PART_MS = 1800;
const LINE_MS = 250;

/** A picture of the game's dresses, dancing under the fireworks. @param {Notes} notes */
function stage({ board, players }) {
  const guests = (board?.halls ?? []).flatMap((hall) => hall.guests);
  const dancers = guests
    .filter(({ owner }) => players[owner].playing)
    .slice(0, 12)
    .map((guest, at) => figure({ ...guest, id: `${at}` }));
  return h(
    "div.pad-stage.ball",
    { "aria-hidden": true },
    h("canvas.show.cover"),
    h("div.dancers", dancers),
  );
}

/** @param {PadResult} result @param {string} part */
function reasons({ notes, why }, part) {
  const colours = playing(notes);
  const lines = why[part].map(({ seat, text, points }) =>
    h(
      "li.inline",
      seal(colours[seat]),
      h("span", h("b", h("bdi", playerName(notes, colours[seat]))), " · ", text),
      h("em", signed(points)),
    ),
  );
  return h("div.why-so.stack.tight", h("p", t(`part_${part}_rule`)), h("ul", lines));
}

/** @param {PadResult} result @param {number} scored how many parts are shown
 * @param {string} open the part whose reasons are shown @param {(part: string) => void} choose */
function scoreSheet(result, scored, open, choose) {
  const { notes, scores, winners } = result;
  const whole = scored === ALL_SCORED;
  const colours = playing(notes);
  const heads = colours.map((colour, seat) =>
    h(
      `th.${SEAT_COLOURS[colour]}`,
      { scope: "col" },
      whole && winners.includes(seat) && art("crown", "laurel"),
      seal(colour),
      h("span", { dir: "auto" }, playerName(notes, colour)),
    ),
  );
  const rows = Object.entries(EMBLEMS).map(([part, emblem]) => {
    const best = Math.max(...scores.map((score) => score[part]));
    const why = { "aria-expanded": part === open, onclick: () => choose(part) };
    return (
      (whole || part === open) && [
        h(
          "tr.open",
          { class: part === open && "current" },
          h("th", { scope: "row" }, h("button", why, art(emblem), t(`part_${part}`))),
          scores.map(({ [part]: n }) =>
            h("td", { class: n > 0 && n === best && "best" }, h("span", n)),
          ),
        ),
        whole &&
          part === open &&
          h("tr.current", h("td", { colspan: colours.length + 1 }, reasons(result, part))),
      ]
    );
  });
  const totals = scores.map((score, seat) => {
    const sum = PARTS.slice(0, scored).reduce((total, part) => total + score[part], 0);
    return h("td", { class: whole && winners.includes(seat) && "won" }, shield(sum));
  });
  return h(
    "table.tally",
    h("thead", h("tr", h("th", h("span.unseen", t("part"))), heads)),
    h("tbody", rows),
    h("tfoot", h("tr", h("th", { scope: "row" }, t("total")), totals)),
  );
}

/** @param {PadResult} result @param {number} scored */
function caption(result, scored) {
  if (!scored) return [t("ball_begins"), t("ball_begins_note")];
  if (scored < ALL_SCORED) return [t(`part_${PARTS[scored - 1]}`), ""];
  const n = result.scores[result.winners[0]].total;
  return [verdict(result), t(result.won_on_livres ? "won_on_livres" : "won_with", { n })];
}

/** @param {PadResult} result */
async function toLeague(result) {
  const entries = finishers(result).map(({ name, total, won }) => ({ name, total, won }));
  await (await import("../club/paper.js")).sendToLeague(result.notes.id, entries);
}

/** @param {HTMLElement} root @param {PadResult} result @param {boolean} unfolding @returns {Page} */
export function openBall(root, result, unfolding) {
  const { id } = result.notes;
  let scored = ALL_SCORED;
  let open = "";
  let timer = 0;
  const page = mount(root, view);

  /** @param {number} parts */
  function unfold(parts) {
    clearTimeout(timer);
    scored = parts;
    open = PARTS[scored - 1] ?? "";
    const lines = open ? result.why[open].length : 1;
    if (scored < ALL_SCORED)
      timer = setTimeout(unfold, lines ? PART_MS + lines * LINE_MS : 0, scored + 1);
    page.refresh();
    if (open === "fireworks" || scored === ALL_SCORED) launchFireworks();
  }

  /** @param {string} part */
  function choose(part) {
    const wanted = part === open && scored === ALL_SCORED ? "" : part;
    unfold(ALL_SCORED);
    open = wanted;
  }

  function actions() {
    const kept = !!resultOf(id);
    const forget = () => keepResult(id, kept ? undefined : result);
    return [
      primary(p("share_picture"), () => sharePicture(result)),
      button(p("share_text"), () => shareText(result)),
      transport.can.online && button(c("send_to_league"), () => toLeague(result).catch(report)),
      kept && button(p("correct"), () => (location.hash = `#/pad/${id}/correct`)),
      button(p("again"), () => unfold(0)),
      button(p(kept ? "delete" : "restore"), forget),
    ];
  }

  function view() {
    const whole = scored === ALL_SCORED;
    const [title, note] = caption(result, scored);
    const skip = { onclick: () => unfold(ALL_SCORED) };
    return workbench(
      p("title"),
      { class: "pad" },
      bar({ href: "#/pad", label: p("title") }, h("h1.truncate", p("title")), languageSwitch()),
      stage(result.notes),
      workArea(
        "ball",
        areDocumentsSafe(),
        !whole && buttons(h("button.button", skip, art("hurry"), t("skip_to_scores"))),
        h(
          "section.finale.whole",
          { "aria-label": t("scores"), "data-testid": whole && "pad-scores" },
          h("div.verdict", { role: "status" }, h("h2", title), h("p", note)),
          scoreSheet(result, scored, open, choose),
          !whole && open && reasons(result, open),
        ),
        whole && h("p.hint.centred", dateOf(result), ". ", p("tap_for_why")),
        whole && buttons(actions()),
      ),
    );
  }

  /** The reasons are stored as text, so another language needs the table scored again. */
  async function refresh() {
    page.refresh();
    if (result.lang === lang || !resultOf(id)) return;
    await score(result.notes, false).catch(report);
    result = resultOf(id) ?? result;
    page.refresh();
  }

  if (unfolding) unfold(0);
  refresh();
  page.closed.addEventListener("abort", () => clearTimeout(timer));
  return { ...page, refresh };
}
