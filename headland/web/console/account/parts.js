// What the account's sections share.

import { api } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { action, dialog } from "../shell/parts.js";
import { t } from "../shell/words.js";

const PAGE_SIZE = 25;

export function choices(labelByValue, value, attributes = {}) {
  const options = Object.entries(labelByValue).map(([one, label]) => h("option", { value: one }, label));
  return h("select", { ...attributes, value }, options);
}

/** The server keeps only its hash. */
export function showSecret(title, text, secret) {
  const shown = h("textarea.secret", { readonly: true, rows: 3, "aria-label": title, value: secret });
  shown.addEventListener("focus", () => shown.select());
  const said = h("span.muted", { role: "status" });
  const copy = async () => {
    shown.select();
    // A browser lends its clipboard only to a page on https or on this machine.
    const copied = await navigator.clipboard?.writeText(secret).then(() => true, () => false);
    fill(said, t(copied ? "account.copied" : "account.copy_by_hand"));
  };
  const button = h("button.primary", { autofocus: true, onclick: copy }, t("account.copy"));
  dialog(title, [h("p", text), shown, h("div.row.end", said, button)]);
}

/** A list of the API, a page at a time. `load()` reads the same page again, and `load(0)` the first. */
export function paged(route, query, draw, signal) {
  const [rows, range] = [h("div"), h("span.muted", { role: "status" })];
  let [offset, latest] = [0, null];
  const step = (pages, key) => h("button", { onclick: action(() => load(offset + pages * PAGE_SIZE)) }, t(key));
  const [previous, next] = [step(-1, "account.previous"), step(1, "account.next")];
  const steps = h("div.row.end", range, previous, next);

  async function load(from = offset) {
    const asked = (latest = api("GET", route, { query: { ...query(), limit: PAGE_SIZE, offset: from }, signal }));
    const { items, total } = await asked;
    if (asked !== latest) return;
    offset = from;
    fill(rows, items.length ? draw(items) : h("p.muted", t("account.nothing_found")));
    fill(range, t("account.range", { first: offset + 1, last: offset + items.length, total }));
    [previous.disabled, next.disabled, steps.hidden] = [!offset, offset + PAGE_SIZE >= total, total <= PAGE_SIZE];
  }

  return { element: h("div.stack", rows, steps), load };
}

export function searchForm(label, search) {
  const labels = { "aria-label": label, placeholder: label };
  const input = h("input", { ...labels, type: "search", maxlength: 64, autocapitalize: "none" });
  const form = h("form.row", { role: "search", onsubmit: action(search) }, input, h("button", t("account.search")));
  input.addEventListener("input", () => input.value || form.requestSubmit());
  return { form, text: () => input.value.trim() };
}
