// Views draw themselves again after each tap or key in them, so a handler only changes what is to
// be shown. Work that ends later calls `redraw`. The game's table draws itself, and is not a view.

import { render } from "./dom.js";
import { explain, report } from "./notices.js";
import { ask } from "./transport.js";
import { lang } from "./words.js";

const RETRY_MS = 3000;

export const redraw = () => void dispatchEvent(new Event("redraw"));

/** @param {Element} element @param {() => void} draw @param {AbortSignal} signal */
export function keepDrawn(element, draw, signal) {
  addEventListener("redraw", draw, { signal });
  // Not at once: a field that a drawing removes fires `change` in the middle of that drawing.
  const soon = () => queueMicrotask(draw);
  for (const type of ["click", "input", "change"]) element.addEventListener(type, soon, { signal });
}

/** A page that shows `view`, from when its caller has finished until it is closed.
 * @param {HTMLElement} root @param {() => Child} view @returns {Page & {closed: AbortSignal}} */
export function mount(root, view) {
  const open = new AbortController();
  const refresh = () => void (open.signal.aborted || render(root, view()));
  keepDrawn(root, refresh, open.signal);
  queueMicrotask(refresh);
  return { refresh, close: () => open.abort(), closed: open.signal };
}

/** @type {Map<string, {answer?: any, problem?: string}>} */
const answers = new Map();

/** For a view: a call whose answer never changes. It has neither field until it has ended.
 * @template {Call} Name @param {Name} name @param {Args<Name>} args
 * @returns {{answer?: Answer<Name>, problem?: string}} */
export function cached(name, args) {
  const key = JSON.stringify([name, args, lang]);
  if (!answers.has(key)) {
    const failed = (/** @type {unknown} */ error) => {
      answers.set(key, { problem: explain(error) });
      setTimeout(() => answers.delete(key), RETRY_MS);
    };
    answers.set(key, {});
    ask(/** @type {Call} */ (name), args)
      .then((answer) => answers.set(key, { answer }), failed)
      .then(redraw);
  }
  return answers.get(key) ?? {};
}

/** What a button or a form sets going. A second tap does nothing until it is done. */
export class Task {
  /** What to tell of the last failure, until a run succeeds. */
  problem = "";
  #busy = false;

  /** @param {() => Promise<unknown>} work @param {() => unknown} [after] success or failure */
  async run(work, after = redraw) {
    if (this.#busy) return;
    this.#busy = true;
    this.problem = await work().then(() => "", explain);
    await after();
    this.#busy = false;
  }
}

/** Like a task, for a button with no place for a problem: a failure is shown as a notice.
 * @template {unknown[]} T @param {(...args: T) => Promise<unknown>} work */
export function single(work) {
  /** @type {Promise<unknown> | undefined} */
  let running;
  return (/** @type {T} */ ...args) =>
    (running ??= work(...args)
      .catch(report)
      .then(() => (running = undefined)));
}

/** Runs `work` now and then, and when the page comes back into view, but never while it is hidden.
 * @param {number} ms @param {() => unknown} work @param {AbortSignal} signal */
export function poll(ms, work, signal) {
  const run = () => document.hidden || work();
  const timer = setInterval(run, ms);
  addEventListener("visibilitychange", run, { signal });
  signal.addEventListener("abort", () => clearInterval(timer));
}
