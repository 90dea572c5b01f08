// Fertilizer plans: the list with a start for a new one, or one plan.

import { stylesheet } from "../shell/dom.js";
import { showList } from "./list.js";
import { showPlan } from "./plan.js";

await Promise.all(["./page.css", "./details.css"].map((name) => stylesheet(import.meta.resolve(name))));

export default function page(visit) {
  return visit.parts.length ? showPlan(visit) : showList(visit);
}
