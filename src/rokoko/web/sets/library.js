// The component sets that this browser knows: the shipped ones, and the person's own.

import { freshNumber, setName } from "../dialogs/fresh-box.js";
import { documents, keepDocument, loadDocuments, newId } from "../page/memory.js";
import { route } from "../page/routes.js";
import { recall, remember } from "../page/storage.js";
import { ask, Refusal, upload } from "../page/transport.js";
import { wordsOf } from "../page/words.js";

/** The first is what a new game uses, until the person chooses another. */
export const SHIPPED = ["balanced", "standard"];

export const s = wordsOf("sets");

/** Four digits are easy to pass on. */
export const newFreshBox = () => `fresh-${1000 + Math.floor(Math.random() * 9000)}`;

/** Whether Python knows a set by that name. @param {string} id */
export const isNamed = (id) => SHIPPED.includes(id) || !!freshNumber(id);

/** @returns {OwnSet[]} */
export const ownSets = () => Object.entries(documents("sets")).map(([id, set]) => ({ ...set, id }));

/** @param {string} id */
export const ownSet = (id) => ownSets().find((set) => set.id === id);

/** @param {string} id */
export const hasSet = (id) => SHIPPED.includes(id) || !!ownSet(id);

/** @param {OwnSet} set */
export const keepSet = (set) => keepDocument("sets", set.id, set);

/** @param {string} id */
export const deleteSet = (id) => keepDocument("sets", id);

/** @param {string} id */
export function nameOf(id) {
  return isNamed(id) ? setName(id) : ownSet(id)?.components.name || s("unnamed");
}

/** Without the editor's marks. @param {Components} components @returns {Components} */
export const unmarked = (components) =>
  JSON.parse(JSON.stringify(components, (key, value) => (key === "checked" ? undefined : value)));

/** @param {string} id @returns {Promise<Components>} */
export async function componentsOf(id) {
  const own = ownSet(id);
  return own
    ? unmarked(own.components)
    : /** @type {Components} */ (await ask("named_set", { name: id }));
}

/** Saves a set under a name that no other has. @param {Components} components
 * @param {string} wanted @param {number} [mistakes] @returns {string} its id */
export function addSet(components, wanted, mistakes = 0) {
  const ids = [...SHIPPED, ...ownSets().map((set) => set.id)];
  const taken = [...SHIPPED, ...ids.map(nameOf)].map((name) => name.toLowerCase());
  let name = wanted;
  for (let n = 2; taken.includes(name.toLowerCase()); n++) name = `${wanted.slice(0, 190)} ${n}`;
  const id = newId();
  keepSet({ id, components: { ...components, name }, mistakes });
  return id;
}

/** Adds a file's set to the player's own, unless it is there already.
 * @param {File} file @param {boolean} [toEdit] and so it may have mistakes
 * @returns {Promise<string>} its id */
export async function importSet(file, toEdit = false) {
  const { mistakes, ...found } = await upload("check_set", file);
  const components = /** @type {Components | null} */ (found.components);
  if (!components || (mistakes.length && !toEdit))
    throw new Refusal([`${file.name}:`, ...mistakes].join("\n"), 422);
  // A shipped set that was edited in a spreadsheet still carries that set's name.
  const own = isNamed(components.name ?? "") ? "" : components.name;
  const name = own || file.name.replace(/\.\w+$/, "").slice(0, 190);
  const content = (/** @type {Components} */ set) => JSON.stringify({ ...unmarked(set), name: "" });
  const twin = ownSets().find(
    (set) =>
      set.components.name?.startsWith(name) && content(set.components) === content(components),
  );
  return twin?.id ?? addSet(components, name, mistakes.length);
}

/** The set last chosen for a game, if it can still be played. */
export function chosenSet() {
  const id = recall("set", "");
  return isNamed(id) || ownSet(id)?.mistakes === 0 ? id : SHIPPED[0];
}

/** Says why, if the set last chosen is not the one that will be played. */
export function whyNotChosen() {
  const id = recall("set", "");
  const names = { name: nameOf(id), other: nameOf(SHIPPED[0]) };
  return !!ownSet(id)?.mistakes && s("not_playable", names);
}

/** What Play now says of its set: nothing, for the usual one. */
export const chosenSetNote = () =>
  chosenSet() === SHIPPED[0] ? whyNotChosen() : s("with_set", { name: nameOf(chosenSet()) });

/** @param {string} id */
export const chooseSet = (id) => remember("set", id);

// Going to a table uses a fresh box up: the next game gets another.
addEventListener("hashchange", () => {
  if (route()[0] === "game" && freshNumber(chosenSet())) chooseSet(newFreshBox());
});

/** What a new game is sent: a set's name, or the set itself. @param {string} id */
export function setToPlay(id) {
  const own = ownSet(id);
  return own ? unmarked(own.components) : id;
}

/** The set last chosen, as a new game is sent it. One of the player's own is fetched first. */
export async function chosenComponents() {
  if (!isNamed(recall("set", SHIPPED[0]))) await loadDocuments("sets");
  return setToPlay(chosenSet());
}
