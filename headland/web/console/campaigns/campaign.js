// One campaign, kept up to date while it is prepared, reviewed and sent.

import { edgeCases, notes } from "../inbox/review.js";
import { api, API, path } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { pageHeader, poll, toast } from "../shell/parts.js";
import { day, t } from "../shell/words.js";
import { doubts } from "./doubts.js";
import { isBeingPrepared } from "./labels.js";
import { regionsAndRows } from "./rows.js";
import { standing } from "./standing.js";

const BUSY_MS = 2000;
// Counting a large campaign's rows takes a while, so one at rest is looked at less often.
const AT_REST_MS = 15000;

export async function showCampaign(main, name, isOfficer, signal) {
  const route = path`/campaigns/${name}`;
  const [top, below, actions] = [h("div.stack", { tabindex: -1 }), h("div.stack"), h("div.row")];
  let [campaign, lists] = [null, null];

  async function look() {
    const next = await api("GET", route, { signal });
    if (JSON.stringify(next) === JSON.stringify(campaign)) return;
    const hadFocus = top.contains(document.activeElement);
    campaign = next;
    fill(top, standing(campaign, isOfficer, look));
    if (hadFocus) top.focus({ preventScroll: true });
    if (lists) await Promise.all((await lists).map((list) => list.show()));
    else if (campaign.approval_id) await (lists = showContents().catch(tryAgainLater));
  }

  function tryAgainLater(error) {
    [campaign, lists] = [{ ...campaign, counts: null }, null];
    throw error;
  }

  async function showContents() {
    dispatchEvent(new Event("inbox-changed"));
    const [inDoubt, rows, review] = await Promise.all([
      isOfficer && doubts(name, look, signal),
      regionsAndRows(route, isOfficer, signal),
      api("GET", `${route}/review`, { signal }),
    ]);
    const remarks = h("div.stack", notes(review), edgeCases(review));
    const onclick = () => toast(t("campaigns.report.wait"));
    const report = { href: `${API}${route}/report`, download: true, onclick };
    fill(actions, h("a.button", report, icon("download"), t("campaigns.report")));
    fill(below, inDoubt, rows, h("details.campaigns-remarks", h("summary", t("campaigns.remarks")), remarks));
    return [inDoubt, rows].filter(Boolean);
  }

  await look();
  const lead = [t("campaigns.for_day", { day: day(campaign.date) }), campaign.owner, ...Object.values(campaign.files)];
  const back = { href: "#/campaigns", label: t("shell.campaigns") };
  fill(main, pageHeader(name, { lead: lead.join(" · "), back, actions }), top, below);
  const isBusy = () => isBeingPrepared(campaign) || isBeingSent(campaign);
  poll(async () => isBusy() && look(), BUSY_MS, signal);
  poll(async () => !isBusy() && look(), AT_REST_MS, signal);
}

/** Messages that were put off may wait all night. */
function isBeingSent({ messages, waiting, send_asked_by: sender }) {
  return Boolean(messages.sending || (sender && messages.ready && !Object.keys(waiting).length));
}
