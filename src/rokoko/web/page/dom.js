// A small virtual DOM: `h` describes elements, and `render` patches the page. Elements that
// stay keep their focus, scroll and running animations. Text is never parsed as HTML.

const SVG = "http://www.w3.org/2000/svg";
const PROPERTIES = new Set(["value", "checked", "tip"]);

/** @type {WeakMap<Node, VNode>} */
const drawn = new WeakMap();
/** @type {WeakMap<Node, Map<string, ChildNode>>} */
const owned = new WeakMap();

/** @param {any} it */
const isProps = (it) => it?.constructor === Object && !("tag" in it);

/**
 * `h("p.note", { id: "x" }, "text")`, or with no props, `h("p.note", "text")`. Beside attributes,
 * props may hold `key`, `on…` handlers, `vars` (custom CSS properties) and `tip`; `class` may be a
 * list with gaps.
 * @param {string} selector @param {[Props | Child, ...Child[]] | Child[]} rest @returns {VNode}
 */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const props = /** @type {Props} */ (isProps(rest[0]) ? rest.shift() : {});
  const names = [classes, props.class].flat(3).filter(Boolean).join(" ");
  const children = /** @type {Child[]} */ (rest);
  return { tag, props: { ...props, class: names || null }, children };
}

/** Makes `parent` hold these children. Nodes put there by other means are left alone.
 * @param {Element} parent @param {...Child} children */
export function render(parent, ...children) {
  const before = owned.get(parent) ?? new Map();
  const wanted = keyed(children, "", new Map());
  if ([...before.values()].some((node) => node.parentNode !== parent)) {
    if (keepTranslation(parent, before, wanted)) return;
  }
  for (const [key, node] of before) if (!wanted.has(key)) node.remove();
  const after = new Map();
  let next = parent.firstChild;
  for (const [key, child] of wanted) {
    const node = before.get(key) ?? create(parent, child);
    if (typeof child !== "string") update(node, child);
    else if (node.data !== child) node.data = child;
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
    after.set(key, node);
  }
  owned.set(parent, after);
}

/** A browser's translator has replaced our text nodes. Keeps its nodes, and returns true, while our
 * text is unchanged. @param {Element} parent @param {Map<string, any>} before
 * @param {Map<string, VNode | string>} wanted */
function keepTranslation(parent, before, wanted) {
  const same =
    `${[...before.keys()]}` === `${[...wanted.keys()]}` &&
    [...wanted].every(
      ([key, child]) => typeof child !== "string" || before.get(key).data === child,
    );
  if (same) {
    for (const [key, child] of wanted)
      if (typeof child !== "string") update(before.get(key), child);
  } else {
    for (const node of [...parent.childNodes])
      if (/^(#text|FONT)$/.test(node.nodeName)) node.remove();
  }
  return same;
}

/** @param {Child[]} children @param {string} path @param {Map<string, VNode | string>} found */
function keyed(children, path, found) {
  children.forEach((child, index) => {
    if (Array.isArray(child)) keyed(child, `${path}${index}/`, found);
    else if (child && typeof child === "object") {
      found.set(`${path}${child.tag}:${child.props.key ?? index}`, child);
    } else if (child || child === 0) found.set(`${path}${index}`, String(child));
  });
  return found;
}

/** @param {Element} parent @param {VNode | string} child */
function create(parent, child) {
  if (typeof child === "string") return document.createTextNode(child);
  return child.tag === "svg" || parent.namespaceURI === SVG
    ? document.createElementNS(SVG, child.tag)
    : document.createElement(child.tag);
}

/** Patches one element that `render` made. @param {HTMLElement} element @param {VNode} node */
export function update(element, node) {
  const old = drawn.get(element);
  if (old === node) return;
  drawn.set(element, node);
  // Children first: a select takes its value only once it has its options.
  if (node.children.length || old?.children.length) render(element, ...node.children);
  for (const name in old?.props) if (!(name in node.props)) set(element, name, null);
  for (const [name, value] of Object.entries(node.props)) {
    if (value !== old?.props[name]) set(element, name, value);
  }
}

/** @param {HTMLElement} element @param {string} name @param {unknown} value */
function set(element, name, value) {
  if (name === "key") return;
  if (name === "vars") {
    for (const [variable, figure] of Object.entries(value ?? {})) {
      element.style.setProperty(`--${variable}`, figure);
    }
  } else if (name.startsWith("on") || PROPERTIES.has(name)) {
    Reflect.set(element, name, value ?? null);
  } else if (value == null || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else element.setAttribute(name, String(value));
}

/** One of the fixed elements of index.html. @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** The elements that match and take up room. @param {string} selector @param {ParentNode} root */
export function shown(selector, root = document) {
  const all = /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
  return all.filter((element) => element.getClientRects().length);
}

/** The form control that fired. @param {Event} event */
export const field = (event) => /** @type {HTMLInputElement} */ (event.currentTarget);

/** 0 … count − 1. @param {number} count */
export const range = (count) => [...Array(Math.max(0, count)).keys()];

/** Saves a file to the person's downloads. @param {string} name @param {BlobPart} content */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/** @param {string} name @param {string} base64 */
export const downloadEncoded = (name, base64) =>
  download(
    name,
    Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)),
  );
