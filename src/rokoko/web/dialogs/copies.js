// The one way in for a file: a game's record, or a copy of all that a player keeps.

import { isCopy, listedObjects } from "../page/copy-reader.js";
import { h } from "../page/dom.js";
import { explain, report } from "../page/notices.js";
import { restoreRows, settingRows } from "../page/restoring.js";
import { adoptSettings, saveGame } from "../page/storage.js";
import { Refusal } from "../page/transport.js";
import { wordsOf } from "../page/words.js";
import { fileButton, primary } from "./controls.js";
import { openDialog } from "./dialogs.js";
import { openRecord } from "./seating.js";

const COPY_VERSION = 2;
/** The other finished games are in History. */
const FINISHED_LISTED = 10;

const words = wordsOf("copy");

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

/** @param {Blob} file */
async function openCopy(file) {
  let [share, outcome] = [0, ""];
  const dialog = openDialog("menu copying", ({ close }) => ({
    title: words("restore"),
    // A form, so that a stray tap outside does not close it.
    body: h(
      "form",
      h("p", { role: "status", "data-testid": "restored" }, outcome || words("reading")),
      outcome
        ? primary(words("done"), close)
        : h("progress", { value: share, "aria-label": words("reading") }),
    ),
  }));
  try {
    const counts = await restoreCopy(file, (reached) => {
      share = reached;
      dialog.redraw();
    });
    const lines = Object.entries(counts).flatMap(([what, n]) => (n ? words(what, { n }) : []));
    outcome = [...lines, words("merged")].join(" ");
  } catch (error) {
    outcome = explain(error);
  }
  dialog.redraw();
  dispatchEvent(new Event("restored"));
}

/** @param {Child} label */
export function fileOpener(label) {
  /** @param {File} file */
  const take = async (file) => ((await isCopy(file)) ? openCopy(file) : openRecord(file));
  return fileButton(label, ".json,application/json", (file) => take(file).catch(report));
}
