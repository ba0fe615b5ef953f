import "./page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { h, render } from "#web/page/dom.js";

const box = () => document.createElement("div");
const list = (keys) => [...keys].map((key) => h("p", { key }, key));

test("text is never read as markup", () => {
  const root = box();
  render(root, h("p", "<b>Bo</b>"));
  assert.equal(root.innerHTML, "<p>&lt;b&gt;Bo&lt;/b&gt;</p>");
});

test("gaps draw nothing, but a zero is drawn", () => {
  const root = box();
  render(root, false, null, undefined, "", [0, ["a"]]);
  assert.equal(root.textContent, "0a");
});

test("keyed elements are kept, in whatever order they come next", () => {
  for (const next of ["abcd", "dcba", "bd", "cxay", ""]) {
    const root = box();
    render(root, list("abcd"));
    const before = new Map([...root.children].map((it) => [it.textContent, it]));
    render(root, list(next));
    assert.equal(root.textContent, next);
    for (const it of root.children) assert.ok(it === (before.get(it.textContent) ?? it));
  }
});

test("an element keeps its place when a gap before it is filled", () => {
  const root = box();
  render(root, false, h("input"));
  const input = root.lastChild;
  render(root, h("input"), h("input"));
  assert.ok(root.lastChild === input);
});

test("what is no longer described is taken off, and a false ARIA state is spelt out", () => {
  const root = box();
  render(root, h("button.a", { title: "x", disabled: true }, "old"));
  render(root, h("button", { disabled: false, "aria-pressed": false }));
  assert.equal(root.innerHTML, '<button aria-pressed="false"></button>');
});

test("a node that something else put there is left alone", () => {
  const root = box();
  render(root, h("p"));
  root.append(document.createElement("canvas"));
  render(root);
  assert.equal(root.innerHTML, "<canvas></canvas>");
});

test("a translator's text stays until ours changes", () => {
  const root = box();
  render(root, "Round 1");
  root.innerHTML = "<font>Manche 1</font>";
  render(root, "Round 1");
  assert.equal(root.textContent, "Manche 1");
  render(root, "Round 2");
  assert.equal(root.innerHTML, "Round 2");
});

test("props may be left out, whatever the first child is", () => {
  const root = box();
  render(root, h("p", h("b", "a"), h("i", [0]), h("u", false, "c"), h("s", { id: "d" }, "d")));
  assert.equal(root.innerHTML, '<p><b>a</b><i>0</i><u>c</u><s id="d">d</s></p>');
});
