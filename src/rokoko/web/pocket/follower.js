// A game that is on the screen. It hears of each change, from this tab or another, and has the
// adapter do what falls due: so bots think only for a game that somebody is looking at.

import { report } from "../page/notices.js";
import { ask } from "../page/transport.js";
import { askToPersist } from "./persistence.js";
import { suggestTheApp } from "./safari.js";
import { takeSnapshot } from "./snapshots.js";
import { changes } from "./store.js";
import { loading, prepareAfterPaint } from "./workers.js";

const RETRY_MS = 8000;
/** How long the table must stay as it is before its snapshot is taken. */
const SETTLED_MS = 1000;

/** Work that is asked for while it runs is done once more afterwards.
 * @param {() => Promise<void>} work */
function oneAtATime(work) {
  let [running, wanted] = [false, false];
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    while (wanted) {
      wanted = false;
      await work();
    }
    running = false;
  };
}

export class Follower extends EventTarget {
  /** @type {Live["status"]} */
  status = "open";
  /** @type {ChatLine[]} */
  chat = [];
  #timer = 0;
  #settling = 0;
  #closed = new AbortController();

  /** @param {string} id @param {() => object} request @param {(state: State) => void} receive */
  constructor(id, request, receive) {
    super();
    this.id = id;
    this.request = request;
    this.receive = receive;
  }

  get now() {
    return Date.now() / 1000;
  }

  connect() {
    const { signal } = this.#closed;
    const hear = (/** @type {any} */ { detail }) => detail.id === this.id && this.watch();
    changes.addEventListener("change", hear, { signal });
    // A frozen tab may have missed another's news.
    for (const name of ["pageshow", "visibilitychange"]) {
      addEventListener(name, () => document.hidden || this.watch(), { signal });
    }
    this.watch();
    askToPersist();
  }

  watch() {
    this.#read();
    this.#advance();
  }

  close() {
    this.#closed.abort();
    clearTimeout(this.#timer);
  }

  #read = this.#whileOpen(async () => {
    const { token, since, epoch } = /** @type {Args<"state">} */ (this.request());
    const state = await ask("state", { id: this.id, token, since, epoch });
    if (this.#closed.signal.aborted) return;
    this.receive(/** @type {State} */ (state));
    if (state.status === "over") suggestTheApp(this.#closed.signal);
  });

  #advance = this.#whileOpen(async () => {
    clearTimeout(this.#timer);
    clearTimeout(this.#settling);
    const wait = await ask("advance", { id: this.id });
    if (wait !== null) this.#timer = setTimeout(this.#advance, 1000 * wait);
    // A failed snapshot is harmless: the next opening just waits for Python.
    this.#settling = setTimeout(() => takeSnapshot(this.id).catch(() => {}), SETTLED_MS);
  });

  /** @param {() => Promise<void>} work @returns {() => Promise<void>} */
  #whileOpen(work) {
    return oneAtATime(async () => {
      // Nobody has tapped for this, so it neither delays the first paint nor asks anyone to wait.
      if (loading.status !== "ready") await prepareAfterPaint();
      if (this.#closed.signal.aborted) return;
      await work().catch((error) => {
        if (this.#closed.signal.aborted) return;
        report(error);
        clearTimeout(this.#timer);
        this.#timer = setTimeout(() => this.watch(), RETRY_MS);
      });
    });
  }
}
