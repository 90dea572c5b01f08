// Who decided what and when, with the attempts that were refused.

import { api, path } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { badge, card, emptyState } from "../shell/parts.js";
import { moment, t } from "../shell/words.js";
import { paged } from "../shell/paged.js";
import { findings, reasonOf } from "./telling.js";

const PAGE = 50;
const TONES = { approve: "good", edit: "info", reject: "" };

export function log(signal) {
  const draw = ({ items }) =>
    items.length ? card(null, entries(items)) : emptyState("steps", t("inbox.log.empty"), t("inbox.log.empty.text"));
  return paged(PAGE, (query) => api("GET", "/decisions", { query, signal }), draw);
}

export function entries(all, { linked = true } = {}) {
  const entry = (one) =>
    h(
      "li",
      h("div.row", outcome(one), h("strong", one.officer), h("time", { datetime: one.made_at }, moment(one.made_at))),
      linked && h("p", h("a", { href: path`#/inbox/${one.approval_id}` }, `${reasonOf(one)} · ${one.owner}`)),
      linked && h("p.subject.muted", one.question),
      one.note && h("p.lines", t("inbox.log.note", { note: one.note })),
      one.findings.length > 0 && findings(one.findings),
      one.text && h("details", h("summary", t("inbox.log.text")), h("p.lines.inbox-draft", { lang: "" }, one.text)),
    );
  return h("ol.inbox-log", all.map(entry));
}

function outcome({ action, counted, findings: found }) {
  if (counted) return badge(t(`inbox.log.${action}`), TONES[action]);
  return found.length ? badge(t(`inbox.log.${action}.refused`), "bad") : badge(t("inbox.log.unfinished"), "warn");
}
