// A scored game, at `#/pad/ID`: the ball unfolds part by part, and each part says why.

import { art, figure } from "../art/art.js";
import { button, buttons, primary } from "../dialogs/controls.js";
import { languageSwitch } from "../dialogs/menu.js";
import { ALL_SCORED, PARTS } from "../draw/parts.js";
import { tally } from "../draw/tally.js";
import { launchFireworks } from "../motion/fireworks.js";
import { h } from "../page/dom.js";
import { areDocumentsSafe } from "../page/memory.js";
import { report } from "../page/notices.js";
import { c } from "../page/player.js";
import { transport } from "../page/transport.js";
import { mount } from "../page/views.js";
import { lang, t } from "../page/words.js";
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
  /** @type {string[]} */
  let explained = [];
  let timer = 0;
  const page = mount(root, view);

  /** @param {number} parts */
  function unfold(parts) {
    clearTimeout(timer);
    scored = parts;
    const open = PARTS[scored - 1];
    explained = open ? [open] : [];
    const lines = open ? result.why[open].length : 1;
    if (scored < ALL_SCORED)
      timer = setTimeout(unfold, lines ? PART_MS + lines * LINE_MS : 0, scored + 1);
    page.refresh();
    if (open === "fireworks" || scored === ALL_SCORED) launchFireworks();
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
    const { notes, why } = result;
    const players = playing(notes).map((colour) => ({ colour, name: playerName(notes, colour) }));
    const explain = (/** @type {string[]} */ parts) => (explained = parts);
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
          "section.finale",
          {
            "aria-label": t("scores"),
            "data-testid": whole && "pad-scores",
            class: whole && "whole",
          },
          h("div.verdict", { role: "status" }, h("h2", title), h("p", note)),
          tally({ ...result, players, sources: why, scored, explained, explain }),
        ),
        whole && h("p.hint.centred", dateOf(result)),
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
