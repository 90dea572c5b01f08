// Stages and statuses, as badges.

import { badge, notice } from "../shell/parts.js";
import { t } from "../shell/words.js";

const STAGE_TONES = { requested: "info", enrolled: "info", in_review: "warn", approved: "good", stopped: "bad" };
export const STATUS_TONES = {
  awaiting_approval: "warn",
  ready: "info",
  sent: "good",
  delivered: "good",
  in_doubt: "bad",
  failed: "bad",
  rejected: "",
  no_action: "",
  skipped: "",
};

export function stageBadge(stage) {
  return badge(t(`campaigns.stage.${stage}`), STAGE_TONES[stage]);
}

export function statusBadge(status) {
  return badge(t(`campaigns.status.${status}`), STATUS_TONES[status]);
}

export function isBeingPrepared({ stage }) {
  return stage === "requested" || stage === "enrolled";
}

export function noWorker() {
  return notice("warn", t("campaigns.no_worker"));
}
