// Whole turns on the coach's card: a tab for each, and the chosen one's steps and reasons.

import { art } from "../art/art.js";
import { capital } from "../draw/piece.js";
import { h } from "../page/dom.js";
import { say, t } from "../page/words.js";
import { isOnTheBoard, selectorOfMove } from "./pins.js";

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
export const reasonsInWords = ({ why }) =>
  why
    ? [why.verdict, ...[...why.now, ...why.foreseen].map(({ text }) => capital(text)), ""].join(
        ". ",
      )
    : "";

/** Numbered as the steps are. @param {Plan} plan @param {PlanStep[]} [left] still to play */
export const pinsOf = (plan, left = plan.steps) =>
  told(plan).flatMap((step, index) => {
    // A button in the dock may serve several steps, so only the next step pins one.
    const inSight = left.includes(step) && (step.move === left[0].move || isOnTheBoard(step.move));
    return inSight ? { selector: selectorOfMove(step.move), label: `${index + 1}` } : [];
  });

/** @param {string} kind @param {Fact[]} facts */
const factList = (kind, facts) =>
  facts.length > 0 &&
  h(
    `div.${kind}`,
    h("h3", say(`coach.verdict.${kind}`)),
    h(
      "ul",
      facts.map(({ text, good }) => h("li", { class: good ? "for" : "against" }, capital(text))),
    ),
  );

/** @param {Comparison} why */
const reasons = ({ verdict, now, foreseen }) =>
  h(
    "div.reasons",
    h("p", verdict),
    factList("now", now),
    factList(
      "foreseen",
      foreseen.map(({ text, points }) => ({ text, good: points > 0 })),
    ),
  );

/** @param {Plan} plan @param {PlanStep[]} [left] @param {Child} [after] */
export function details(plan, left = plan.steps, after = null) {
  const steps = told(plan).map((step) =>
    h("li", { class: !left.includes(step) && "done" }, step.text),
  );
  const props = { key: inWords(plan), tabindex: 0, role: "group", "aria-label": plan.title };
  return h("div.plan", props, h("ol.moves", steps), plan.why && reasons(plan.why), after);
}

/** @param {{name: string, figure: string}[]} choices @param {number} chosen
 * @param {(index: number) => void} choose */
export const planTabs = (choices, chosen, choose) =>
  h(
    "div.plan-tabs",
    { role: "group", "aria-label": say("coach.hint.legend") },
    choices.map(({ name, figure }, index) =>
      h(
        "button",
        { "aria-pressed": index === chosen, onclick: () => choose(index) },
        h("b", { class: !figure.includes("%") && "in-points" }, figure),
        " ",
        h("small", name),
      ),
    ),
  );

/** A tab for a judged turn and one for its better turn, with the chosen plan and its name.
 * @param {JudgedTurn} turn @param {string} name of the first tab
 * @param {boolean} better @param {(better: boolean) => void} choose */
export function besideBetter(turn, name, better, choose) {
  const choices = [{ name, ...turn.played }];
  if (turn.better) choices.push({ name: say("coach.review.better"), ...turn.better });
  const chosen = better ? choices.length - 1 : 0;
  return { plan: choices[chosen], tabs: planTabs(choices, chosen, (index) => choose(index > 0)) };
}

/** @param {string} place @param {Child} title @param {() => void} close @param {...Child} body */
export function adviceCard(place, title, close, ...body) {
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.key === "Escape") close();
  }
  return h(
    "section.coach.advice",
    { key: "advice", class: place, "aria-label": say("coach.name"), onkeydown },
    h("h2", title),
    h("button.tool.shut", { "aria-label": t("close"), onclick: close }, art("close")),
    ...body,
  );
}
