// The requests that wait, of which several can be chosen and decided together.

import { api, path } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { badge, emptyState, poll } from "../shell/parts.js";
import { ago, moment, number, t } from "../shell/words.js";
import { decideTogether } from "./bulk.js";
import { paged } from "../shell/paged.js";
import { figures, forWhom, reasonOf, subjectOf, worded } from "./telling.js";

const PAGE = 25;

export async function waiting(query, signal) {
  const wanted = { reason: query.get("reason"), campaign: query.get("campaign") };
  const outcomes = h("div.stack.inbox-outcomes", { tabindex: -1 });
  const bar = h("div.inbox-bar", { hidden: true });
  let boxes = new Map();

  const chosen = () => [...boxes].filter(([box]) => box.checked).map(([, request]) => request);
  const toggleAll = () => boxes.forEach((_, box) => (box.checked = all.checked));
  const all = h("input", { type: "checkbox", onchange: toggleAll });

  function showBar() {
    const count = chosen().length;
    [bar.hidden, all.checked, all.indeterminate] = [!count, count === boxes.size, count > 0 && count < boxes.size];
    const button = (verb, look) =>
      chosen().some((one) => one.actions.includes(verb)) &&
      h("button", { class: look, onclick: () => decideTogether(verb, chosen(), decided) }, t(`inbox.${verb}`));
    const label = h("span", { role: "status" }, t("inbox.chosen", { count }));
    fill(bar, label, button("reject", "danger"), button("approve", "primary"));
  }

  async function decided(told) {
    boxes.forEach((_, box) => (box.checked = false));
    showBar();
    await list.show().finally(() => fill(outcomes, told).focus());
  }

  function item(request) {
    const label = t("inbox.choose", { what: `${reasonOf(request)}, ${forWhom(request)}` });
    const box = !request.alone && h("input", { type: "checkbox", "aria-label": label });
    if (box) boxes.set(box, request);
    return h("li", box ? h("label.choice", box) : h("span.choice"), summary(request));
  }

  function draw({ items, reasons }) {
    boxes = new Map();
    const shown = items.map(item);
    showBar();
    return [
      filters(wanted, reasons),
      boxes.size > 1 && h("label.row.inbox-all", all, t("inbox.choose_all")),
      shown.length ? h("ul.inbox-list", shown) : emptyState("inbox", t("inbox.empty"), t("inbox.empty.text")),
    ];
  }

  const list = await paged(PAGE, (page) => api("GET", "/approvals", { query: { ...wanted, ...page }, signal }), draw);
  list.addEventListener("change", showBar);
  poll(async () => chosen().length || list.show(), 30000, signal);
  return [outcomes, list, bar];
}

function summary(request) {
  const since = h("time", { datetime: request.created_at, title: moment(request.created_at) }, ago(request.created_at));
  return h(
    "a",
    { href: path`#/inbox/${request.id}` },
    h("div.row.spread", h("strong", reasonOf(request)), since),
    h("p.subject", subjectOf(request)),
    request.reason === "cost" && figures(request.findings[0]),
    h("div.row.muted", forWhom(request), request.alone && badge(t("inbox.alone"), "info")),
  );
}

function filters({ reason, campaign }, counts) {
  const chip = (code, ...label) => {
    const given = Object.entries({ reason: code, campaign }).filter(([, value]) => value);
    return h("a", { href: `#/inbox?${new URLSearchParams(given)}`, "aria-current": code === reason && "true" }, label);
  };
  const chips = Object.entries(counts).map(([code, count]) =>
    chip(code, worded("inbox.reason", code), h("span", number(count))),
  );
  return [
    campaign && h("p", t("inbox.of_campaign", { campaign }), " ", h("a", { href: "#/inbox" }, t("inbox.show_all"))),
    (chips.length > 1 || reason) &&
      h("nav.inbox-chips", { "aria-label": t("inbox.by_reason") }, chip(null, t("inbox.all")), chips),
  ];
}
