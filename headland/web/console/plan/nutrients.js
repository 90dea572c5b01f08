// What the plan gives against the advice, for the farm and by field.

import { h } from "../shell/dom.js";
import { badge, table } from "../shell/parts.js";
import { t } from "../shell/words.js";
import { bar, bullets, paged, told } from "./pieces.js";

const FIELDS_A_PAGE = 20;

export function nutrients(plan, goToField) {
  const fed = plan.fields.filter((one) => one.nutrients.length);
  const column = ({ dose: { nutrient, name } }) => ({
    label: name,
    numeric: true,
    cell: (field) => against(field.nutrients.find((one) => one.nutrient === nutrient)),
  });
  const name = (one) => [h("button.link", { onclick: () => goToField(one.id) }, one.title), h("small.muted", one.crop)];
  const columns = [{ label: t("plan.field"), cell: name }, ...plan.nutrients.map(column)];
  const byField = paged(fed, FIELDS_A_PAGE, (page) => table(t("plan.by_field"), columns, page));
  const onchange = ({ target }) =>
    byField.show(fed.filter((field) => !target.checked || field.nutrients.some((one) => one.short)));
  const onlyShort = h("label.row", h("input", { type: "checkbox", onchange }), t("plan.only_short"));
  return [
    h("h3", t("plan.farm_mean")),
    plan.nutrients.length ? h("ul.bars.grid", plan.nutrients.map(mean)) : h("p.muted", t("plan.no_advice")),
    plan.shortfalls.length > 0 && [h("h3", t("plan.shortfalls")), bullets(plan.shortfalls)],
    h("div.row.spread", h("h3", t("plan.by_field")), onlyShort),
    h("div.by-field", byField),
    h("small.muted", { lang: told() }, plan.advice_note),
  ];
}

function mean({ dose, bar: lengths, fields_short: count }) {
  const short = count > 0 && badge(t("plan.fields_short", { count }), "warn");
  return h(
    "li",
    h("div.row.spread", h("strong", { lang: told() }, dose.name), short),
    bar(lengths, dose.short && "short"),
    h("small.muted", t("plan.given_against", dose)),
  );
}

function against(dose) {
  return dose ? [marked(dose, dose.given), h("span.muted", ` / ${dose.advice}`)] : "–";
}

function marked({ short }, text) {
  const mark = [h("span", { "aria-hidden": "true" }, "▼ "), h("span.unseen", `${t("plan.short")}: `)];
  return short ? h("strong.too-little", mark, text) : text;
}

export function doseTable(field) {
  const columns = [
    { label: "kg/ha", cell: (one) => h("span", { lang: told() }, one.name) },
    { label: t("plan.advice"), cell: (one) => one.advice, numeric: true },
    { label: t("plan.given"), cell: (one) => one.given, numeric: true },
    { label: t("plan.difference"), cell: (one) => marked(one, one.difference), numeric: true },
    { label: t("plan.basis"), cell: (one) => h("span.muted", { lang: told() }, one.basis) },
  ];
  return table(`${t("plan.tab.nutrients")}: ${field.title}`, columns, field.nutrients);
}
