// When the server's address changes under a table. A browser keeps its seats by address, so each
// guest needs a new link.

import { button, buttons, primary, problem } from "../dialogs/controls.js";
import { openDialog } from "../dialogs/dialogs.js";
import { h } from "../page/dom.js";
import { recallForGame, rememberForGame } from "../page/storage.js";
import { about, ask, newSecret } from "../page/transport.js";
import { Task } from "../page/views.js";
import { f, noLinkYet, openNotice, ownerKey } from "./hosting.js";
import { sharedLink } from "./links.js";
import { banner } from "./parts.js";

/** @typedef {{seat: number, name: string}} Guest */

/** @param {Place} place @param {() => Guest[]} absent */
function openNewLinks({ id, token }, absent) {
  const [request, task] = [newSecret(), new Task()];
  let shown = { seat: -1, token: "" };
  /** @param {Guest} guest */
  function choice({ seat, name }) {
    const make = async () =>
      (shown = await ask("guest_link", { key: await ownerKey(), id, token, seat, request }));
    return button(f("link_for", { name }), () => task.run(make));
  }
  openDialog("sharing moved", () => {
    const guest = absent().find(({ seat }) => seat === shown.seat);
    const links = [
      h("p", f(absent().length ? "moved" : "all_back")),
      buttons(absent().map(choice)),
      problem(task.problem),
      guest && sharedLink(["seat", id, shown.token], f("link_for", guest), f("link_note", guest)),
    ];
    return { title: f("new_links"), body: about.share_url ? [links, openNotice()] : noLinkYet() };
  });
}

/** For the owner, while a guest cannot reach this table. It notes the address that they came by.
 * @param {Place} place @param {State} state @param {Live} live */
export function movedBanner(place, { id, seats, status }, live) {
  const { hosting, share_url } = about;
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
  const onclick = () => openNewLinks(place, absent);
  const [text, action] = share_url ? ["moved", "new_links"] : ["cut_off", "reopen"];
  return banner("moved", f(text), primary(f(action), onclick));
}
