// Which draft this is, its files, and where it stands.

import { API, path } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { action, notice, pageHeader } from "../shell/parts.js";
import { moment, t } from "../shell/words.js";
import { told } from "./pieces.js";

export function header(plan, acts) {
  const file = (kind) => {
    const href = `${API}${path`/plans/${plan.id}/files/${kind}`}?language=${told()}&draft=${plan.draft}`;
    const label = t(`plan.file.${kind}`);
    const named = { href, download: true, "aria-label": t("plan.download", { file: label }) };
    return h("a.button", named, icon("download"), label);
  };
  const picker = draftPicker("draft", plan.drafts, plan.draft, ({ id, draft }) => acts.open(id, { draft }));
  picker.ariaLabel = t("plan.which_draft");
  const mayAccept = plan.verdict.legal && !plan.farm_changed && !plan.version && !plan.approval_id;
  const accept = h("button.primary", { onclick: () => acts.run("acceptance") }, icon("check"), t("plan.accept"));
  const { subject, created_at: made } = plan.drafts[plan.draft - 1];
  const origin = t(plan.optimised ? "plan.solved" : "plan.own");
  return pageHeader(plan.farm_name ? `${plan.farm_name} ${plan.year}` : subject, {
    lead: [origin, moment(made), plan.id].join(" · "),
    back: { href: "#/plan", label: t("plan.all") },
    actions: [file("pdf"), file("xlsx"), h("fieldset.changing.row", picker, mayAccept && accept)],
  });
}

/** A choice draws the page anew. If it is refused or fails, the picker goes back to `chosen`. */
export function draftPicker(id, drafts, chosen, onChoose) {
  const option = ({ draft, version }) => {
    const label = version ? t("plan.draft_accepted", { draft, version }) : t("plan.draft", { draft });
    return h("option", { value: draft }, label);
  };
  const onchange = action(async () => {
    try {
      await onChoose(drafts.find((one) => String(one.draft) === picker.value));
    } finally {
      picker.value = chosen;
    }
  });
  const picker = h("select", { id, value: String(chosen), onchange }, drafts.toReversed().map(option));
  return picker;
}

export function standing(plan, account, acts) {
  const line = (tone, text, next) => notice(tone, h("div.row", h("span", text), next));
  const latest = plan.drafts.at(-1);
  const toLatest = h("button", { onclick: action(() => acts.open(latest.id)) }, t("plan.to_latest"));
  const solveAgain = () => acts.run("revisions", {});
  const again = h("fieldset.changing", h("button", { id: "again", onclick: solveAgain }, t("plan.again")));
  const toInbox = h("a", { id: "to-inbox", href: path`#/inbox/${plan.approval_id}` }, t("plan.to_inbox"));
  return [
    plan.version && line("good", t("plan.accepted_by", { version: plan.version, name: plan.accepted_by })),
    plan.approval_id && line("info", t("plan.awaits_approval"), account.role !== "farmer" && toInbox),
    !plan.latest && line("info", t("plan.not_latest", { draft: latest.draft }), toLatest),
    plan.farm_changed && line("warn", t("plan.farm_changed"), plan.latest && again),
  ];
}
