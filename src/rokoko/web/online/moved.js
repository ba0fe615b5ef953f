// When the server's address changes under a table. A browser keeps its seats by address, so each
// guest needs a new link.

import { openDialog } from "../dialogs/dialogs.js";
import { h } from "../page/dom.js";
import { report } from "../page/notices.js";
import { recallForGame, rememberForGame } from "../page/storage.js";
import { ask, newSecret } from "../page/transport.js";
import { f, noLinkYet, openNotice, ownerKey } from "./hosting.js";
import { Link } from "./links.js";
import { banner } from "./parts.js";

/** @typedef {{seat: number, name: string}} Guest */

/** @param {Place} place @param {About} server @param {Live} live @param {() => Guest[]} absent */
function openNewLinks({ id, token }, server, live, absent) {
  const request = newSecret();
  /** @type {{guest: Guest, link: Link} | undefined} */
  let shown;
  /** @param {Guest} guest */
  async function show(guest) {
    const { seat } = guest;
    const made = await ask("guest_link", { key: await ownerKey(), id, token, seat, request });
    shown = { guest, link: new Link(["seat", id, made.token], dialog.redraw) };
    dialog.redraw();
  }
  /** @param {Guest} guest */
  const button = (guest) =>
    h("button.button", { onclick: () => show(guest).catch(report) }, f("link_for", guest));
  function links() {
    const current = absent().some(({ seat }) => seat === shown?.guest.seat) ? shown : undefined;
    return [
      h("p", f(absent().length ? "moved" : "all_back")),
      h("div.buttons", absent().map(button)),
      current?.link.draw(f("link_for", current.guest), f("link_note", current.guest)),
    ];
  }
  const dialog = openDialog("sharing moved", () => ({
    title: f("new_links"),
    body: server.share_url ? [links(), openNotice(server)] : noLinkYet(server),
  }));
  live.addEventListener("change", dialog.redraw);
  dialog.element.addEventListener("close", () => live.removeEventListener("change", dialog.redraw));
}

/** For the owner, while a guest cannot reach this table. It notes the address that they came by.
 * @param {Place} place @param {State} state @param {About} server @param {Live} live */
export function movedBanner(place, { id, seats, status }, server, live) {
  const { hosting, share_url } = server;
  if (!hosting || !place.token || !live.presence || status === "over") return null;
  const absent = () =>
    seats.flatMap(({ name, bot, open }, seat) =>
      bot || open || live.presence?.seats.includes(seat) ? [] : { seat, name },
    );
  const known = recallForGame("address", id);
  const holds = known === hosting.wifi_url || known === hosting.tunnel_url;
  if (share_url && (!known || !absent().length)) {
    rememberForGame("address", id, share_url);
    return null;
  }
  if (!known || holds || !absent().length) return null;
  const onclick = () => openNewLinks(place, server, live, absent);
  const [text, action] = share_url ? ["moved", "new_links"] : ["cut_off", "reopen"];
  return banner("moved", f(text), h("button.button.primary", { onclick }, f(action)));
}
