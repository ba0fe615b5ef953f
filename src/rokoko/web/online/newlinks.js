// A host's new link for a seat whose holder has lost it, and telling the table so.

import { openDialog } from "../dialogs/dialogs.js";
import { h } from "../page/dom.js";
import { explain } from "../page/notices.js";
import { c } from "../page/player.js";
import { recallForGame, rememberForGame } from "../page/storage.js";
import { ask, newSecret } from "../page/transport.js";
import { listed } from "../page/words.js";
import { Link } from "./links.js";
import { banner } from "./parts.js";

/** @param {Place} place @param {number} seat @param {string} name */
function openNewLink({ id, token }, seat, name) {
  const request = newSecret();
  /** @type {Link | undefined} */
  let link;
  let problem = "";
  async function make() {
    try {
      const made = await ask("new_link", { id, token, seat, request });
      link = new Link(["seat", id, made.token], dialog.redraw);
    } catch (error) {
      problem = explain(error);
    }
    dialog.redraw();
  }
  const dialog = openDialog("sharing new-link", ({ close }) => {
    const title = c("new_link_for", { name });
    const buttons = [
      h("button.button.primary", { onclick: close }, c("cancel")),
      h("button.button", { onclick: make }, c("make_link")),
    ];
    return {
      title,
      body: link
        ? link.draw(title, c("new_link_send", { name }))
        : [
            h("p", c("new_link_warning", { name })),
            h("p.problem", { role: "alert" }, problem),
            h("div.buttons", buttons),
          ],
    };
  });
}

/** For the host's dialog. @param {Place} place @param {State} state */
export function newLinkChoices(place, { seats, seat: own, options, status }) {
  const may = seats[own ?? -1]?.host && status === "playing" && !options.rated && !options.league;
  const buttons = seats.flatMap(({ name, bot }, seat) => {
    const onclick = () => openNewLink(place, seat, name);
    return bot || seat === own ? [] : h("button.link", { onclick }, c("new_link_for", { name }));
  });
  return may && buttons.length > 0 && [h("h3", c("lost_seat")), h("div.button-row", buttons)];
}

/** Until it is acknowledged on this device. @param {State} state @param {() => void} redraw */
export function newLinkBanner({ id, seats }, redraw) {
  const count = seats.reduce((sum, seat) => sum + seat.new_links, 0);
  const names = seats.flatMap((seat) => (seat.new_links ? seat.name : []));
  const onclick = () => {
    rememberForGame("links", id, count);
    redraw();
  };
  return (
    count > (recallForGame("links", id) ?? 0) &&
    banner(
      "new-link",
      c("new_link_told", { names: listed(names) }),
      h("button.button", { onclick }, c("understood")),
    )
  );
}
