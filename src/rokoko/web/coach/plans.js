// Whole turns on the coach's card: a tab for each, and the chosen one's steps and reasons.

import { art } from "../art/art.js";
import { capital } from "../draw/piece.js";
import { h } from "../page/dom.js";
import { say, t } from "../page/words.js";
import { selectorOfMove } from "./marks.js";

/** @param {number} chance */
export const percent = (chance) => say("coach.percent", { n: Math.round(100 * chance) });

/** @param {Plan} plan */
const told = (plan) => plan.steps.filter((step) => step.text);

/** @param {Plan} plan */
export const inWords = (plan) =>
  told(plan)
    .map((step) => `${step.text}.`)
    .join(" ");

/** @param {Plan} plan */
export const reasonsInWords = (plan) => plan.reasons.map((why) => `${capital(why)}.`).join(" ");

/** Numbered as the steps are. @param {Plan} plan @param {number} [done] steps already played */
export const marksOf = (plan, done = 0) =>
  told(plan).flatMap((step, index) =>
    plan.steps.indexOf(step) < done
      ? []
      : { selector: selectorOfMove(step.move), label: `${index + 1}` },
  );

/** @param {Plan} plan */
export const reasons = (plan) =>
  h(
    "ul.reasons",
    { "aria-label": say("coach.hint.why") },
    plan.reasons.map((why) => h("li", null, capital(why))),
  );

/** @param {Plan} plan @param {number} [done] */
export function details(plan, done = 0) {
  const steps = told(plan).map((step) =>
    h("li", { class: plan.steps.indexOf(step) < done && "done" }, step.text),
  );
  const props = { tabindex: 0, role: "group", "aria-label": plan.title };
  return h("div.plan", props, h("ol.moves", null, steps), reasons(plan));
}

/** @param {{name: string, chance: number}[]} choices @param {number} chosen
 * @param {(index: number) => void} choose */
export const planTabs = (choices, chosen, choose) =>
  h(
    "div.plan-tabs",
    { role: "group", "aria-label": say("coach.hint.legend") },
    choices.map(({ name, chance }, index) =>
      h(
        "button",
        { "aria-pressed": index === chosen, onclick: () => choose(index) },
        h("b", null, percent(chance)),
        " ",
        h("small", null, name),
      ),
    ),
  );

/** @param {Child} title @param {() => void} close @param {...Child} body */
export function adviceCard(title, close, ...body) {
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.key === "Escape") close();
  }
  return h(
    "section.coach.advice",
    { key: "advice", "aria-label": say("coach.name"), onkeydown },
    h("h2", null, title),
    h("button.tool.shut", { "aria-label": t("close"), onclick: close }, art("close")),
    ...body,
  );
}
