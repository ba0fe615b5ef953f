// The page of all sets, at `#/sets`: copy one, bring one in, save one, or go on editing.
// `#/sets/fresh-N` shows that fresh box first.

import { button, buttons, primary, problem } from "../dialogs/controls.js";
import { freshNumber } from "../dialogs/fresh-box.js";
import { languageSwitch } from "../dialogs/menu.js";
import { h, render } from "../page/dom.js";
import { areDocumentsSafe } from "../page/memory.js";
import { mount, Task } from "../page/views.js";
import { say, t } from "../page/words.js";
import { bar, workArea, workbench } from "../sets/frame.js";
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
import { freshFields, setFileButton } from "../sets/picker.js";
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
  const task = new Task();
  let fresh = linked ?? newFreshBox();
  /** Sets deleted on this visit keep their rows, so they can be restored. @type {OwnSet[]} */
  let listed = [];

  /** @param {() => Promise<string>} make makes a set and returns its id */
  async function edit(make) {
    await task.run(async () => {
      const id = await make();
      if (page.closed.aborted) return;
      // At once, so that a second tap finds no button.
      page.close();
      render(root);
      location.hash = `#/sets/${id}${ownSet(id)?.mistakes ? "/finish" : ""}`;
    });
    if (task.problem) scrollTo(0, 0);
  }

  /** @param {string} id */
  function copyButton(id, kind = button) {
    const name = isNamed(id) ? s("my_box") : nameOf(id);
    const copy = async () => addSet(await componentsOf(id), name, ownSet(id)?.mistakes);
    return kind(s("copy"), () => edit(copy));
  }

  /** @param {string} id @param {string} name @param {string} note @param {...Child} actions */
  const entry = (id, name, note, ...actions) =>
    h(
      "li.panel",
      { key: id },
      h("h3", h("bdi", name)),
      h("p.hint", note),
      h("div.cluster", actions),
    );

  /** @param {OwnSet} set */
  function own(set) {
    const { id, components, mistakes } = set;
    const name = components.name || s("unnamed");
    const restore = button(s("restore"), () => keepSet(set));
    if (!ownSet(id)) return entry(id, name, s("deleted"), restore);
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
      copyButton(id),
      exportButtons(id),
      button(s("delete"), () => deleteSet(id)),
    );
  }

  function freshBox() {
    /** @param {string} id */
    function choose(id) {
      fresh = id;
      if (linked) history.replaceState(history.state, "", `#/sets/${id}`);
    }
    function play() {
      chooseSet(fresh);
      newGame();
    }
    return h(
      "section.panel",
      h("h3", nameOf(fresh)),
      h("p.hint", say("fresh.about")),
      freshFields(fresh, choose),
      h("div.cluster", primary(s("play"), play), copyButton(fresh)),
    );
  }

  const page = mount(root, () => {
    const added = ownSets().filter(({ id }) => !listed.some((set) => set.id === id));
    listed = [...listed.map((set) => ownSet(set.id) ?? set), ...added];
    const shipped = SHIPPED.map((id) =>
      entry(id, nameOf(id), s(`about_${id}`), copyButton(id, primary), exportButtons(id)),
    );
    return workbench(
      s("title"),
      { class: "shelf" },
      bar({ href: "#", label: t("home") }, h("h1.truncate", s("title")), languageSwitch()),
      workArea(
        "shelf",
        areDocumentsSafe(),
        problem(task.problem),
        linked && freshBox(),
        h("p", s("intro")),
        listed.length > 0 && [h("h2", s("yours")), h("ul.stack.loose", listed.map(own))],
        h("h2", s("shipped")),
        h("ul.stack.loose", shipped),
        !linked && freshBox(),
        buttons(setFileButton((file) => edit(() => importSet(file, true)))),
      ),
    );
  });
  return page;
}
