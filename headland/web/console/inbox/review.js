// A campaign's review, for the inbox and for the campaign's own page.

import { h, stylesheet } from "../shell/dom.js";
import { badge, card, notice, table } from "../shell/parts.js";
import { number, t } from "../shell/words.js";
import { english, languageName, worded } from "./telling.js";

await stylesheet(import.meta.resolve("./review.css"));

/** Each is `[label, number]`. */
export function tiles(counts) {
  return h("dl.review-tiles", counts.map(([label, count]) => h("div", h("dt", label), h("dd.figure", number(count)))));
}

export function totals(review) {
  const names = ["rows", "messages", "costly", "no_action", "skipped"];
  return tiles(names.map((name) => [t(`inbox.review.${name}`), review.totals[name]]));
}

export function notes({ doubts, notes: others }) {
  const lines = (tone, all) => all.length > 0 && notice(tone, all.map((line) => h("p", english(line))));
  return [lines("warn", doubts), lines("info", others)];
}

export function regionCounts({ regions }) {
  const counted = (name) => ({ label: t(`inbox.review.${name}`), numeric: true, cell: (one) => number(one[name], 0) });
  const columns = [
    { label: t("inbox.review.region"), cell: (one) => one.region || t("inbox.review.no_region") },
    ...["messages", "irrigate_now", "mean_urgency", "sensitive", "no_action", "skipped", "rows"].map(counted),
  ];
  return card(t("inbox.review.regions"), h("div.review-regions", table(t("inbox.review.regions"), columns, regions)));
}

export function samples({ samples: all, model_words: framings }) {
  const sample = ({ row, region, language, channel, why, text }) =>
    h(
      "li",
      h(
        "div.row",
        h("strong", t("inbox.review.row", { row: String(row) })),
        region,
        badge(languageName(language)),
        badge(t(`inbox.channel.${channel}`)),
      ),
      h("p.review-message", { lang: language }, text),
      h("small.muted", english(why)),
    );
  const framing = ({ segment, form, opening, closing }) =>
    h("li", h("code", `${segment}, ${form}`), h("p.review-message", { lang: "" }, `${opening} […] ${closing}`));
  return [
    all.length > 0 && card(t("inbox.review.samples"), h("ul.review-samples", all.map(sample))),
    framings.length > 0 && card(t("inbox.review.model_words"), h("ul.review-samples", framings.map(framing))),
  ];
}

export function edgeCases({ set_aside: setAside, cautions }) {
  const shown = (titled) => (one) => {
    const rows = one.first_rows.join(", ") + (one.rows > one.first_rows.length ? ", …" : "");
    return h(
      "li",
      h("span.review-count", number(one.rows)),
      h(
        "div",
        titled && h("strong", worded("inbox.cause", one.code)),
        h("p", english(one.reason)),
        h("small.muted", t("inbox.review.row", { row: rows })),
      ),
    );
  };
  return [
    setAside.length > 0 && card(t("inbox.review.skipped"), h("ul.review-cases", setAside.map(shown(true)))),
    cautions.length > 0 && card(t("inbox.review.cautions"), h("ul.review-cases", cautions.map(shown(false)))),
  ];
}
