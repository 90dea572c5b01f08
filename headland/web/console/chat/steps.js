// The steps of a turn that runs.

import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { t } from "../shell/words.js";
import { worded } from "./worded.js";

/** The element's `show(steps)` ticks off all but the last. */
export function runningSteps() {
  const list = h("ol.steps", { "aria-label": t("chat.steps") });
  const spinner = h("span.spinner");
  list.show = (steps) => {
    const names = steps.map(stepName).filter((name, place, all) => name !== all[place - 1]);
    const now = names.pop() ?? t("chat.working");
    fill(list, names.map((name) => h("li", icon("check"), name)), h("li", { "aria-current": "step" }, spinner, now));
  };
  return list;
}

function stepName({ node, tool, text }) {
  return worded(tool ? `chat.tool.${tool}` : `chat.node.${node}`, text);
}
