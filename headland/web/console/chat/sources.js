// The panels behind a number and behind a citation.

import { api, path } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { badge, dialog, notice } from "../shell/parts.js";
import { t } from "../shell/words.js";
import { worded } from "./worded.js";

/** `line` holds the spans around this one. Its whole statement may be a page long. */
export async function showFact(conversationId, turn, span, line) {
  const source = await api("GET", path`/conversations/${conversationId}/turns/${turn.id}/facts/${span.fact}`);
  const { fact, calls, files, citation } = source;
  const lang = turn.reply.language;
  const toPassage = () => showPassage(conversationId, turn, citation);
  dialog(t("chat.fact.title"), [
    h("p.figure", { lang }, span.text),
    h("blockquote.passage", { lang }, line.map((one) => (one === span ? h("mark", one.text) : one.text))),
    pairs([
      [t("chat.fact.meaning"), fact.label && h("span", { lang: "en" }, fact.label)],
      [t("chat.fact.origin"), t(`chat.origin.${fact.source}`)],
      [t("chat.fact.files"), files.length > 0 && files.map(fileLine)],
      [t("chat.fact.call"), calls.length > 0 && h("div.stack", calls.map(namedCall))],
    ]),
    citation !== null && h("div.row", h("button", { onclick: toPassage }, t("chat.fact.passage"))),
  ]);
}

export async function showPassage(conversationId, turn, citation) {
  const found = await api("GET", path`/conversations/${conversationId}/turns/${turn.id}/citations/${citation}`);
  const page = found.page && badge(t("chat.page", { page: String(found.page) }));
  const marked = [found.before, h("mark", found.quote), found.after];
  dialog(
    found.file,
    [
      h("div.row", page, found.origin && badge(t(`chat.library.${found.origin}`), "info")),
      found.headings.length > 0 && h("h3", found.headings.join(" › ")),
      found.columns && h("p.muted", found.columns),
      h("blockquote.passage.lines", { lang: "" }, marked),
      notice(found.extent === "whole" ? "warn" : "info", t(`chat.passage.${found.extent}`)),
    ],
    { wide: true },
  );
}

export function pairs(rows) {
  return h("dl.pairs", rows.filter(([, value]) => value).map(([name, value]) => [h("dt", name), h("dd", value)]));
}

export function toolCall({ tool, arguments: given }) {
  const written = (value) => (typeof value === "string" ? value : JSON.stringify(value));
  const shown = ([name, value]) => h("li", h("code", `${name}: ${written(value)}`));
  return h("div.call", h("code.tool", tool), h("ul", Object.entries(given ?? {}).map(shown)));
}

export function fileKind(kind) {
  return worded(`chat.kind.${kind}`, kind);
}

function namedCall(call) {
  return h("div", worded(`chat.tool.${call.tool}`, ""), toolCall(call));
}

function fileLine(file) {
  return h("div.row", file.name, file.sample && badge(t("chat.synthetic"), "warn"));
}
