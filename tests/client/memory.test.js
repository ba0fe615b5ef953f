import "./page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { documents, keepDocument, loadDocuments, sendChanges } from "#web/page/memory.js";
import { restoreRows } from "#web/page/restoring.js";
import { about, Refusal, useTransport } from "#web/page/transport.js";

Object.assign(about, { limits: { upload: 2 ** 20 } });

/** An adapter that holds one set, in two revisions. It notes each call that it takes. */
function adapter() {
  const revisions = ["a", "b"].map((by) => ({ clock: { [by]: 1 }, value: { name: by } }));
  const answers = {
    documents: { documents: [{ id: "box", revisions }], more: false },
    restore: { games: [], damaged: 0 },
  };
  const it = { taken: [], refuses: "" };
  useTransport({
    can: { online: false },
    isBlocked: async () => it.blocked,
    async call(name, args) {
      if (name === it.refuses) throw new Refusal("away", 0);
      it.taken.push({ name, ...args });
      return answers[name];
    },
  });
  return it;
}

test("a change that cannot be sent is still shown, and is sent later to its own revision", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const server = adapter();
  await loadDocuments("sets");
  server.refuses = "keep_document";
  keepDocument("sets", "box_2", { name: "edited" });
  await loadDocuments("sets");
  assert.deepEqual(documents("sets"), { box: { name: "a" }, box_2: { name: "edited" } });

  server.refuses = "";
  await Promise.all([sendChanges(), sendChanges()]);
  const [sent, ...others] = server.taken.filter(({ name }) => name === "keep_document");
  assert.deepEqual([sent.document, sent.clock.a, sent.clock.b, others], ["box", undefined, 1, []]);
});

test("what the release stored is removed only once the adapter has it", async (t) => {
  t.mock.method(console, "warn", () => {});
  const server = adapter();
  localStorage.setItem("rokoko.sets", '[{"id":"one"},{"id":"two"}]');
  server.refuses = "restore";
  await sendChanges();
  assert.ok(localStorage.getItem("rokoko.sets"));
  Object.assign(server, { refuses: "", blocked: true });
  await sendChanges();
  assert.ok(localStorage.getItem("rokoko.sets"));
  server.blocked = false;
  await sendChanges();
  assert.equal(server.taken.at(-1).rows.length, 2);
  assert.ok(!localStorage.getItem("rokoko.sets"));
});

test("a copy of 3,000 reviewed games is sent as it is read, in requests that fit", async () => {
  const it = adapter();
  const [set, text] = [{ kind: "set", id: "s", text: "x".repeat(12_000) }, "x".repeat(40_000)];
  let [read, sent] = [0, 0];
  function* rows() {
    while (read < 3000) yield { kind: "game", id: `${read++}`, text };
  }
  for await (const _ of restoreRows(rows(), () => set)) {
    const [first, ...games] = it.taken.pop().rows;
    sent += games.length;
    assert.equal(first, set);
    assert.ok(games.length * text.length + set.text.length < about.limits.upload);
    assert.ok(read - sent <= 1);
  }
  assert.equal(sent, 3000);
});
