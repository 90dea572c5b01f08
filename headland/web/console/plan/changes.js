// What changed since an earlier draft.

import { h } from "../shell/dom.js";
import { card, table } from "../shell/parts.js";
import { t } from "../shell/words.js";
import { draftPicker } from "./header.js";
import { paged, told } from "./pieces.js";

const FIELDS_A_PAGE = 3;

export function changes(plan, acts, goToField) {
  const others = plan.drafts.filter((one) => one.draft !== plan.draft);
  if (!others.length) return null;
  const compare = ({ draft }) => acts.open(plan.id, { draft: plan.draft, against: draft });
  const picker = draftPicker("against", others, plan.against ?? "", compare);
  const label = h("label.row", h("span.muted", t("plan.against")), picker);
  const top = h("div.row.spread", h("h2", t("plan.changes")), h("fieldset.changing", label));
  if (plan.changes) return card(null, top, listed(plan.changes, goToField));
  return card(null, top, h("p.muted", t(plan.against ? "plan.not_comparable" : "plan.first_draft")));
}

function listed({ terms_removed: removed, terms_added: added, totals, fields, ...rest }, goToField) {
  const unit = (one) => h("small.muted", one.unit);
  const columns = [
    { label: t("plan.total"), cell: (one) => [h("span", { lang: told() }, one.name), " ", unit(one)] },
    ...["was", "now", "change"].map((key) => ({ label: t(`plan.${key}`), cell: (one) => one[key], numeric: true })),
  ];
  const moved = totals.filter((one) => one.change);
  const changed = (one) =>
    h("div", h("button.link", { onclick: () => goToField(one.id) }, one.title), outAndIn(one.removed, one.added));
  const counted = h("p.muted", t("plan.fields_changed", { changed: fields.length, same: rest.fields_unchanged }));
  const byField = paged(fields, FIELDS_A_PAGE, (page) => h("div.stack", page.map(changed)));
  const forFarm = [
    (removed.length > 0 || added.length > 0) && outAndIn(removed, added),
    moved.length > 0 && table(t("plan.changes"), columns, moved),
    rest.fields_gone.length > 0 && h("p", t("plan.fields_gone", { fields: rest.fields_gone.join(", ") })),
  ];
  const forFields = fields.length ? [counted, byField] : h("p.muted", t("plan.no_change"));
  return h("div.columns.changes", forFarm.some(Boolean) && h("div.stack", forFarm), h("div.stack", forFields));
}

function outAndIn(removed, added) {
  const line = (kind) => (text) =>
    h("li", { class: kind }, h("span.unseen", `${t(`plan.${kind}`)}: `), h("span", { lang: told() }, text));
  return h("ul.out-and-in", removed.map(line("out")), added.map(line("in")));
}
