// The server as its owner runs it from the page: opening it to friends, closing it, stopping it.

import { button, buttons, primary, twoLineButton } from "../dialogs/controls.js";
import { openDialog } from "../dialogs/dialogs.js";
import { h } from "../page/dom.js";
import { explain, report } from "../page/notices.js";
import { about, ask, Refusal } from "../page/transport.js";
import { redraw } from "../page/views.js";
import { wordsOf } from "../page/words.js";

const POLL_MS = 2000;
const CLOUDFLARED = "https://github.com/cloudflare/cloudflared/releases/latest";

export const f = wordsOf("friends");

/** The only key URL that this page's security policy lets it fetch. @type {string | undefined} */
let keyUrl;
/** Why the last opening failed. @type {unknown} */
let failure;

export async function refreshHosting() {
  const now = await ask("about");
  if (JSON.stringify(now) === JSON.stringify(about)) return;
  Object.assign(about, now);
  redraw();
}

export function watchHosting() {
  keyUrl = about.hosting?.key_url;
  if (!keyUrl) return;
  const look = () => document.hidden || refreshHosting().catch(() => {});
  addEventListener("focus", look);
  setInterval(() => about.hosting?.may_close && look(), POLL_MS);
}

/** Fetches the key that the owner's calls need: see server/hosting.py. */
export async function ownerKey() {
  await refreshHosting();
  // The server has been started again, and its key is elsewhere.
  if (about.hosting?.key_url !== keyUrl) await new Promise(() => location.reload());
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
  redraw();
  return !failure;
}

const close = async () => ask("close_server", { key: await ownerKey() }).then(refreshHosting);

/** @param {string} name @param {string} note @param {Props} props */
export const wayButton = (name, note, props) =>
  twoLineButton({ ...props, class: "way-in" }, name, note);

/** @param {HostingState} hosting */
function problem(hosting) {
  const download = { href: CLOUDFLARED, target: "_blank", rel: "noreferrer" };
  const missing = failure instanceof Refusal && failure.key?.startsWith("no_cloudflared");
  const text = failure ? explain(failure) : hosting.problem;
  const link = missing && h("a.button", download, f("get_cloudflared"));
  return text && h("div.caution.hosting-problem.stack", { role: "alert" }, h("p", text), link);
}

/** @param {HostingState} hosting @param {() => void} [opened] */
export function waysIn(hosting, opened) {
  /** @param {"wifi" | "tunnel"} way */
  const choice = (way) =>
    wayButton(f(way), f(`${way}_note`), {
      type: "button",
      "data-testid": `open-to-${way}`,
      onclick: async () => (await open(way)) && opened?.(),
    });
  return [choice("wifi"), choice("tunnel"), problem(hosting)];
}

/** In the place of a link that no other device could open. */
export function noLinkYet() {
  const { hosting } = about;
  if (!hosting) return h("p.caution", f("no_address"));
  if (hosting.tunnel === "connecting") return h("p.awaiting", { role: "status" }, f("connecting"));
  return h("div.stack.loose", h("p", f("closed")), waysIn(hosting));
}

/** A notice that the server is open to others, with a button to close it. */
export function openNotice() {
  const { hosting } = about;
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
    "section.open-notice.spread",
    h("div", { role: "status" }, lines),
    hosting.may_close && h("button.button", props, f("close")),
  );
}

/** The help beside an invitation: what to check if nobody arrives. */
export function arrivalHelp() {
  const { hosting, share_url } = about;
  if (!hosting || !share_url) return null;
  const checks = hosting.tunnel_url ? ["wait", "awake"] : ["network", "firewall", "isolation"];
  const items = checks.map((check) => h("li", f(`check_${check}`)));
  const others = hosting.other_addresses.map((address) =>
    button(f("try_address", { address }), () => open("wifi", address)),
  );
  const elsewhere = button(f("also_elsewhere"), () => open("tunnel"));
  return h(
    "details.nobody",
    h("summary", f("nobody")),
    h("ul.bullets", items),
    !hosting.tunnel_url && buttons(others, elsewhere),
    failure ? problem(hosting) : null,
  );
}

function confirmStop() {
  let outcome = "";
  async function stop() {
    const stopping = ownerKey().then((key) => ask("stop_server", { key }));
    outcome = await stopping.then(() => f("stopped"), explain);
    redraw();
  }
  openDialog("small stopping", ({ close }) => {
    const text = h("p", { role: "status" }, outcome || f("stop_note"));
    const choices = buttons(primary(f("keep_running"), close), button(f("stop"), stop));
    return { title: f("stop"), body: [text, !outcome && choices] };
  });
}

/** For the home page. */
export function hostingSection() {
  const stop = { "data-testid": "stop-server", onclick: confirmStop };
  return about.hosting && [openNotice(), h("button.button.quit", stop, f("stop"))];
}
