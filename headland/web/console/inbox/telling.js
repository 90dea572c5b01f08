// A request's reason, reader and findings, in the console's language.

import { h } from "../shell/dom.js";
import { hasWords, language, t } from "../shell/words.js";

/** A job may bring a code that the console has no words for. */
export function worded(prefix, code, otherwise = code.replaceAll("_", " ")) {
  return hasWords(`${prefix}.${code}`) ? t(`${prefix}.${code}`) : otherwise;
}

export function reasonOf(request) {
  return worded("inbox.reason", request.reason);
}

export function forWhom({ recipient, campaign, owner }) {
  if (recipient) return [recipient.name, recipient.farmer_id, recipient.region].filter(Boolean).join(" · ");
  return t(campaign ? "inbox.started_by" : "inbox.asked_by", { name: owner });
}

export function subjectOf({ recipient, campaign, question }) {
  return recipient ? t("inbox.campaign_row", { campaign, row: String(recipient.row) }) : (campaign ?? question);
}

export function languageName(tag) {
  return new Intl.DisplayNames([language], { type: "language" }).of(tag);
}

export function english(...children) {
  return h("span", { lang: "en" }, children);
}

export function figures({ limit, actual }) {
  const pair = (label, value) => value && h("div", h("dt", label), h("dd", english(value)));
  return (limit || actual) && h("dl.figures", pair(t("inbox.actual"), actual), pair(t("inbox.limit"), limit));
}

export function findings(list) {
  const shown = (one) =>
    h(
      "li",
      h("strong", worded("inbox.finding", one.code)),
      one.subject && h("p", english(one.subject)),
      figures(one),
    );
  return h("ul.inbox-findings", list.map(shown));
}
