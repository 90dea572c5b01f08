// The passages that a question finds, as they stand in the documents.

import { api, path } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { action, card, loading, notice } from "../shell/parts.js";
import { t } from "../shell/words.js";
import { originBadge } from "./documents.js";

/** The element's `forget()` takes away passages that may be out of date. */
export function searchCard(signal) {
  const box = h("input", { type: "search", required: true, maxlength: 1000, "aria-label": t("library.search_label") });
  box.placeholder = t("library.search_example");
  const results = h("div.stack");

  async function search() {
    const text = box.value;
    fill(results, loading());
    const { items } = await api("GET", "/library/passages", { query: { text }, signal });
    if (!items.length) return fill(results, notice("info", t("library.nothing_found")));
    const toChat = h("a", { href: path`#/chat?ask=${text}` }, t("library.ask_in_chat"));
    const open = items.filter((one) => !one.withheld);
    const warnings = [
      open.length < items.length && t("library.withheld", { count: items.length - open.length }),
      open.length && t("library.unchecked"),
    ];
    const warning = notice("warn", warnings.filter(Boolean).join(" "), " ", toChat);
    fill(results, warning, open.length > 0 && h("ol.library-passages", open.map(passage)));
  }

  const button = h("button.primary", icon("search"), t("library.search"));
  const form = h("form.library-search", { role: "search", onsubmit: action(search, results) }, box, button);
  const shown = card(null, form, results);
  shown.forget = () => fill(results);
  box.addEventListener("input", () => box.value || shown.forget());
  return shown;
}

function passage({ file, page, origin, headings, columns, text }) {
  const place = page ? t("library.on_page", { file, page }) : file;
  const quote = h("blockquote.lines", columns && h("strong", `${columns}\n`), text);
  return h(
    "li",
    headings.length > 0 && h("h3", headings.slice(-2).join(" › ")),
    h("div.row", h("small.muted", place), originBadge(origin)),
    quote,
  );
}
