// The verdict, the key figures and the norms.

import { h } from "../shell/dom.js";
import { card, notice } from "../shell/parts.js";
import { t } from "../shell/words.js";
import { bar, bullets, paged, told } from "./pieces.js";

const VIOLATIONS_A_PAGE = 10;

/** `notes` is the card with the assumptions. */
export function verdict(plan, notes) {
  const { legal, violations, provisional, synthetic, figures } = plan.verdict;
  const toNotes = h("button.link", { onclick: () => notes.focus() }, t("plan.to_notes"));
  const heading = h("h2", t(legal ? "plan.legal" : "plan.illegal"));
  const broken = !legal && paged(violations, VIOLATIONS_A_PAGE, bullets);
  const tile = (label, value, hint) => h("div", h("dt.muted", label), h("dd.figure", value), h("dd.hint.muted", hint));
  const gap = figures.gap ? [`≤ ${figures.gap}`, t("plan.gap_hint")] : ["–", t("plan.no_gap")];
  const assumed = plan.reservations.about_the_files.length > 0 || "data" in plan.reservations.warnings;
  return card(
    null,
    notice(legal ? "good" : "bad", heading, broken, h("p", legal && assumed && `${t("plan.assumed")} `, toNotes)),
    provisional && notice("warn", h("strong", t("plan.provisional")), h("p", { lang: told() }, provisional)),
    synthetic && notice("warn", t("plan.synthetic_text")),
    h(
      "dl.tiles",
      tile(t("plan.cost"), figures.cost, t(figures.indicative_prices ? "plan.cost_indicative" : "plan.cost_hint")),
      tile(t("plan.gap"), ...gap),
      tile(t("plan.area"), figures.area, t("plan.fields", { count: figures.fields })),
      tile(t("plan.surplus"), figures.surplus, t("plan.target", { target: figures.surplus_target })),
      tile(t("plan.organic_matter"), figures.organic_matter, t("plan.organic_matter_hint")),
    ),
  );
}

export function norms(plan) {
  return card(t("plan.norms"), normBars(plan.verdict.norms), h("small.muted", t("plan.norms_note")));
}

export function normBars(all) {
  const one = ({ name, used, allowed, difference, exceeded, share, bar: lengths }) =>
    h(
      "li",
      h("div.row.spread", h("strong", { lang: told() }, name), h("span", share)),
      bar(lengths, exceeded && "over"),
      h(
        "small.row.spread",
        h("span.muted", t("plan.used_of", { used, allowed })),
        h("span", { class: exceeded ? "too-much" : "muted" }, t(exceeded ? "plan.over" : "plan.left", { difference })),
      ),
    );
  return h("ul.bars", all.map(one));
}
