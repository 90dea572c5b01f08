// How far a campaign has come, and its next step.

import { tiles } from "../inbox/review.js";
import { english } from "../inbox/telling.js";
import { path } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { card, loading, notice } from "../shell/parts.js";
import { number, t } from "../shell/words.js";
import { isBeingPrepared, noWorker, stageBadge, STATUS_TONES } from "./labels.js";
import { delivery } from "./sending.js";

export function standing(campaign, isOfficer, changed) {
  const { stage, counts } = campaign;
  if (stage === "stopped") {
    const again = h("p", h("a", { href: "#/campaigns?new" }, t("campaigns.new")));
    return notice("bad", h("p", t("campaigns.stopped")), h("p", english(campaign.error)), again);
  }
  if (isBeingPrepared(campaign)) return preparation(campaign);
  const statuses = Object.keys(STATUS_TONES).filter((status) => counts[status]);
  return [
    card(
      null,
      h("div.row", h("h2", t("campaigns.by_status")), stageBadge(stage)),
      tiles(statuses.map((status) => [t(`campaigns.status.${status}`), counts[status]])),
      campaign.stale && (counts.ready || counts.awaiting_approval) && notice("warn", t("campaigns.stale")),
      h("p", t(`campaigns.review.${stage}`, { name: campaign.decided_by })),
      approvals(campaign, isOfficer),
    ),
    stage === "approved" && delivery(campaign, isOfficer, changed),
  ];
}

function preparation({ stage, progress, error, worker_running: workerRuns }) {
  const bar = (step) =>
    h(
      "label.campaigns-progress",
      h("span", t(`campaigns.progress.${step}`)),
      h("span.muted", t("campaigns.progress.of", { done: progress[step], total: progress.read })),
      h("progress", { max: progress.read, value: String(progress[step]) }),
    );
  return card(
    t(`campaigns.stage.${stage}`),
    workerRuns ? loading(t(`campaigns.progress.${stage}`)) : noWorker(),
    error && notice("bad", h("p", t("campaigns.will_retry")), h("p", english(error))),
    progress.read > 0 && h("p", t("campaigns.progress.read", { rows: number(progress.read) })),
    stage === "enrolled" && ["balanced", "finished"].map(bar),
  );
}

function approvals({ name, stage, approval_id: id, costly_waiting: count }, isOfficer) {
  const costly = count > 0 && t("campaigns.costly", { count });
  if (!isOfficer) return costly && h("p.muted", costly);
  const review = { href: path`#/inbox/${id}`, class: stage === "in_review" && "primary" };
  return h(
    "div.row",
    h("a.button", review, icon("inbox"), t("campaigns.open_review")),
    costly && h("a.button", { href: path`#/inbox?campaign=${name}&reason=cost` }, costly),
  );
}
