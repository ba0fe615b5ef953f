// The "Play with friends" dialog, which asks where the friends are.

import { openDialog } from "../dialogs/dialogs.js";
import { h } from "../page/dom.js";
import { sharedOrigin } from "../page/sharing.js";
import { about, transport } from "../page/transport.js";
import { f, wayButton, waysIn } from "./hosting.js";

/** @param {(rivals: "friend" | "person") => void} openForm */
export function openFriends(openForm) {
  /** @param {"friend" | "person"} rivals */
  const goOn = (rivals) => () => {
    // The dialog may have been closed while the server opened.
    if (dialog.element.open) openForm(rivals);
    dialog.close();
  };
  function otherDevices() {
    const { hosting, friends_url: href } = about;
    if (hosting) return waysIn(hosting, goOn("friend"));
    if (href)
      return wayButton(f("devices"), f("server_note", { name: new URL(href).host }), { href });
    if (!transport.can.online) return h("p.hint", f("needs_computer"));
    if (!sharedOrigin()) return h("p.hint", f("no_address"));
    return wayButton(f("devices"), f("devices_note"), { onclick: goOn("friend") });
  }
  const dialog = openDialog("small ways-in", () => {
    const ways = [
      otherDevices(),
      wayButton(f("here"), f("here_note"), { onclick: goOn("person") }),
    ];
    return { title: f("where"), body: transport.can.online ? ways : ways.reverse() };
  });
}
