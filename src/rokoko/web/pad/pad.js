// The score pad for a real table: a new one at `#/pad`, a result at `#/pad/ID`, and its correction
// at `#/pad/ID/correct`.

import { art } from "../art/art.js";
import { buttons, problem, tool } from "../dialogs/controls.js";
import { h, shown } from "../page/dom.js";
import { isKept, recall, remember } from "../page/storage.js";
import { mount, redraw, Task } from "../page/views.js";
import { t } from "../page/words.js";
import { Edits } from "../sets/edits.js";
import { bar, placed, undoKeys, workArea, workbench } from "../sets/frame.js";
import { hasSet, s } from "../sets/library.js";
import { openBall } from "./ball.js";
import { forgetCorrections, isCorrected, keepCorrections, same } from "./corrections.js";
import { correctionOf, newTable } from "./drafts.js";
import { dateOf, pastGames } from "./history.js";
import { defaultSet, freshNotes, laidOut, p, playing, score } from "./notes.js";
import { resultOf } from "./results.js";
import { StepHistory } from "./step-history.js";
import { stepOf, stepsOf } from "./steps.js";

const FEWEST = 2;

/** The result whose ball is still to be played. */
let justScored = "";

/** @param {HTMLElement} root @param {string[]} route @returns {Page} */
export function open(root, [, id, correct]) {
  const result = resultOf(id);
  const unfolding = justScored === id;
  justScored = "";
  return result && !correct ? openBall(root, result, unfolding) : openNotes(root, result);
}

/** Enter goes on to the next field, once however long it is held. @param {KeyboardEvent} event */
function onkeydown(event) {
  if (event.key !== "Enter") return;
  const fields = shown(".pad input");
  const at = fields.indexOf(/** @type {HTMLElement} */ (event.target));
  if (event.repeat) event.preventDefault();
  else if (at >= 0) (fields[at + 1] ?? shown(".onward")[0]).focus();
}

/** @param {HTMLElement} root @param {PadResult} [past] the result being corrected @returns {Page} */
function openNotes(root, past) {
  const page = mount(root, view);
  const task = new Task();
  const selection = { colour: -1, guest: -1 };
  const draft = past ? correctionOf(past) : newTable;
  const pad = new Edits(draft.read(), (_, before) => {
    draft.write(pad.data);
    if (!past) keepCorrections(before, pad.data);
    task.problem = "";
    mistakes = [];
    redraw();
  });
  if (!pad.data.board && !hasSet(pad.data.set)) pad.data.set = defaultSet();
  const isReady = () => playing(pad.data).length >= FEWEST;
  const resumed = pad.data.board && !past ? recall("pad_step", 0) : 0;
  const steps = new StepHistory(resumed, page.closed, () => {
    selection.guest = -1;
    if (steps.current === 1) layOutQuietly(); // The browser's Forward does not pass through `next`.
    redraw();
    scrollTo(0, 0);
  });
  /** @type {SetFinding[]} */
  let mistakes = [];
  /** Once every step has been gone through, the table can be scored from any of them. */
  let isComplete = !!past;

  /** @param {Notes} notes */
  const replace = (notes) => pad.change([], false, () => (pad.data = notes));

  /** Follows the players and the set, which may have been changed in the editor. A past result
   * keeps the numbers that it was played with. */
  async function layOut() {
    const seating = (/** @type {Notes} */ notes) => [notes.set, notes.side, playing(notes).length];
    if (past && same(seating(past.notes), seating(pad.data))) return;
    if (!hasSet(pad.data.set)) return; // It was deleted since, and the board stays as it is.
    const notes = await laidOut(pad);
    if (notes.side !== pad.data.side) replace(notes);
    else if (!past && !same(notes, pad.data)) {
      pad.adopt(notes);
      draft.write(notes);
    }
  }

  /** Offline, the person can go on noting. Scoring lays out again, and reports any failure. */
  const layOutQuietly = () => layOut().then(redraw, () => {});

  const next = () =>
    task.run(async () => {
      if (steps.current === 0) await layOut();
      steps.go(steps.current + 1);
    });

  const finish = () =>
    task.run(async () => {
      await layOut();
      isComplete = true;
      mistakes = await score(pad.data);
      if (mistakes.length) return steps.go(stepOf(mistakes[0].path));
      if (past) keepCorrections(past.notes, pad.data);
      draft.clear();
      if (page.closed.aborted) return;
      page.close();
      justScored = pad.data.id;
      location.hash = `#/pad/${justScored}`;
    });

  /** Undoes, or redoes with `again`, and goes to the step that changed. @param {boolean} [again] */
  function undo(again) {
    const path = pad.undo(again);
    if (path) steps.go(stepOf(path[0] === "board" ? path.slice(1) : path));
  }

  function firstStepExtras() {
    const restore = () =>
      task.run(async () => {
        const notes = await laidOut(pad, true);
        replace(notes);
        forgetCorrections(notes.side ?? "");
      });
    function clear() {
      isComplete = false;
      replace(freshNotes(pad.data));
    }
    const links = buttons(
      pad.data.board && h("button.link", { onclick: clear }, p("clear")),
      isCorrected(pad.data) && h("button.link", { onclick: restore }, p("uncorrect")),
    );
    return [links, pastGames()];
  }

  /** @param {{title: string}[]} all */
  function footer(all) {
    const at = steps.current;
    const disabled = !isReady();
    const here = mistakes.filter(({ path }) => stepOf(path) === at).map(placed);
    /** @param {string} symbol @param {number} to @param {() => void} onclick */
    const arrow = (symbol, to, onclick) =>
      all[to] &&
      h("button.button.square", { "aria-label": all[to].title, onclick, disabled }, art(symbol));
    const following = !isComplete && all[at + 1];
    return h(
      "footer.cluster",
      problem(task.problem || here.slice(0, 2).join("\n")),
      arrow("back", at - 1, () => steps.go(at - 1)),
      isComplete && arrow("next", at + 1, next),
      h(
        "button.button.primary.onward",
        { disabled, onclick: following ? next : finish },
        following ? [following.title, art("next")] : p("score"),
      ),
    );
  }

  function view() {
    if (!pad.data.board || !isReady()) steps.go(0);
    const all = stepsOf(pad, selection);
    const at = steps.current;
    const title = at ? [all[at].title, h("small", `${at}/${all.length - 1}`)] : p("title");
    const home = past ? `#/pad/${past.notes.id}` : "#";
    const discard = h("a.link", { href: home, onclick: draft.clear }, p("discard"));
    if (!past) remember("pad_step", at);
    return workbench(
      p("title"),
      { class: "pad", onkeydown },
      bar(
        { href: home, label: past ? t("scores") : t("home"), symbol: "close" },
        h("h1.truncate", title),
        tool("undo", s("undo"), () => undo(), { disabled: !pad.canUndo }),
      ),
      workArea(
        `step ${at}`,
        isKept(past ? "pad_corrections" : "pad"),
        past && h("p.hint", p("correcting", { date: dateOf(past) }), " ", discard),
        all[at].draw(),
        !at && !past && firstStepExtras(),
      ),
      footer(all),
    );
  }

  /** Another tab may be noting the same table. */
  function follow() {
    if (same(draft.read(), pad.data)) return;
    pad.adopt(draft.read());
    redraw();
  }

  if (!past) draft.write(pad.data);
  addEventListener("storage", follow, { signal: page.closed });
  undoKeys(undo, page.closed);
  if (steps.current > 0) layOutQuietly();
  return page;
}
