// Every campaign that the user may see, newest first.

import { paged } from "../shell/paged.js";
import { api, path } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { badge, card, emptyState, pageHeader, poll, table } from "../shell/parts.js";
import { day, number, t } from "../shell/words.js";
import { doubts } from "./doubts.js";
import { isBeingPrepared, noWorker, stageBadge } from "./labels.js";

const PAGE = 25;

export async function showList(main, isOfficer, signal) {
  const list = await paged(PAGE, (query) => api("GET", "/campaigns", { query, signal }), draw);
  const inDoubt = isOfficer && (await doubts(null, list.show, signal));
  const start = h("a.button.primary", { href: "#/campaigns?new" }, icon("add"), t("campaigns.new"));
  fill(main, pageHeader(t("shell.campaigns"), { lead: t("campaigns.lead"), actions: start }), list, inDoubt);
  poll(list.show, 10000, signal);
}

function draw({ items, worker_running: workerRuns }) {
  if (!items.length) return emptyState("campaigns", t("campaigns.empty"), t("campaigns.empty.text"));
  const link = ({ name }) => h("a", { href: path`#/campaigns/${name}` }, h("strong", name));
  const standing = ({ stage, in_doubt: count, send_asked_by: sender }) =>
    h(
      "div.row",
      sender ? badge(t("campaigns.released"), "good") : stageBadge(stage),
      count > 0 && badge(t("campaigns.in_doubt", { count }), "bad"),
    );
  const columns = [
    { label: t("campaigns.name"), cell: link },
    { label: t("campaigns.day"), cell: (one) => day(one.date) },
    { label: t("campaigns.stage"), cell: standing },
    { label: t("campaigns.owner"), cell: (one) => one.owner },
    { label: t("inbox.review.rows"), numeric: true, cell: (one) => (one.farmers ? number(one.farmers) : null) },
  ];
  return [
    !workerRuns && items.some(isBeingPrepared) && noWorker(),
    card(null, table(t("shell.campaigns"), columns, items, { stacked: true })),
  ];
}
