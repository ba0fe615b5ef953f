// The dialog of this table's links, its alerts, the way out, and the host's time limit.

import { button, buttons, problem, segments } from "../dialogs/controls.js";
import { openDialog } from "../dialogs/dialogs.js";
import { h } from "../page/dom.js";
import { c } from "../page/player.js";
import { about, ask } from "../page/transport.js";
import { Task } from "../page/views.js";
import { listed, o } from "../page/words.js";
import { alertChoices } from "./alerts.js";
import { openNotice } from "./hosting.js";
import { limitSelect } from "./limit.js";
import { sharedLink } from "./links.js";
import { newLinkChoices } from "./newlinks.js";
import { duration } from "./parts.js";

/** @param {Place} place @param {boolean} away whether a bot should stand in */
export const setAway = ({ id, token }, away) => ask("away", { id, token, away });

/** @param {TableOptions} options */
export const timeLimit = ({ turn_seconds }) =>
  turn_seconds ? o("limit_is", { time: duration(turn_seconds) }) : o("limit_none");

/** @param {Place} place @param {State} state */
export function openThisTable(place, state) {
  const { id, token } = place;
  const task = new Task();
  /** @param {() => Promise<unknown>} work */
  const closing = (work) => () => task.run(() => work().then(dialog.close));
  // A seat's link is not shown until it is asked for: someone may be looking, or streaming.
  let shown = "watch";
  const leave = closing(() => setAway(place, true));
  const limit = { turnSeconds: state.options.turn_seconds };
  const setLimit = closing(() => ask("limit", { id, token, turn_seconds: limit.turnSeconds }));
  const rated = state.seats.flatMap((seat) => (seat.rated ? seat.name : []));
  const mayLimit =
    state.seats[state.seat ?? -1]?.host &&
    (state.status === "lobby" || (state.status === "playing" && !limit.turnSeconds));
  const dialog = openDialog("sharing", () => {
    const route = shown === "seat" ? ["seat", id, `${token}`] : ["game", id];
    const kinds = ["watch", "seat"].map((kind) => [kind, o(`link_${kind}`)]);
    const playing = token && state.status === "playing";
    return {
      title: o("this_table"),
      body: [
        token && !state.by_profile && segments(o("links"), kinds, shown, (kind) => (shown = kind)),
        sharedLink(route, o(`link_${shown}`), o(`link_${shown}_note`)),
        about.share_url && openNotice(),
        token && [h("h3", o("alerts")), h("div", alertChoices(place, task))],
        rated.length > 0 && h("p", o("rated_for", { names: listed(rated) })),
        playing && [
          h("h3", o("absence")),
          h("p", `${timeLimit(state.options)} ${o("leave_note")}`),
          h("p.caution", c("leaving_counts")),
          h("div", button(o("leave"), leave)),
        ],
        newLinkChoices(place, state),
        mayLimit && [
          h("h3", o("limit")),
          playing && h("p", o("limit_later")),
          buttons(limitSelect(limit, state.options.rated), button(o("set_limit"), setLimit)),
        ],
        problem(task.problem),
      ],
    };
  });
}
