// How an answer was made: the budget, and each step with its plan, tool calls and findings.

import { api, path } from "../shell/api.js";
import { h, stylesheet } from "../shell/dom.js";
import { badge, dialog } from "../shell/parts.js";
import { number, t } from "../shell/words.js";
import { pairs, toolCall } from "./sources.js";
import { worded } from "./worded.js";

await stylesheet(import.meta.resolve("./trace.css"));

const TONES = { done: "good", passed: "good", approve: "good", failed: "bad", reject: "bad" };

export async function showTrace(conversationId, turn) {
  const trace = await api("GET", path`/conversations/${conversationId}/turns/${turn.id}/trace`);
  const servedBy = Object.entries(trace.served_by).map(([role, model]) => [
    worded(`chat.role.${role}`, role),
    model === "builtin" ? t("chat.trace.builtin") : h("code", model),
  ]);
  const content = [
    totals(trace),
    trace.budget?.exhausted && h("div", badge(t("chat.trace.exhausted"), "warn")),
    h("ol.trace", trace.steps.filter(didSomething).map(step)),
    servedBy.length > 0 && [h("h3", t("chat.trace.served_by")), pairs(servedBy)],
    h("small.muted", t("chat.trace.note")),
  ];
  dialog(t("chat.trace"), content, { wide: true });
}

function totals({ budget, duration_ms: ms }) {
  const tile = (label, figure, more) => h("div", h("small.muted", label), h("strong", figure), more);
  const bar = (used, most) => h("progress", { max: most || 1, value: used, "aria-hidden": "true" });
  const spent = (label, used, most) => tile(label, t("chat.trace.of", { used, most }), bar(used, most));
  return h(
    "div.trace-totals",
    budget && spent(t("chat.trace.tool_calls"), budget.tool_calls, budget.max_tool_calls),
    budget && spent(t("chat.trace.tokens"), budget.tokens, budget.max_tokens),
    tile(t("chat.trace.time"), duration(ms)),
  );
}

/** The executor is also passed on the way to and from a search. */
function didSomething({ node, events }) {
  return node !== "executor" || events.length > 0;
}

function step({ node, duration_ms: ms, events }) {
  const head = h("div.row.spread", h("h3", worded(`chat.node.${node}`, node)), h("small.muted", duration(ms)));
  return h("li", { class: events.some((one) => one.findings?.length) && "has-findings" }, head, events.map(event));
}

function event(one) {
  const tone = TONES[one.outcome] ?? "warn";
  const outcome = one.outcome && badge(worded(`chat.outcome.${one.outcome}`, one.outcome), tone);
  const finding = (code) => h("li", worded(`chat.finding.${code}`, ""), " ", h("code", code));
  return h("div.event", told(one, outcome), one.findings?.length > 0 && h("ul.findings", one.findings.map(finding)));
}

function told(one, outcome) {
  const toolName = (tool) => worded(`chat.tool.${tool}`, tool);
  const planned = ({ tool, goal }) => h("li", toolName(tool), goal && h("p.muted", goal));
  switch (one.kind) {
    case "plan":
      return [h("div.row", badge(worded(`chat.job.${one.job}`, one.job), "info")), h("ol", one.steps.map(planned))];
    case "tool_call":
      return [h("div.row", toolName(one.tool), outcome), toolCall(one)];
    case "search": {
      const found = t("chat.trace.found", { places: [...new Set(one.found)].join(", ") });
      return [h("div.row", one.query && h("q", one.query), outcome), one.found.length > 0 && h("small.muted", found)];
    }
    case "model_call": {
      const used = t("chat.trace.used", { count: one.tokens });
      return h("div.row.muted", h("code", one.model), used, one.outcome === "failed" && outcome);
    }
    default:
      return h("div.row", outcome ?? worded(`chat.event.${one.kind}`, one.kind));
  }
}

function duration(ms) {
  return ms < 1000 ? `${number(ms, 0)} ms` : `${number(ms / 1000, 1)} s`;
}
