// One turn: the message, the reply with its state, and what can be done with it.

import { path } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { action, badge, notice } from "../shell/parts.js";
import { moment, t } from "../shell/words.js";
import { answer } from "./answer.js";
import { feedback } from "./feedback.js";
import { showTrace } from "./trace.js";

const TONES = { declined: "", failed: "bad", awaiting_approval: "info" };
const PLAN_KINDS = ["fertilizer_plan", "accepted_fertilizer_plan"];

export function shownTurn(turn, conversationId, account) {
  const reply = turn.reply ? shownReply(turn, conversationId, account) : notice("warn", t("chat.cut_off"));
  return h("div.turn", turn.kind === "message" && userMessage(turn.text, turn.language), reply);
}

export function userMessage(text, lang) {
  return h("div.said", h("h2.unseen", t("chat.you")), h("p.lines", { lang }, text));
}

function shownReply(turn, conversationId, account) {
  const { reply } = turn;
  const [thumbs, comment] = feedback(turn, conversationId);
  const tracing = { "aria-haspopup": "dialog", onclick: action(() => showTrace(conversationId, turn)) };
  const trace = turn.kind !== "sent" && h("button.quiet", tracing, icon("steps"), t("chat.trace"));
  const time = h("time.muted", { datetime: turn.started_at }, moment(turn.started_at));
  return h(
    "article.reply",
    { class: `is-${reply.status} is-${turn.kind}` },
    h("h2.unseen", "Headland"),
    h("div.row", marks(turn)),
    // A plan's text is long, so its link comes first.
    h("div.row", planLinks(reply, conversationId)),
    answer(turn, conversationId),
    cause(reply),
    h("div.row", links(reply, conversationId, account)),
    h("footer", trace, thumbs, time),
    comment,
  );
}

function marks({ kind, speaker, reply }) {
  const status = reply.status in TONES && badge(t(`chat.status.${reply.status}`), TONES[reply.status]);
  return [
    kind === "decision" && badge(t("chat.from_officer", { officer: speaker }), "info"),
    kind === "sent" && badge(t("chat.sent_to_you"), "info"),
    status,
    reply.partial && badge(t("chat.partial"), "warn"),
    reply.fallback_reason && badge(t("chat.fallback"), "warn"),
  ];
}

function cause({ error, fallback_reason: reason }) {
  const told = error ?? reason;
  return told && h("details.cause", h("summary", t("chat.cause")), h("p", { lang: "en" }, told));
}

function link(picture, href, label) {
  return h("a.button", { href }, icon(picture), label);
}

function planLinks(reply, conversation) {
  const toPlan = ({ id, version }) => {
    const query = new URLSearchParams({ conversation, ...(version && { version }) });
    return link("plan", `${path`#/plan/${id}`}?${query}`, t("chat.open_plan"));
  };
  return reply.records.filter((record) => PLAN_KINDS.includes(record.kind)).map(toPlan);
}

function links(reply, conversation, account) {
  const hasCurve = reply.job === "yield_what_if" && reply.charts.length > 0;
  const campaigns = account.role === "farmer" ? [] : reply.campaigns;
  return [
    hasCurve && link("yield", path`#/yield/${conversation}`, t("chat.open_yield")),
    campaigns.map((name) => link("campaigns", path`#/campaigns/${name}`, t("chat.open_campaign", { name }))),
  ];
}
