// A roster's problems, by cause and row.

import { tiles } from "../inbox/review.js";
import { english, worded } from "../inbox/telling.js";
import { h } from "../shell/dom.js";
import { card, notice } from "../shell/parts.js";
import { number, t } from "../shell/words.js";

export function problems({ rows, usable, set_aside: setAside, cautions, notes }) {
  return card(
    t("campaigns.step.problems"),
    tiles([
      [t("inbox.review.rows"), rows],
      [t("campaigns.usable"), usable],
    ]),
    !usable && notice("bad", t("campaigns.none_usable")),
    !setAside.length && !cautions.length && !notes.length && notice("good", t("campaigns.no_problems")),
    notes.length > 0 && notice("warn", notes.map((note) => h("p", english(note)))),
    setAside.length > 0 && h("div", h("h3", t("campaigns.will_be_set_aside")), setAside.map(cause)),
    cautions.length > 0 && h("div", h("h3", t("inbox.review.cautions")), cautions.map(caution)),
  );
}

function cause(problem) {
  const line = ({ row, farmer_id: id, reason }) =>
    h("li", h("strong", t("inbox.review.row", { row: String(row) })), id && ` · ${id}`, ": ", english(reason));
  return opening(problem, worded("inbox.cause", problem.code), h("ul", problem.first_rows.map(line)));
}

function caution(problem) {
  const rows = h("p", t("inbox.review.row", { row: problem.first_rows.map((one) => one.row).join(", ") }));
  return opening(problem, english(problem.first_rows[0].reason), rows);
}

function opening({ rows, first_rows: named }, title, content) {
  return h(
    "details.campaigns-problem",
    h("summary", h("span.review-count", number(rows)), title),
    content,
    rows > named.length && h("p.muted", t("campaigns.first_only", { count: named.length })),
  );
}
