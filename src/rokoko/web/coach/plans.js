// Whole turns on the coach's card: a tab for each, and the chosen one's steps and reasons.

import { onEscape, tool } from "../dialogs/controls.js";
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
export function reasonsInWords({ why }) {
  if (!why) return "";
  const facts = [...why.now, ...why.foreseen].map(({ text }) => capital(text));
  return [why.verdict, ...facts, ""].join(". ");
}

/** Numbered as the steps are. @param {Plan} plan @param {PlanStep[]} [left] still to play */
export const pinsOf = (plan, left = plan.steps) =>
  told(plan).flatMap((step, index) => {
    // A button in the dock may serve several steps, so only the next step pins one.
    const inSight = left.includes(step) && (step.move === left[0].move || isOnTheBoard(step.move));
    return inSight ? { selector: selectorOfMove(step.move), label: `${index + 1}` } : [];
  });

/** @param {string} kind @param {Fact[]} facts */
function factList(kind, facts) {
  const items = facts.map(({ text, good }) => h(good ? "li.for" : "li.against", capital(text)));
  return (
    items.length > 0 && h(`div.${kind}`, h("h3", say(`coach.verdict.${kind}`)), h("ul", items))
  );
}

/** @param {Comparison} why */
function reasons({ verdict, now, foreseen }) {
  const later = foreseen.map(({ text, points }) => ({ text, good: points > 0 }));
  const lists = [factList("now", now), factList("foreseen", later)];
  return h("div.reasons.stack.tight", h("p", verdict), lists);
}

/** @param {Plan} plan @param {PlanStep[]} [left] @param {Child} [after] */
export function details(plan, left = plan.steps, after = null) {
  const steps = told(plan).map((step) =>
    h("li", { class: !left.includes(step) && "done" }, step.text),
  );
  const moves = h("ol.moves.stack.tight", steps);
  const props = { key: inWords(plan), tabindex: 0, role: "group", "aria-label": plan.title };
  return h("div.plan", props, moves, plan.why && reasons(plan.why), after);
}

/** @param {{name: string, figure: string}[]} choices @param {number} chosen
 * @param {(index: number) => void} choose */
export function planTabs(choices, chosen, choose) {
  const tabs = choices.map(({ name, figure }, index) => {
    const props = { "aria-pressed": index === chosen, onclick: () => choose(index) };
    const head = h("b", { class: !figure.includes("%") && "in-points" }, figure);
    return h("button.grow", props, head, " ", h("small", name));
  });
  const group = { role: "group", "aria-label": say("coach.hint.legend") };
  return h("div.plan-tabs.inline.tight", group, tabs);
}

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
  const onkeydown = onEscape(close);
  const props = { key: "advice", class: place, "aria-label": say("coach.name"), onkeydown };
  const shut = tool("close", t("close"), close, { class: "shut" });
  return h("section.coach.advice", props, h("h2", title), shut, ...body);
}
