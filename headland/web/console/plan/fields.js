// The applications by field, beside the map. A selected field opens to its soil and its nutrients.

import { pairs } from "../chat/sources.js";
import { h } from "../shell/dom.js";
import { badge, notice } from "../shell/parts.js";
import { t } from "../shell/words.js";
import { fieldMap } from "./map.js";
import { doseTable } from "./nutrients.js";
import { bullets, paged, told } from "./pieces.js";

const FIELDS_A_PAGE = 12;

/** The element's `select(id, {focus})` turns to a field. `view.field` keeps which one that is. */
export function fields(plan, edits, view) {
  const byId = new Map(plan.fields.map((one) => [one.id, one]));
  const matching = () => {
    const words = search.value.toLowerCase().split(/\s+/);
    const about = (one) => [one.title, one.crop, ...one.applications.map((each) => each.product)].join(" ");
    return plan.fields.filter((one) => words.every((word) => about(one).toLowerCase().includes(word)));
  };
  const select = (id, { focus = false } = {}) => {
    view.field = id;
    if (!matching().includes(byId.get(id))) search.value = "";
    list.show(matching(), byId.get(id));
    map?.mark(id);
    const chosen = list.querySelector(".selected");
    if (!chosen) return;
    // Beside the map the list scrolls alone, so that the map stays under the pointer.
    chosen.parentElement.scrollTop = chosen.offsetTop;
    if (focus) chosen.querySelector("button").focus();
  };
  const toggle = (id) => (event) => {
    const opened = event.currentTarget.closest("li");
    view.field = view.field === id ? null : id;
    for (const one of opened.parentElement.children) one.open(one === opened && view.field !== null);
    map?.mark(view.field);
  };
  const block = (one) => fieldBlock(one, one.id === view.field, toggle(one.id), edits);
  const oninput = () => list.show(matching());
  const search = h("input", { type: "search", placeholder: t("plan.search"), "aria-label": t("plan.search"), oninput });
  const list = paged(plan.fields, FIELDS_A_PAGE, (page) => h("ul.field-list", page.map(block)));
  const map = plan.map && fieldMap(plan.map, byId, select);
  const hints = [edits.allowed && t("plan.edit_hint"), !map && t("plan.no_map")].filter(Boolean).join(" ");
  const beside = h("div.stack", h("div.row.spread", h("small.muted", hints), search), list);
  if (byId.has(view.field)) requestAnimationFrame(() => select(view.field));
  return Object.assign(h("div", { class: map ? "with-map" : "" }, map, beside), { select });
}

function fieldBlock(field, isOpen, onclick, edits) {
  const short = field.nutrients.filter((one) => one.short).map((one) => one.symbol).join(", ");
  const about = h("span.muted", { lang: told() }, `${field.crop} · ${field.area}`);
  const broken = field.violations.length > 0;
  const marks = [broken && badge(t("plan.breaks"), "bad"), short && badge(`${t("plan.short")}: ${short}`, "warn")];
  const button = h("button.field-name", { onclick }, h("strong", field.title), about, marks);
  const nothing = h("p.nothing.muted", t(field.farmed ? "plan.nothing_planned" : "plan.unfarmed"));
  const more = h("div.more.stack");
  const shown = h("li", h("h3", button), field.applications.length ? applications(field, edits) : nothing, more);
  shown.open = (open) => {
    button.ariaExpanded = String(shown.classList.toggle("selected", open));
    more.hidden = !open;
    if (open && !more.hasChildNodes()) more.append(...particulars(field).filter(Boolean));
  };
  shown.open(isOpen);
  return shown;
}

function applications(field, edits) {
  const row = (one) => {
    const done = one.number === null;
    const label = t("plan.rate_of", { product: one.product, day: one.day, field: field.title, unit: one.unit });
    const rate = edits.allowed && !done ? edits.input(one, label) : h("strong", one.rate);
    const what = [one.product, " ", done && badge(t("plan.spread")), h("small.muted", one.method)];
    return h("tr", h("td", one.day), h("td", what), h("td", rate), h("td", one.unit), h("td.muted", one.total));
  };
  const heading = (key) => h("th", { scope: "col" }, t(`plan.${key}`));
  const headings = ["date", "product", "rate", "unit", "total"].map(heading);
  const rows = h("tbody", { lang: told() }, field.applications.map(row));
  return h("table.applications", { "aria-label": field.title }, h("thead.unseen", h("tr", headings)), rows);
}

function particulars(field) {
  return [
    field.violations.length > 0 && notice("bad", bullets(field.violations)),
    field.nutrients.length > 0 && doseTable(field),
    bullets(field.shortfalls),
    h("div", { lang: told() }, pairs(Object.entries(field.description))),
  ];
}
