// The strip under the table: the prompt, and whatever the moment calls for.

import { art, seal } from "../art/art.js";
import { h } from "../page/dom.js";
import { t } from "../page/words.js";
import { paceSwitch } from "../sheets/menu.js";
import { card } from "./cards.js";
import { afterBall, replayControls } from "./ending.js";
import { tileFace } from "./goods.js";
import { hand } from "./hand.js";
import { prompt } from "./prompt.js";
import { namesOf } from "./spaces.js";
import { STEPS, stand, warning } from "./steps.js";

/** Another player's turn: their card, what they hold, and the means to hurry them.
 * @param {Table} table */
function stage(table) {
  const { view, state, input } = table;
  // The card stays in view after its turn is over, until the next one is played.
  const last = table.log.findLast(({ type }) => type === "use" || type === "round");
  const { card: played, seat: actor = null } = last?.seat === state.seat ? {} : (last ?? {});
  const pieces = [
    played && card(table, played, { anchor: undefined }, actor),
    view.tile && h("div.held-tile", null, tileFace(table, view.tile)),
    view.dress && stand(table, view.dress),
  ];
  const skip = h(
    "button.button",
    { onclick: () => input.skip(), disabled: !table.behind },
    art("hurry"),
    t("skip"),
  );
  const bots = state.seats.some((seat) => seat.bot);
  return [
    !table.shared && hand(table),
    h(
      "div.stage",
      null,
      h("div.acting", null, played && seal(actor ?? 0), pieces),
      (bots || table.behind) &&
        h(
          "div.pacing",
          null,
          h("small", null, t("pace")),
          paceSwitch(() => input.redraw()),
          skip,
        ),
    ),
  ];
}

/** @param {Table} table @param {number} seat */
function curtain(table, seat) {
  const name = namesOf(table, [seat]);
  const props = {
    disabled: !table.liftable,
    "data-move": table.liftable && "curtain",
    onclick: () => table.input.liftCurtain(),
  };
  return h(
    "div.curtain",
    { key: "curtain" },
    seal(seat),
    h("button.button.primary", props, t("lift_curtain", { name })),
  );
}

/** The moment after a turn's last move, while nobody else has seen it.
 * @param {Table} table @param {Held} held */
function secondThought({ input, state }, held) {
  const onward = { "data-move": "go on", "data-first": "", onclick: () => input.goOn() };
  const left = { key: held.until, vars: { left: `${(held.until - state.now).toFixed(1)}s` } };
  return h(
    "div.second-thought",
    null,
    h("p", null, t("held_note")),
    h("span.fuse", left),
    h(
      "div.buttons",
      null,
      h("button.button", { onclick: () => input.undo() }, art("undo"), t("undo")),
      h("button.button.primary", onward, t("go_on"), art("next")),
    ),
  );
}

/** @param {Table} table @returns {[string, Child]} */
function contents(table) {
  const { state, view, choices } = table;
  if (state.is_over && !table.behind) {
    if (table.study) return ["ball", table.study.ending];
    return choices.scored === null ? ["replay", replayControls(table)] : ["ball", afterBall(table)];
  }
  if (state.held) return ["held", secondThought(table, state.held)];
  if (table.curtain !== null) return ["curtain", curtain(table, table.curtain)];
  if (choices.warning) return ["warning", warning(table, choices.warning)];
  return table.offers.size ? [view.step, STEPS[view.step](table)] : ["waiting", stage(table)];
}

/** @param {Table} table */
export function dock(table) {
  const { state, input } = table;
  const [lead, text] = prompt(table);
  const [step, body] = contents(table);
  const undoable = state.can_undo || state.can_take_back;
  const undo = h(
    "button.button.undo",
    {
      "aria-label": t("undo"),
      "aria-disabled": !undoable,
      onclick: () => input.undo(),
      tip: () => ({
        title: t("undo"),
        lines: [t("about_undo"), state.can_take_back && t("take_back_warning")],
        why: undoable ? undefined : t("why_no_undo"),
      }),
    },
    art("undo"),
    h("span", null, t("undo")),
  );
  return h(
    "section.dock",
    {
      "aria-label": t("your_place"),
      "data-step": step,
      class: state.seat === null && "spectating",
    },
    table.coach?.card,
    h(
      "div.ribbon",
      null,
      h(
        "p.prompt",
        { tabindex: -1, class: table.offers.size > 0 && "mine" },
        lead && h("b", null, lead),
        " ",
        text,
      ),
      table.coach?.hint,
      state.seat !== null && !state.is_over && !state.held && undo,
    ),
    h("div.bench", null, body),
  );
}
