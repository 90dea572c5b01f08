// An answer's text, in which every number and citation opens, and its charts.

import { h, stylesheet } from "../shell/dom.js";
import { action, notice } from "../shell/parts.js";
import { t } from "../shell/words.js";
import { showFact, showPassage } from "./sources.js";

await stylesheet(import.meta.resolve("./answer.css"));

const BULLET = "- ";

export function answer(turn, conversationId) {
  const { reply } = turn;
  const shown = (span, _, line) => {
    const openFact = () => showFact(conversationId, turn, span, line);
    if (span.fact) return opener("fact", t("chat.open_source"), openFact, span.text);
    // A currency sign stays on the line of its amount.
    if (!Number.isInteger(span.citation)) return span.text.replace(/(\p{Sc}) $/u, "$1\u00a0");
    const { file, page } = reply.citations[span.citation];
    const place = page ? `${file}, ${t("chat.page", { page: String(page) })}` : file;
    const label = t("chat.open_passage", { number: span.citation + 1, file: place });
    const marker = opener("citation", label, () => showPassage(conversationId, turn, span.citation));
    marker.ariaLabel = label;
    marker.dataset.number = span.citation + 1;
    const openUnlessSelecting = () => getSelection().isCollapsed && marker.click();
    return [span.text && h("span.quote", { onclick: openUnlessSelecting }, span.text), marker];
  };
  const spans = reply.spans.length ? reply.spans : [{ text: reply.answer }];
  const text = h("div.answer-text", { lang: reply.language }, blocks(lines(spans), shown));
  return h("div.answer", withOneTabStop(text), reply.charts.map(drawn));
}

/** No button element, since a line may break between one and the full stop after it. */
function opener(kind, title, open, text) {
  const attributes = { role: "button", tabindex: -1, "aria-haspopup": "dialog", title, onclick: action(open) };
  return h(`span.${kind}`, attributes, text);
}

/** A plan has hundreds of numbers, so Tab stops at one and the arrow keys reach the rest. */
function withOneTabStop(text) {
  const openers = [...text.querySelectorAll("[role=button]")];
  if (openers.length) openers[0].tabIndex = 0;
  text.addEventListener("focusin", ({ target }) => openers.forEach((one) => (one.tabIndex = one === target ? 0 : -1)));
  text.addEventListener("keydown", (event) => {
    const at = openers.indexOf(event.target);
    const to = { ArrowRight: at + 1, ArrowLeft: at - 1, Home: 0, End: openers.length - 1 }[event.key];
    if (event.altKey || event.metaKey || (to === undefined && !["Enter", " "].includes(event.key))) return;
    event.preventDefault();
    if (to === undefined) event.target.click();
    else openers[to]?.focus();
  });
  return text;
}

function lines(spans) {
  const all = [[]];
  for (const span of spans) {
    if (span.fact || Number.isInteger(span.citation)) all.at(-1).push(span);
    else {
      span.text.split("\n").forEach((text, index) => {
        if (index) all.push([]);
        if (text) all.at(-1).push({ text });
      });
    }
  }
  return all;
}

/** A line is a paragraph, and lines that start with a dash are a list. An empty line leaves a wider gap. */
function blocks(allLines, shown) {
  const made = [];
  allLines.forEach(([first, ...rest], index) => {
    if (!first) return;
    const apart = { class: allLines[index - 1]?.length === 0 && "apart" };
    if (!first.text.startsWith(BULLET)) return made.push(h("p", apart, [first, ...rest].map(shown)));
    if (made.at(-1)?.tagName !== "UL" || apart.class) made.push(h("ul", apart));
    made.at(-1).append(h("li", [{ ...first, text: first.text.slice(BULLET.length) }, ...rest].map(shown)));
  });
  return made;
}

/** The charting library is large, so it loads only for an answer that has a chart. */
function drawn(spec) {
  const place = h("div.answer-chart");
  import("../charts/chart.js")
    .then(({ chart }) => place.append(chart(spec)))
    .catch(() => place.append(notice("warn", t("chat.no_chart"))));
  return place;
}
