// A Python in a Web Worker. It starts when first called, and again if it dies: it holds nothing
// that is not stored, so the calls that it had in hand are simply made again.

import { channel } from "./channel.js";

const LOST = Symbol("lost");
const CHECK_MS = 2000;

/** Kept for the next worker, which may be needed when the host is gone.
 * @type {Record<string, Blob> | undefined} */
let files;

export class Python {
  /** @type {Promise<Life> | undefined} */
  #life;

  /**
   * @param {Methods} methods what Python may ask of the page; `progress` hears of the download
   * @param {number} patience how many seconds it may be too busy to answer, before it counts as hung
   */
  constructor(methods, patience) {
    this.methods = methods;
    this.patience = patience;
  }

  /** Rejects if it cannot start, and the next call tries anew. */
  start() {
    this.#life ??= this.#begin().catch((error) => {
      this.#life = undefined;
      throw error;
    });
    return this.#life;
  }

  /** @param {string} name @param {unknown[]} args @returns {Promise<any>} */
  async call(name, ...args) {
    for (let tries = 0; tries < 2; tries++) {
      const life = await this.start();
      const answer = await life.call(name, args, this.patience);
      if (answer !== LOST) return answer;
    }
    throw new Error(`Python died twice in ${name}`);
  }

  async #begin() {
    const life = new Life(this.methods, () => (this.#life = undefined));
    try {
      files ??= await life.launch("download");
      await life.launch("start", files);
    } catch (error) {
      life.end();
      throw error;
    }
    return life;
  }
}

/** One worker, from its start to its death. */
class Life {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** Each is told if it dies. @type {Set<(lost: symbol) => void>} */
  #callers = new Set();
  #ended = false;

  /** @param {Methods} methods @param {() => void} onEnd */
  constructor(methods, onEnd) {
    this.onEnd = onEnd;
    this.ask = channel(this.#worker, { ...methods, crashed: () => this.end() });
    this.#worker.onerror = () => this.end();
    // A worker dies without a word. Plain HTTP has no locks, and there only its silence tells.
    if (navigator.locks) {
      const name = `rokoko worker ${Math.random()}`;
      this.ask("hold", name).then(
        () => navigator.locks.request(name, () => this.end()),
        () => {}, // Locks are forbidden wherever storage is.
      );
    }
  }

  /** A step of starting, which takes as long as the network does.
   * @param {string} name @param {unknown[]} args */
  async launch(name, ...args) {
    const answer = await this.call(name, args, Infinity);
    if (answer === LOST) throw new TypeError("The worker could not be started");
    return answer;
  }

  /** @param {string} name @param {unknown[]} args @param {number} patience
   * @returns {Promise<any>} */
  call(name, args, patience) {
    return new Promise((resolve, reject) => {
      // Counted in ticks and not by the clock, so that a locked phone is not taken for a hang.
      let silent = 0;
      const check = setInterval(() => {
        silent += CHECK_MS;
        if (silent > 1000 * patience) this.end();
        else this.ask("ping").then(() => (silent = 0));
      }, CHECK_MS);
      const done = () => {
        clearInterval(check);
        this.#callers.delete(lose);
      };
      const lose = () => {
        done();
        resolve(LOST);
      };
      if (this.#ended) return lose();
      this.#callers.add(lose);
      this.ask(name, ...args)
        .then(resolve, reject)
        .finally(done);
    });
  }

  end() {
    if (this.#ended) return;
    this.#ended = true;
    this.#worker.terminate();
    this.onEnd();
    for (const lose of this.#callers) lose(LOST);
  }
}
