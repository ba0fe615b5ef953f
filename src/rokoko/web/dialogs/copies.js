// The one way in for a file: a game's record, or a copy of all that a player keeps.

import { isCopy, listedObjects } from "../page/copy-reader.js";
import { field, h } from "../page/dom.js";
import { explain, report } from "../page/notices.js";
import { restoreRows, settingRows } from "../page/restoring.js";
import { adoptSettings, saveGame } from "../page/storage.js";
import { Refusal } from "../page/transport.js";
import { say } from "../page/words.js";
import { openDialog } from "./dialogs.js";
import { openRecord } from "./seating.js";

const COPY_VERSION = 2;
/** The other finished games are in History. */
const FINISHED_LISTED = 10;

/** @param {string} key @param {Record<string, string | number>} [args] */
const words = (key, args) => say(`copy.${key}`, args);

/** @param {any} it @returns {it is CopyRow} */
const isRow = (it) => [it.kind, it.id, it.text].every((part) => typeof part === "string");

/** The first of two passes: nothing is taken from a file that is not whole. @param {Blob} file */
async function survey(file) {
  const [objects, sets] = [listedObjects(file), new Map()];
  try {
    for (let count = 0; ; count++) {
      const { value, done } = await objects.next();
      if (done) return { sets, count, version: value.version, settings: value.settings ?? {} };
      if (value.kind === "set" && isRow(value)) sets.set(value.id, value);
    }
  } catch (error) {
    throw error instanceof SyntaxError ? new Refusal(words("not_whole"), 422) : error;
  }
}

/** Importing only adds. @param {Blob} file @param {(share: number) => void} onProgress */
async function restoreCopy(file, onProgress) {
  const { sets, count, version, settings } = await survey(file);
  if (version > COPY_VERSION) throw new Refusal(words("later"), 422);
  let [read, listed] = [0, 0];
  async function* rows() {
    for await (const it of listedObjects(file)) {
      read += 1;
      if (isRow(it) && it.kind !== "set") yield it;
    }
    yield* settingRows(settings);
  }
  const setOf = (/** @type {CopyRow} */ game) =>
    sets.get(game.text.match(/"set": ?"([^"]+)"/)?.[1]);
  const counts = { added: 0, present: 0, damaged: 0 };
  for await (const { games, damaged } of restoreRows(rows(), setOf)) {
    counts.damaged += damaged;
    for (const { id, tokens, is_over, state } of games) {
      counts[state] += 1;
      // Even one that was removed from the list: whoever brings it back wants to see it.
      if (tokens.length && (!is_over || listed++ < FINISHED_LISTED)) saveGame(id, tokens);
    }
    onProgress(read / (count || 1));
  }
  adoptSettings(settings);
  return counts;
}

/** @param {Blob} file @param {() => void} changed */
function openCopy(file, changed) {
  let [share, outcome] = [0, ""];
  const dialog = openDialog("menu copying", ({ close }) => ({
    title: words("restore"),
    // A form, so that a stray tap outside does not close it.
    body: h(
      "form",
      h("p", { role: "status", "data-testid": "restored" }, outcome || words("reading")),
      outcome
        ? h("button.button.primary", { type: "button", onclick: close }, words("done"))
        : h("progress", { value: share, "aria-label": words("reading") }),
    ),
  }));
  /** @param {Record<string, number>} counts */
  const told = (counts) => [
    ...Object.entries(counts).flatMap(([what, n]) => (n ? words(what, { n }) : [])),
    words("merged"),
  ];
  restoreCopy(file, (reached) => {
    share = reached;
    dialog.redraw();
  })
    .then((counts) => told(counts).join(" "), explain)
    .then((text) => {
      outcome = text;
      dialog.redraw();
      changed();
    });
}

/** @param {Child} label @param {() => void} changed called once a copy has been brought in */
export function fileOpener(label, changed) {
  /** @param {Event} event */
  async function chosen(event) {
    const [file] = field(event).files ?? [];
    field(event).value = "";
    if (!file) return;
    if (await isCopy(file)) openCopy(file, changed);
    else await openRecord(file);
  }
  const onchange = (/** @type {Event} */ event) => chosen(event).catch(report);
  const picker = h("input.unseen", { type: "file", accept: ".json,application/json", onchange });
  return h("label.button", label, picker);
}
