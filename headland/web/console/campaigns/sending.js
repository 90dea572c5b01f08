// An approved campaign's messages, and the order to send them.

import { tiles } from "../inbox/review.js";
import { english } from "../inbox/telling.js";
import { api, path } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { action, card, confirmed, notice } from "../shell/parts.js";
import { number, t } from "../shell/words.js";
import { noWorker } from "./labels.js";

const STATES = ["held", "ready", "sending", "sent", "delivered", "in_doubt", "failed", "skipped", "rejected"];

export function delivery(campaign, isOfficer, changed) {
  const { messages, outbox, send_asked_by: sender } = campaign;
  const waiting = Object.entries(campaign.waiting).map(([why, count]) => h("p", `${number(count)}: `, english(why)));
  const maySend = isOfficer && messages.ready > 0 && !outbox.error && (!sender || waiting.length > 0);
  const onclick = action(() => send(campaign.name).finally(changed));
  const label = sender ? t("campaigns.send_again") : t("campaigns.send", { count: messages.ready });
  return card(
    t("campaigns.delivery"),
    tiles(STATES.filter((state) => messages[state]).map((state) => [t(`campaigns.message.${state}`), messages[state]])),
    outbox.error && notice("bad", english(outbox.error)),
    outbox.local && notice("info", t("campaigns.local")),
    waiting.length > 0 && notice("warn", h("p", t("campaigns.put_off")), waiting),
    sender && messages.ready > 0 && !campaign.worker_running && noWorker(),
    sender ? h("p", t("campaigns.sent_by", { name: sender })) : messages.ready > 0 && h("p", t("campaigns.not_sent")),
    maySend && h("div.row", h("button.primary", { onclick }, icon("send"), label)),
  );
}

async function send(name) {
  // Asked anew, so that the number that the officer confirms is the one that goes.
  const { messages, outbox, stale, costly_waiting: costly } = await api("GET", path`/campaigns/${name}`);
  const count = messages.ready ?? 0;
  const channels = outbox.channels.map((channel) => t(`inbox.channel.${channel}`)).join(", ");
  const told = [
    t(outbox.local ? "campaigns.confirm.local" : "campaigns.confirm.real", { count, channels }),
    stale && t("campaigns.stale"),
    costly > 0 && t("campaigns.confirm.costly"),
  ];
  const verb = t("campaigns.send", { count });
  if (await confirmed(t("campaigns.confirm", { name }), told.filter(Boolean).join(" "), verb)) {
    await api("POST", path`/campaigns/${name}/send`, { body: { messages: count } });
  }
}
