// The work calendar: a month at a time, with its jobs.

import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { told } from "./pieces.js";

export function calendar(plan, goToField) {
  if (!plan.calendar.length) return h("p.muted", t("plan.nothing_planned"));
  return [plan.calendar.map((one) => month(one, goToField)), h("small.muted", t("plan.calendar_note"))];
}

function month({ name, weekdays, weeks, jobs }, goToField) {
  const listed = jobs.map((one) => job(one, goToField));
  const cell = (day) => {
    const own = listed.filter((_, place) => jobs[place].day_of_month === day);
    if (!own.length) return h("td", day || null);
    const onclick = () => {
      for (const one of listed) one.open = own.includes(one);
      own[0].querySelector("summary").focus();
    };
    const label = t("plan.jobs_on", { day: jobs[listed.indexOf(own[0])].day, count: own.length });
    return h("td", h("button", { "aria-label": label, title: label, onclick }, day));
  };
  const head = h("thead", { lang: told() }, h("tr", weekdays.map((one) => h("th", { scope: "col" }, one))));
  const days = h("table.days", { "aria-label": name }, head, h("tbody", weeks.map((week) => h("tr", week.map(cell)))));
  return h("section.month", h("h3", { lang: told() }, name), days, h("div.jobs", listed));
}

function job({ day, product, method, area, total, rates }, goToField) {
  const toField = (id) => {
    const label = t("plan.field_named", { id });
    return h("button.link", { "aria-label": label, onclick: () => goToField(id) }, id);
  };
  const atRate = ({ rate, fields }) =>
    h("li", h("strong", rate), h("span.row", t("plan.on_fields"), fields.map(toField)));
  const what = h("span", product, h("small.muted", `${method} · ${area}`));
  const summary = h("summary", { lang: told() }, h("span", day), what, h("span", total));
  const ontoggle = () => shown.children.length === 1 && shown.append(h("ul", rates.map(atRate)));
  const shown = h("details.job", { ontoggle }, summary);
  return shown;
}
