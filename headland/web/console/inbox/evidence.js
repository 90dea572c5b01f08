// What stands behind a draft: its charts, passages, numbers and tool calls.

import { API, path } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { card, notice, table } from "../shell/parts.js";
import { number, t } from "../shell/words.js";
import { english } from "./telling.js";

export function evidence({ charts, citations, facts, calls }) {
  const parts = [
    charts.map(drawn),
    citations.map(passage),
    facts.length > 0 && h("details", h("summary", t("inbox.facts", { count: facts.length })), factTable(facts)),
    calls.length > 0 && h("details", h("summary", t("inbox.calls", { count: calls.length })), calls.map(call)),
  ];
  return parts.flat().some(Boolean) && card(t("inbox.evidence"), parts);
}

export function planLink({ id, plan }) {
  const link = { href: API + path`/approvals/${id}/plan`, download: true };
  return plan && h("div.row", h("a.button", link, icon("download"), t("inbox.plan")));
}

/** The charting library is large, so it loads only for a draft that has a chart. */
function drawn(spec) {
  const place = h("div");
  import("../charts/chart.js")
    .then(({ chart }) => place.append(chart(spec)))
    .catch(() => place.append(notice("warn", t("inbox.no_chart"))));
  return place;
}

function passage({ file, page, before, quote, after }) {
  return h(
    "details",
    h("summary", page ? t("inbox.file_page", { file, page }) : file, h("q.muted", { lang: "" }, quote)),
    h("blockquote.lines.inbox-draft", { lang: "" }, before, h("mark", quote), after),
  );
}

function factTable(facts) {
  const columns = [
    { label: t("inbox.fact"), cell: (one) => english(one.label) },
    { label: t("inbox.value"), numeric: true, cell: (one) => `${number(one.value, one.decimals)} ${one.unit}` },
    { label: t("inbox.source"), cell: (one) => t(`inbox.source.${one.source}`) },
  ];
  return table(t("inbox.evidence"), columns, facts);
}

function call({ tool, arguments: given }) {
  return h("p.inbox-call", h("code", h("strong", tool), " ", JSON.stringify(given, null, 1)));
}
