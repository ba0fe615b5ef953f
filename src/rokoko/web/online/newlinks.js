// A host's new link for a seat whose holder has lost it, and telling the table so.

import { button, buttons, link, primary, problem } from "../dialogs/controls.js";
import { openDialog } from "../dialogs/dialogs.js";
import { h } from "../page/dom.js";
import { c } from "../page/player.js";
import { recallForGame, rememberForGame } from "../page/storage.js";
import { ask, newSecret } from "../page/transport.js";
import { Task } from "../page/views.js";
import { listed } from "../page/words.js";
import { sharedLink } from "./links.js";
import { banner } from "./parts.js";

/** @param {Place} place @param {number} seat @param {string} name */
function openNewLink({ id, token }, seat, name) {
  const [request, task] = [newSecret(), new Task()];
  let made = "";
  const make = async () => (made = (await ask("new_link", { id, token, seat, request })).token);
  openDialog("sharing new-link", ({ close }) => {
    const title = c("new_link_for", { name });
    if (made)
      return { title, body: sharedLink(["seat", id, made], title, c("new_link_send", { name })) };
    const choices = [primary(c("cancel"), close), button(c("make_link"), () => task.run(make))];
    const warning = h("p", c("new_link_warning", { name }));
    return { title, body: [warning, problem(task.problem), buttons(choices)] };
  });
}

/** For the host's dialog. @param {Place} place @param {State} state */
export function newLinkChoices(place, { seats, seat: own, options, status }) {
  const may = seats[own ?? -1]?.host && status === "playing" && !options.rated && !options.league;
  const choices = seats.flatMap(({ name, bot }, seat) => {
    const onclick = () => openNewLink(place, seat, name);
    return bot || seat === own ? [] : link(c("new_link_for", { name }), onclick);
  });
  return may && choices.length > 0 && [h("h3", c("lost_seat")), h("div.cluster.loose", choices)];
}

/** Until it is acknowledged on this device. @param {State} state */
export function newLinkBanner({ id, seats }) {
  const count = seats.reduce((sum, seat) => sum + seat.new_links, 0);
  const names = seats.flatMap((seat) => (seat.new_links ? seat.name : []));
  const onclick = () => rememberForGame("links", id, count);
  if (count <= (recallForGame("links", id) ?? 0)) return null;
  const text = c("new_link_told", { names: listed(names) });
  return banner("new-link", text, button(c("understood"), onclick));
}
