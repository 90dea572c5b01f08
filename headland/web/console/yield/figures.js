// Facts as the server rounded them.

import { h } from "../shell/dom.js";
import { number, t } from "../shell/words.js";

const SCENARIOS = ["pessimistic", "realistic", "optimistic"];

export const withUnit = (name, unit) => (unit ? `${name} (${unit})` : name);

export function figure({ value, decimals, signed }) {
  return `${signed && value > 0 ? "+" : ""}${number(value, decimals)}`;
}

/** Three facts side by side, the middle one foremost. */
export function threeFigures(labels, facts) {
  return h("dl.yield-three", facts.map((fact, index) => h("div", h("dt", labels[index]), h("dd", figure(fact)))));
}

export function scenarios(title, three) {
  const figures = threeFigures(SCENARIOS.map((name) => t(`yield.${name}`)), SCENARIOS.map((name) => three[name]));
  return h("section.yield-scenarios", h("h3", withUnit(title, three.realistic.unit)), figures);
}
