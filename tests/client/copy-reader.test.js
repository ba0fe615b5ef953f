import assert from "node:assert/strict";
import test from "node:test";
import { isCopy, listedObjects } from "#web/page/copy-reader.js";

const rows = [
  { kind: "set", text: '{"a":["}]\\\\"]}' },
  { kind: "día 🌙", tokens: ["{", { b: [] }] },
];
const copy = { format: "rokoko-pocket", settings: { sets: [{ id: "x" }] }, rows, version: 2 };
const text = JSON.stringify(copy, null, 1);

async function read(file) {
  const [objects, found] = [listedObjects(file), []];
  for (;;) {
    const { value, done } = await objects.next();
    if (done) return { found, rest: value };
    found.push(value);
  }
}

test("the rows are the same wherever the file is cut into chunks", async () => {
  const bytes = new TextEncoder().encode(text);
  const file = new Blob([bytes]);
  file.stream = () => ReadableStream.from([...bytes].map((byte) => Uint8Array.of(byte)));
  for (const each of [file, new Blob([text])])
    assert.deepEqual(await read(each), { found: rows, rest: { ...copy, rows: [0, 0] } });
});

test("a copy that an editor saved again reads the same", async () => {
  const marked = `\ufeff${text.replaceAll("\n", "\r\n")}`;
  for (const file of [new Blob([marked]), new Blob([Buffer.from(marked, "utf16le")])]) {
    assert.ok(await isCopy(file));
    assert.deepEqual((await read(file)).found, rows);
  }
});

test("a copy is known though its keys were saved in another order", async () => {
  const padding = Array(100).fill(rows[0]);
  assert.ok(await isCopy(new Blob([JSON.stringify({ padding, ...copy })])));
});

test("a copy that is cut short anywhere is not whole, and a record is no copy", async () => {
  for (let length = 0; length < text.length; length += 7)
    await assert.rejects(read(new Blob([text.slice(0, length)])), SyntaxError);
  assert.ok(!(await isCopy(new Blob(['{"format": 2, "seats": ["rokoko-pocket"]}']))));
});
