// The strip under the table: the prompt, and whatever the moment calls for.

import { art, seal } from "../art/art.js";
import { paceSwitch } from "../dialogs/menu.js";
import { h } from "../page/dom.js";
import { t } from "../page/words.js";
import { card } from "./cards.js";
import { afterBall, replayControls } from "./ending.js";
import { tileFace } from "./goods.js";
import { hand } from "./hand.js";
import { ALL_SCORED } from "./parts.js";
import { prompt } from "./prompt.js";
import { means, portrait } from "./rivals.js";
import { namesOf } from "./spaces.js";
import { stand, step, warning } from "./steps.js";

/** Between the person's turns: who is playing, with what card, and what they hold.
 * @param {TableView} table */
function stage(table) {
  const { view, state, input, actor } = table;
  // The card stays in view after its turn is over, until the next one is played.
  const last = table.log.findLast(({ type }) => type === "use" || type === "round");
  const pieces = actor !== null && [
    portrait(table, actor),
    last?.card && last.seat === actor && card(table, last.card, { anchor: undefined }, actor),
    view.tile && h("div.held-tile", tileFace(table, view.tile)),
    view.dress && stand(table, view.dress),
  ];
  const paced = !table.compact && state.seats.some((seat) => seat.bot);
  return [
    !table.shared && hand(table),
    h(
      "div.stage.inline.loose.grow",
      h("div.acting", { key: actor }, pieces),
      paced && h("div.pacing", h("small", t("pace")), paceSwitch(input.redraw)),
    ),
  ];
}

/** @param {TableView} table @param {number} seat */
function curtain(table, seat) {
  const name = namesOf(table, [seat]);
  const props = {
    disabled: !table.liftable,
    "data-move": table.liftable && "curtain",
    onclick: () => table.input.liftCurtain(),
  };
  return h(
    "div.curtain.row",
    { key: "curtain" },
    seal(seat),
    h("button.button.primary", props, t("lift_curtain", { name })),
  );
}

/** Cuts short what is being shown: the person's own move while it is held, or the rivals'.
 * @param {TableView} table */
function hurry({ state, behind, input }) {
  if (!state.held && !behind) return null;
  const label = t(state.held ? "go_on" : "skip");
  const props = state.held
    ? { "data-move": "go on", "data-first": "", onclick: () => input.goOn() }
    : { onclick: () => input.skip() };
  return h(
    "button.button.hurry",
    { "aria-label": label, ...props },
    art("hurry"),
    h("span", label),
  );
}

/** @param {TableView} table @returns {[string, Child]} */
function contents(table) {
  const { state, view, choices } = table;
  if (state.is_over && !table.behind) {
    if (table.study) return ["ball", table.study.ending];
    return choices.scored === null ? ["replay", replayControls(table)] : ["ball", afterBall(table)];
  }
  if (state.held) return ["waiting", stage(table)];
  if (table.curtain !== null) return ["curtain", curtain(table, table.curtain)];
  if (choices.warning) return ["warning", warning(table, choices.warning)];
  return table.offers.size ? [view.step, step(table)] : ["waiting", stage(table)];
}

/** @param {TableView} table */
export function dock(table) {
  const { state, input } = table;
  const [lead, text] = prompt(table);
  const [moment, body] = contents(table);
  const undoable = state.can_undo || state.can_take_back;
  const undo = h(
    "button.button.undo",
    {
      "aria-label": t("undo"),
      "aria-disabled": !undoable,
      class: state.held && "held",
      onclick: () => input.undo(),
      tip: () => ({
        title: t("undo"),
        lines: [t("about_undo"), state.can_take_back && t("take_back_warning")],
        why: undoable ? undefined : t("why_no_undo"),
      }),
    },
    art("undo"),
    h("span", t("undo")),
  );
  return h(
    "section.dock",
    {
      "aria-label": t("your_place"),
      "data-step": moment,
      "data-at": table.at,
      "aria-busy": table.choices.turning || table.partial,
      class: [table.coach?.card && "coached", table.choices.scored === ALL_SCORED && "scored"],
    },
    table.compact && table.goal && h("p.goal-line", table.goal),
    table.compact &&
      state.seat !== null &&
      table.choices.scored === null &&
      means(table, state.seat),
    table.coach?.card,
    h(
      "div.ribbon.inline",
      // First, so that a tap that comes too late does not fall on Hint.
      hurry(table),
      h(
        "p.prompt",
        { tabindex: -1, class: table.offers.size > 0 && "mine" },
        h("span.truncate", lead && h("b", lead), " ", text),
      ),
      table.coach?.hint,
      state.seat !== null && !state.is_over && undo,
    ),
    h("div.bench", body),
  );
}
