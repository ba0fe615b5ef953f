// The server as its owner runs it from the page: opening it to friends, closing it, stopping it.

import { openDialog } from "../dialogs/dialogs.js";
import { h } from "../page/dom.js";
import { explain, report } from "../page/notices.js";
import { about, ask, Refusal } from "../page/transport.js";
import { say } from "../page/words.js";

const POLL_MS = 2000;
const CLOUDFLARED = "https://github.com/cloudflare/cloudflared/releases/latest";

/** @param {string} key @param {Record<string, string | number>} [args] */
export const f = (key, args) => say(`friends.${key}`, args);

/** The `About` that every screen shares. It is updated in place. @type {About | undefined} */
let server;
/** The only key URL that this page's security policy lets it fetch. @type {string | undefined} */
let keyUrl;
/** Why the last opening failed. @type {unknown} */
let failure;

/** Screens and dialogs draw themselves again on this event. */
const changed = () => dispatchEvent(new Event("hosting"));

export async function refreshHosting() {
  const now = await ask("about");
  if (!server || JSON.stringify(now) === JSON.stringify(server)) return;
  Object.assign(server, now);
  changed();
}

export async function watchHosting() {
  server = await about();
  keyUrl = server.hosting?.key_url;
  if (!keyUrl) return;
  const look = () => document.hidden || refreshHosting().catch(() => {});
  addEventListener("focus", look);
  addEventListener("language", look);
  setInterval(() => server?.hosting?.may_close && look(), POLL_MS);
}

/** Fetches the key that the owner's calls need: see server/owner.py. */
export async function ownerKey() {
  await refreshHosting();
  // The server has been started again, and its key is elsewhere.
  if (server?.hosting?.key_url !== keyUrl) await new Promise(() => location.reload());
  const answer = await fetch(keyUrl ?? "").catch(() => null);
  if (!answer?.ok) throw new Refusal(f("not_here"), 403);
  return answer.text();
}

/** @param {"wifi" | "tunnel"} way @param {string} [address] @returns whether it could */
async function open(way, address) {
  try {
    const key = await ownerKey();
    await (way === "wifi" ? ask("open_wifi", { key, address }) : ask("open_tunnel", { key }));
    failure = undefined;
    await refreshHosting();
  } catch (error) {
    failure = error;
  }
  changed();
  return !failure;
}

const close = async () => ask("close_server", { key: await ownerKey() }).then(refreshHosting);

/** @param {string} name @param {string} note @param {Record<string, unknown>} props */
export const wayButton = (name, note, props) =>
  h(`${props.href ? "a" : "button"}.button.way-in`, props, h("b", name), h("small", note));

/** @param {HostingState} hosting */
function problem(hosting) {
  const download = { href: CLOUDFLARED, target: "_blank", rel: "noreferrer" };
  const missing = failure instanceof Refusal && failure.key?.startsWith("no_cloudflared");
  const text = failure ? explain(failure) : hosting.problem;
  const link = missing && h("a.button", download, f("get_cloudflared"));
  return text && h("div.caution.hosting-problem", { role: "alert" }, h("p", text), link);
}

/** @param {HostingState} hosting @param {() => void} [opened] */
export function waysIn(hosting, opened) {
  /** @param {"wifi" | "tunnel"} way */
  const button = (way) =>
    wayButton(f(way), f(`${way}_note`), {
      type: "button",
      "data-testid": `open-to-${way}`,
      onclick: async () => (await open(way)) && opened?.(),
    });
  return [button("wifi"), button("tunnel"), problem(hosting)];
}

/** In the place of a link that no other device could open. @param {About} server */
export function noLinkYet({ hosting }) {
  if (!hosting) return h("p.caution", f("no_address"));
  if (hosting.tunnel === "connecting") return h("p.awaiting", { role: "status" }, f("connecting"));
  return h("div.ways-in", h("p", f("closed")), waysIn(hosting));
}

/** A notice that the server is open to others, with a button to close it. @param {About} server */
export function openNotice({ hosting }) {
  if (!hosting || !(hosting.may_close || hosting.wifi_url)) return null;
  /** @param {string} key @param {string | null} url */
  const line = (key, url) => url && h("p", h("b", f(key)), " ", h("span", url));
  const lines = [
    line("open_wifi", hosting.wifi_url),
    line("open_tunnel", hosting.tunnel_url),
    hosting.tunnel === "connecting" && h("p", f("connecting")),
    hosting.problem && h("p", hosting.problem),
  ];
  const props = { "data-testid": "close-server", onclick: () => close().catch(report) };
  return h(
    "section.open-notice",
    h("div", { role: "status" }, lines),
    hosting.may_close && h("button.button", props, f("close")),
  );
}

/** The help beside an invitation: what to check if nobody arrives. @param {About} server */
export function arrivalHelp({ hosting, share_url }) {
  if (!hosting || !share_url) return null;
  const checks = hosting.tunnel_url ? ["wait", "awake"] : ["network", "firewall", "isolation"];
  /** @param {string} address */
  const other = (address) =>
    h("button.button", { onclick: () => open("wifi", address) }, f("try_address", { address }));
  const elsewhere = h("button.button", { onclick: () => open("tunnel") }, f("also_elsewhere"));
  return h(
    "details.nobody",
    h("summary", f("nobody")),
    h(
      "ul",
      checks.map((check) => h("li", f(`check_${check}`))),
    ),
    !hosting.tunnel_url && h("div.buttons", hosting.other_addresses.map(other), elsewhere),
    failure ? problem(hosting) : null,
  );
}

function confirmStop() {
  let outcome = "";
  async function stop() {
    const stopping = ownerKey().then((key) => ask("stop_server", { key }));
    outcome = await stopping.then(() => f("stopped"), explain);
    dialog.redraw();
  }
  const dialog = openDialog("stopping", ({ close }) => {
    const buttons = [
      h("button.button.primary", { onclick: close }, f("keep_running")),
      h("button.button", { onclick: stop }, f("stop")),
    ];
    const body = [
      h("p", { role: "status" }, outcome || f("stop_note")),
      !outcome && h("div.buttons", buttons),
    ];
    return { title: f("stop"), body };
  });
}

/** For the home page. @param {() => void} redraw */
export function hostingSection(redraw) {
  /** @param {About} known */
  const show = (known) => {
    server = known;
    if (known.hosting) redraw();
  };
  if (!server) about().then(show, () => {});
  const stop = { "data-testid": "stop-server", onclick: confirmStop };
  return server?.hosting && [openNotice(server), h("button.button.quit", stop, f("stop"))];
}
