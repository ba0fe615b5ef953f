import "./page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { DOMParser } from "linkedom";
import { loadArt } from "#web/art/pictures.js";
import { openPage } from "#web/club/frame.js";

Object.assign(globalThis, { DOMParser, fetch: async () => new Response("<svg></svg>") });
document.adoptedStyleSheets = [];
await loadArt();

const settled = () => new Promise(setImmediate);

test("a page such as History is drawn though its load outlasts the refresh", async (t) => {
  t.mock.timers.enable({ apis: ["setInterval"] });
  const [root, loads] = [document.createElement("main"), []];
  const load = () => new Promise((resolve) => loads.push(resolve));
  const page = openPage(root, load, (games) => ({ title: "History", body: games }));
  t.mock.timers.tick(60_000);
  assert.equal(loads.length, 1);
  loads[0]("500 games");
  await settled();
  assert.match(root.textContent, /500 games/);

  t.mock.timers.tick(15_000);
  page.refresh();
  loads[2]("502 games");
  loads[1]("501 games");
  await settled();
  assert.match(root.textContent, /502 games/);
  page.close();
});
