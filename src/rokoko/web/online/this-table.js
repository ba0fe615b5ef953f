// The dialog of this table's links, its alerts, the way out, and the host's time limit.

import { openDialog } from "../dialogs/dialogs.js";
import { h } from "../page/dom.js";
import { explain } from "../page/notices.js";
import { c } from "../page/player.js";
import { ask } from "../page/transport.js";
import { listed, o } from "../page/words.js";
import { alertChoices } from "./alerts.js";
import { openNotice } from "./hosting.js";
import { limitSelect } from "./limit.js";
import { Link } from "./links.js";
import { newLinkChoices } from "./newlinks.js";
import { duration } from "./parts.js";

/** @param {Place} place @param {boolean} away whether a bot should stand in */
export const setAway = ({ id, token }, away) => ask("away", { id, token, away });

/** @param {TableOptions} options */
export const timeLimit = ({ turn_seconds }) =>
  turn_seconds ? o("limit_is", { time: duration(turn_seconds) }) : o("limit_none");

/** @param {Place} place @param {State} state @param {About} server */
export function openThisTable(place, state, server) {
  const { id, token } = place;
  let problem = "";
  /** A seat's link is not shown until it is asked for: someone may be looking, or streaming.
   * @type {"watch" | "seat"} */
  let shown = "watch";
  const redraw = () => dialog.redraw();
  const failed = (/** @type {unknown} */ error) => {
    problem = explain(error);
    redraw();
  };
  const links = {
    watch: new Link(["game", id], redraw),
    seat: token && !state.by_profile ? new Link(["seat", id, token], redraw) : undefined,
  };
  /** @param {typeof shown} kind */
  function tab(kind) {
    const onclick = () => {
      shown = kind;
      redraw();
    };
    return h("button", { "aria-pressed": kind === shown, onclick }, o(`link_${kind}`));
  }
  const leave = () => setAway(place, true).then(dialog.close, failed);
  const limit = { turnSeconds: state.options.turn_seconds };
  const setLimit = () =>
    ask("limit", { id, token, turn_seconds: limit.turnSeconds }).then(dialog.close, failed);
  const rated = state.seats.flatMap((seat) => (seat.rated ? seat.name : []));
  const mayLimit =
    state.seats[state.seat ?? -1]?.host &&
    (state.status === "lobby" || (state.status === "playing" && !limit.turnSeconds));
  const dialog = openDialog("sharing", () => {
    const link = links[shown] ?? links.watch;
    const playing = token && state.status === "playing";
    return {
      title: o("this_table"),
      body: [
        links.seat &&
          h("div.switch", { role: "group", "aria-label": o("links") }, tab("watch"), tab("seat")),
        link.draw(o(`link_${shown}`), o(`link_${shown}_note`)),
        server.share_url && openNotice(server),
        token && [h("h3", o("alerts")), h("div", alertChoices(place, server, failed))],
        rated.length > 0 && h("p", o("rated_for", { names: listed(rated) })),
        playing && [
          h("h3", o("absence")),
          h("p", `${timeLimit(state.options)} ${o("leave_note")}`),
          h("p.caution", c("leaving_counts")),
          h("div", h("button.button", { onclick: leave }, o("leave"))),
        ],
        newLinkChoices(place, state),
        mayLimit && [
          h("h3", o("limit")),
          playing && h("p", o("limit_later")),
          h(
            "div.link-field",
            limitSelect(limit, server, state.options.rated),
            h("button.button", { onclick: setLimit }, o("set_limit")),
          ),
        ],
        h("p.problem", { role: "alert" }, problem),
      ],
    };
  });
}
