// The table, for a study or a puzzle. Its id holds its moves, so keeping the id keeps the study.

import { ownName } from "../dialogs/ladder.js";
import { recall, remember } from "../page/storage.js";
import { ask, Refusal } from "../page/transport.js";
import { TableScreen } from "../table/screen.js";
import { Session } from "../table/session.js";

const MOST_DRAFTS = 50;

/** @param {State} state */
export const verdictOf = (state) => /** @type {StudyState} */ (state).puzzle;

/** Each study's source, as JSON, and id; the latest last. @returns {[string, string][]} */
const drafts = () => recall("studies", []);

/** @param {string} source @param {string} id */
function keepDraft(source, id) {
  const others = drafts().filter(([other]) => other !== source);
  remember("studies", [...others, [source, id]].slice(-MOST_DRAFTS));
}

/** @param {StudySource} source @param {boolean} anew */
async function idOf(source, anew) {
  const { position, puzzle } = source;
  const key = JSON.stringify(source);
  const draft = new Map(drafts()).get(key);
  if (draft && !anew) return draft;
  // Version 0.1 kept the moves of one study or puzzle.
  const old = recall("study", { source: {}, kept: { line: [], choices: [] } });
  const kept = !anew && JSON.stringify(old.source) === key ? old.kept : undefined;
  const line = { moves: kept?.line, choices: kept?.choices };
  return (await ask("open_study", { position, puzzle, name: ownName(), ...line })).id;
}

/** @param {StudySource} source @param {(verdict: PuzzleVerdict) => void} [judged] */
const sessionFor = (source, judged) =>
  class extends Session {
    /** Nobody else can change a study, so there is no connection to follow. */
    follow() {
      const quiet = { status: "open", chat: [], now: 0, connect() {}, watch() {}, close() {} };
      return /** @type {Live} */ (Object.assign(new EventTarget(), quiet));
    }

    async open() {
      const begin = async (anew = false) => {
        this.id = await idOf(source, anew);
        await this.reload();
      };
      // Moves kept from another version may no longer be legal.
      await begin().catch((error) =>
        error instanceof Refusal && error.status === 422 ? begin(true) : Promise.reject(error),
      );
    }

    /** In a study, the seat that is played is whichever is to move. @param {StudyState} state */
    receive(state) {
      const { id, seat, revision, puzzle } = state;
      if (revision < (this.state?.revision ?? 0)) return;
      if (revision) keepDraft(JSON.stringify(source), id);
      if (this.state && puzzle && puzzle.at !== verdictOf(this.state)?.at) judged?.(puzzle);
      Object.assign(this, { id, seat });
      super.receive(state);
    }
  };

/** @typedef {(...calls: ("restart_study" | "solve_puzzle" | "undo")[]) => () => Promise<void>} Doing
 * makes a handler that makes those calls, one after another */

/** @param {HTMLElement} root @param {StudySource} source
 * @param {(table: TableView, doing: Doing) => void} join adds to a table about to be drawn
 * @param {(verdict: PuzzleVerdict) => void} [judged] @returns {Page} */
export function openStudy(root, source, join, judged) {
  /** @type {Doing} */
  const doing =
    (...calls) =>
    () =>
      screen.input.request(async () => {
        const { session } = screen;
        for (const name of calls) {
          if (name === "undo") await session.undo();
          else session.receive(await ask(name, { id: session.id }));
        }
      });
  /** @type {TableScreen} */
  const screen = new TableScreen(root, "study", {
    Session: sessionFor(source, judged),
    join: (table) => join(table, doing),
  });
  return screen;
}
