// One decision on several requests, and what became of each.

import { api, path } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { notice } from "../shell/parts.js";
import { t } from "../shell/words.js";
import { askWithNote } from "./deciding.js";
import { english, findings, forWhom, reasonOf, subjectOf } from "./telling.js";

export function decideTogether(verb, chosen, done) {
  const possible = chosen.filter((one) => one.actions.includes(verb));
  const leftOut = chosen.length - possible.length;
  const named = (one) => h("li", h("strong", reasonOf(one)), ` · ${forWhom(one)}`, h("p.subject", subjectOf(one)));
  const told = [
    h("ul.inbox-named", { tabindex: 0 }, possible.map(named)),
    leftOut > 0 && notice("warn", t("inbox.left_out", { count: leftOut })),
  ];
  askWithNote(verb, t(`inbox.${verb}.many`, { count: possible.length }), told, async (note) => {
    const decisions = possible.map(({ id }) => ({ approval_id: id, action: verb, note }));
    const { outcomes } = await api("POST", "/decisions", { body: { decisions } });
    return () => done(report(verb, possible, outcomes));
  });
}

function report(verb, requests, outcomes) {
  const count = outcomes.filter((one) => one.outcome === "decided").length;
  const trouble = (one, index) => {
    if (one.outcome === "decided" && !one.remark) return null;
    const request = requests[index];
    return notice(
      one.remark ? "warn" : "bad",
      h("a", { href: path`#/inbox/${request.id}` }, `${reasonOf(request)} · ${forWhom(request)}`),
      h("p", t(`inbox.outcome.${one.remark ? "note_withheld" : one.outcome}`), " ", english(one.error ?? one.remark)),
      one.findings.length > 0 && findings(one.findings),
    );
  };
  return [count > 0 && notice("good", t(`inbox.${verb}.done`, { count })), outcomes.map(trouble)];
}
