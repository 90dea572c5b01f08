// Why the plan is as it is, what it assumes, and what was not checked.

import { dropZone } from "../shell/files.js";
import { h } from "../shell/dom.js";
import { card } from "../shell/parts.js";
import { t } from "../shell/words.js";
import { bullets, sourced } from "./pieces.js";

export function reasons({ explanation }) {
  return explanation.length > 0 && card(t("plan.reasons"), bullets(explanation));
}

export function reservations(plan, acts) {
  const { about_the_files: files, warnings, not_checked: unchecked } = plan.reservations;
  const part = (key, content) => content && h("div.note", h("h3", t(`plan.notes.${key}`)), content);
  const adding = { label: t("plan.add_files"), hint: t("plan.add_files_hint"), multiple: true, onFiles: acts.attach };
  return h(
    "section.card.notes",
    { tabindex: -1, "aria-labelledby": "notes" },
    h("h2", { id: "notes" }, t("plan.notes")),
    part("law", warnings.law?.map(sourced)),
    part("files", bullets(files)),
    part("data", warnings.data?.map(sourced)),
    plan.latest && h("fieldset.changing", dropZone(adding)),
    part("farming", warnings.farming?.map(sourced)),
    part("unchecked", bullets(unchecked)),
  );
}
