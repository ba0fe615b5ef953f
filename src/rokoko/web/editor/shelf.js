// The page of all sets, at `#/sets`: copy one, bring one in, save one, or go on editing.
// `#/sets/fresh-N` shows that fresh box first.

import { freshNumber } from "../dialogs/fresh-box.js";
import { languageSwitch } from "../dialogs/menu.js";
import { h } from "../page/dom.js";
import { areDocumentsSafe } from "../page/memory.js";
import { explain } from "../page/notices.js";
import { say, t } from "../page/words.js";
import { bar, buttons, drawPage, workArea } from "../sets/frame.js";
import {
  addSet,
  chooseSet,
  componentsOf,
  deleteSet,
  importSet,
  isNamed,
  keepSet,
  nameOf,
  newFreshBox,
  ownSet,
  ownSets,
  SHIPPED,
  s,
} from "../sets/library.js";
import { fileButton, freshFields } from "../sets/picker.js";
import { openEditor } from "./editor.js";
import { exportButtons } from "./files.js";

/** @param {HTMLElement} root @param {string[]} route @param {() => void} newGame @returns {Page} */
export function open(root, [, id, section], newGame) {
  const set = ownSet(id);
  return set
    ? openEditor(root, set, section, newGame)
    : openShelf(root, freshNumber(id) && id, newGame);
}

/** @param {HTMLElement} root @param {string | undefined} linked the fresh box that a link leads to
 * @param {() => void} newGame @returns {Page} */
function openShelf(root, linked, newGame) {
  const closed = new AbortController();
  let problem = "";
  let busy = false;
  let fresh = linked ?? newFreshBox();
  /** Sets deleted on this visit keep their rows, so they can be restored. @type {OwnSet[]} */
  let listed = [];

  /** @param {() => Promise<string>} make makes a set and returns its id */
  async function edit(make) {
    if (busy) return;
    busy = true;
    try {
      const id = await make();
      if (!closed.signal.aborted)
        location.hash = `#/sets/${id}${ownSet(id)?.mistakes ? "/finish" : ""}`;
    } catch (error) {
      busy = false;
      problem = explain(error);
      draw();
      scrollTo(0, 0);
    }
  }

  /** @param {string} id @param {string} classes */
  function copyButton(id, classes) {
    const name = isNamed(id) ? s("my_box") : nameOf(id);
    const copy = async () => addSet(await componentsOf(id), name, ownSet(id)?.mistakes);
    return h(`button${classes}`, { onclick: () => edit(copy) }, s("copy"));
  }

  /** @param {string} id @param {string} name @param {string} note @param {...Child} actions */
  const entry = (id, name, note, ...actions) =>
    h("li.panel", { key: id }, h("h3", h("bdi", name)), h("p.hint", note), buttons(...actions));

  /** @param {OwnSet} set */
  function own(set) {
    const { id, components, mistakes } = set;
    const name = components.name || s("unnamed");
    /** @param {() => void} change */
    const redrawing = (change) => () => {
      change();
      draw();
    };
    if (!ownSet(id)) {
      const restore = h("button.button", { onclick: redrawing(() => keepSet(set)) }, s("restore"));
      return entry(id, name, s("deleted"), restore);
    }
    const counts = {
      dresses: components.dresses.length,
      tiles: components.resources.length,
      employees: components.employees.length,
    };
    return entry(
      id,
      name,
      mistakes ? s("invalid", { n: mistakes }) : s("counts", counts),
      h("a.button.primary", { href: `#/sets/${id}` }, s("edit")),
      copyButton(id, ".button"),
      exportButtons(id),
      h("button.button", { onclick: redrawing(() => deleteSet(id)) }, s("delete")),
    );
  }

  function freshBox() {
    /** @param {string} id */
    function choose(id) {
      fresh = id;
      if (linked) history.replaceState(history.state, "", `#/sets/${id}`);
      draw();
    }
    function play() {
      chooseSet(fresh);
      newGame();
    }
    return h(
      "section.panel",
      h("h3", nameOf(fresh)),
      h("p.hint", say("fresh.about")),
      freshFields(fresh, choose, draw),
      h(
        "div.buttons",
        h("button.button.primary", { onclick: play }, s("play")),
        copyButton(fresh, ".button"),
      ),
    );
  }

  function draw() {
    if (closed.signal.aborted) return;
    const added = ownSets().filter(({ id }) => !listed.some((set) => set.id === id));
    listed = [...listed.map((set) => ownSet(set.id) ?? set), ...added];
    const shipped = SHIPPED.map((id) =>
      entry(id, nameOf(id), s(`about_${id}`), copyButton(id, ".button.primary"), exportButtons(id)),
    );
    drawPage(
      root,
      s("title"),
      { class: "shelf" },
      bar({ href: "#", label: t("home") }, h("h1", s("title")), languageSwitch()),
      workArea(
        "shelf",
        areDocumentsSafe(),
        h("p.problem", { role: "alert" }, problem),
        linked && freshBox(),
        h("p", s("intro")),
        listed.length > 0 && [h("h2", s("yours")), h("ul", listed.map(own))],
        h("h2", s("shipped")),
        h("ul", shipped),
        !linked && freshBox(),
        buttons(fileButton((file) => edit(() => importSet(file, true)))),
      ),
    );
  }

  draw();
  return { refresh: draw, close: () => closed.abort() };
}
