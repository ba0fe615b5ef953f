// The page on which one set is edited, at `#/sets/ID/SECTION`.

import { art } from "../art/art.js";
import { tool } from "../dialogs/controls.js";
import { h, render, shown } from "../page/dom.js";
import { areDocumentsSafe } from "../page/memory.js";
import { heading, text } from "../sets/fields.js";
import { bar, undoKeys, workArea, workbench } from "../sets/frame.js";
import { chooseSet, nameOf, s } from "../sets/library.js";
import { beginsWith, Draft } from "./draft.js";
import { Fairness } from "./fairness.js";
import { finish } from "./finish.js";
import { sectionsOf } from "./sections.js";

const FINISH = "finish";
const CONTROLS = ".fields :is(input, select, button)";

/** Its name in the address, with no dot. @param {import("./sections.js").Section} section */
const keyOf = (section) => section.path.join("-");

/** @param {HTMLElement} root @param {OwnSet} set @param {string} at the section to show
 * @param {() => void} newGame @returns {Page} */
export function openEditor(root, set, at, newGame) {
  const closed = new AbortController();
  const draft = new Draft(set, draw);
  const fairness = new Fairness(draft);

  /** @param {string} key */
  function show(key) {
    at = key;
    history.replaceState(history.state, "", `#/sets/${set.id}/${key}`);
    draw();
    scrollTo(0, 0);
    root.querySelector("[aria-current]")?.scrollIntoView({ inline: "center", block: "nearest" });
  }

  /** Goes to a value's field, or else to the part that holds it. @param {Path} path */
  function reveal(path) {
    const section = sectionsOf(draft).find((it) => beginsWith(path, it.path));
    if (section && keyOf(section) !== at) show(keyOf(section));
    const id = path.join(".");
    const holds = (/** @type {string} */ start) => `${id}.`.startsWith(`${start}.`);
    const part = shown(".part", root).find((it) => it.dataset.part?.split(" ").some(holds));
    const target = shown(`[data-field="${id}"]`, root)[0] ?? (part && shown(CONTROLS, part)[0]);
    target?.focus({ preventScroll: true });
    target?.scrollIntoView({ block: "center" });
  }

  /** @param {boolean} again */
  function undo(again) {
    const path = draft.undo(again);
    if (path) reveal(path);
  }

  /** Enter in a field ticks its part, and goes on to the next. @param {KeyboardEvent} event */
  function onkeydown(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    const part = target.closest(".part");
    if (event.key !== "Enter" || event.isComposing || !(part instanceof HTMLElement)) return;
    // Enter presses a button. Held down, it must not tick pieces that nobody has looked at.
    if (event.repeat) return event.preventDefault();
    if (!target.matches("input, select")) return;
    event.preventDefault();
    shown('.foot [aria-pressed="false"]', part)[0]?.click();
    const parts = shown(".part", root);
    const next = parts[parts.indexOf(part) + 1];
    shown(next ? CONTROLS : ".onward", next ?? root)[0]?.focus({ preventScroll: true });
    document.activeElement?.scrollIntoView({ block: "center" });
  }

  function play() {
    chooseSet(set.id);
    newGame();
  }

  /** @param {string} key @param {string} title @param {Child} count @param {boolean} wrong */
  const tab = (key, title, count, wrong) =>
    h(
      "button.inline",
      { "aria-current": key === at ? "step" : null, onclick: () => show(key) },
      title,
      h("small", count),
      wrong && h("b.alarm", { role: "img", "aria-label": s("mistake") }, "!"),
    );

  function draw() {
    if (closed.signal.aborted) return;
    const sections = sectionsOf(draft);
    const keys = [...sections.map(keyOf), FINISH];
    if (!keys.includes(at)) at = keys[0];
    const index = keys.indexOf(at);
    const section = sections[index];
    const tabs = sections.map((it) => {
      const ticked = it.ticks.filter(Boolean).length;
      const count = ticked === it.ticks.length ? art("tick") : `${ticked}/${it.ticks.length}`;
      const wrong = draft.mistakes.some(({ path }) => beginsWith(path, it.path));
      return tab(keyOf(it), it.title, count, wrong);
    });
    const onward = { onclick: () => show(keys[index + 1]) };
    const following = sections[index + 1]?.title ?? s(FINISH);
    const body = section
      ? [
          h("p.hint", section.note, h("span.keys", " ", s("keys"))),
          section.draw(reveal),
          h("button.button.primary.onward", onward, following, art("next")),
        ]
      : finish(draft, sections, fairness, { reveal, play });
    const page = workbench(
      nameOf(set.id),
      { class: "editor", onkeydown },
      h("h1.unseen", s("editor")),
      bar(
        { href: "#/sets", label: s("title") },
        text(draft, ["name"], heading("name"), 200, { placeholder: s("unnamed") }),
        [
          tool("undo", s("undo"), () => undo(false), { disabled: !draft.canUndo }),
          tool("undo", s("redo"), () => undo(true), { disabled: !draft.canRedo, class: "flip" }),
        ],
        h("nav.sections", tabs, tab(FINISH, s(FINISH), null, draft.mistakes.length > 0)),
      ),
      workArea(
        at,
        areDocumentsSafe(),
        draft.problem && h("p.problem", s("not_reviewed", { cause: draft.problem })),
        h("h2.unseen", section?.title ?? s(FINISH)),
        body,
      ),
    );
    render(root, page);
  }

  addEventListener("online", () => draft.review(), closed);
  undoKeys(undo, closed.signal);
  show(at);
  draft.review();
  return {
    refresh() {
      draw();
      draft.review(true);
    },
    close() {
      closed.abort();
      fairness.stop();
    },
  };
}
