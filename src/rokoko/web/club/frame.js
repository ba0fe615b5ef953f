// What the club's pages share: loading and keeping up to date, forms, and dates.

import { form, option, problem, select } from "../dialogs/controls.js";
import { openDialog } from "../dialogs/dialogs.js";
import { framedPage } from "../online/lobby.js";
import { h } from "../page/dom.js";
import { explain } from "../page/notices.js";
import { c } from "../page/player.js";
import { recall, remember } from "../page/storage.js";
import { newSecret } from "../page/transport.js";
import { mount, poll, redraw, Task } from "../page/views.js";
import { lang } from "../page/words.js";

const REFRESH_MS = 15_000;

/** @template T @param {HTMLElement} root @param {() => Promise<T>} load
 * @param {(data: T, page: ClubPage) => {title: string, body: Child}} view @returns {Page} */
export function openPage(root, load, view) {
  /** @type {{data: T} | undefined} */
  let loaded;
  let unloaded = "";
  // Requests are numbered, so that a slow answer cannot replace a later one.
  let [asked, answered] = [0, 0];

  const task = new Task();
  const mounted = mount(root, () => {
    const { title, body } = loaded ? view(loaded.data, page) : { title: "Rokokó", body: null };
    document.title = loaded ? `${title} · Rokokó` : title;
    return framedPage(title, "roomy.club", problem(task.problem || unloaded), body);
  });

  async function reload() {
    const turn = ++asked;
    try {
      const data = await load();
      if (turn > answered) [loaded, unloaded] = [{ data }, ""];
    } catch (error) {
      unloaded = explain(error);
    }
    answered = Math.max(answered, turn);
    redraw();
  }

  const after = () => reload().then(() => task.problem && scrollTo(0, 0));
  /** @type {ClubPage} */
  const page = { does: (work) => () => task.run(work, after), reload };
  poll(REFRESH_MS, () => asked > answered || reload(), mounted.closed);
  reload();
  return { ...mounted, refresh: reload };
}

/**
 * A dialog with a form. What is typed outlives Esc, Back and a reload until it has been sent,
 * and so does its `request`, which makes sending it twice harmless.
 * @template {object} T
 * @param {{draft?: string, title: string, action?: string, values: T}} about its title and action
 * are keys of the club's messages
 * @param {(values: T) => Child} fields
 * @param {(values: T & {request: string}) => Promise<unknown>} send
 */
export function openForm({ draft = "", title, action = "save", values }, fields, send) {
  const kept = /** @type {{draft?: string, values?: T}} */ (recall("club_form", {}));
  const typed = { request: newSecret(), ...values, ...(kept.draft === draft && kept.values) };
  const task = new Task();
  async function submit() {
    await send(typed);
    remember("club_form", {});
    dialog.close();
  }
  const dialog = openDialog("small club-form", () => ({
    title: c(title),
    body: form(task, { action: c(action), send: submit }, fields(typed)),
  }));
  const keep = () => remember("club_form", draft ? { draft, values: typed } : {});
  for (const type of ["input", "change"]) dialog.element.addEventListener(type, keep);
}

/** @param {Record<string, any>} values changed in place
 * @param {string} key @param {number[]} numbers @param {(n: number) => Child} [label] */
export function numberSelect(values, key, numbers, label = String) {
  const options = numbers.map((n) => option(n, label(n)));
  return select(null, values[key], (n) => (values[key] = Number(n)), options);
}

/** @param {string} title @param {...Child} body */
export const section = (title, ...body) =>
  h("section.panel", { "aria-label": title }, h("h2", title), body);

/** The text of a list's row. @param {Child} head @param {Child} note @param {string | null} [href] */
export const summary = (head, note, href) =>
  h(href ? "a.summary" : "span.summary", { href }, head, h("small.caption", note));

/** @param {string} name */
export const named = (name) => h("bdi", name || c("no_name"));

/** @param {number} at in seconds */
export const day = (at) =>
  new Date(at * 1000).toLocaleDateString(lang, { day: "numeric", month: "short", year: "numeric" });

/** @param {number} n */
export const decimal = (n) => n.toLocaleString(lang, { maximumFractionDigits: 1 });
