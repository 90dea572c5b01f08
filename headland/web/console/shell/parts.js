// What every page is made of. parts.css styles them.

import { fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./words.js";

export function pageHeader(title, { lead, back, actions } = {}) {
  document.title = `${title} · Headland`;
  const backLink = back && h("a.back", { href: back.href }, icon("back"), back.label);
  const titles = h("div", backLink, h("h1", title), lead && h("p.muted", lead));
  return h("header.page-header", titles, actions && h("div.row", actions));
}

export function card(title, ...children) {
  return h("section.card", title && h("h2", title), children);
}

/** Tones are good, warn, bad and info. The words carry the meaning, and the colour only repeats it. */
export function badge(text, tone = "") {
  return h("span.badge", { class: tone }, text);
}

export function notice(tone, ...children) {
  const role = tone === "bad" ? "alert" : "status";
  return h("div.notice", { class: tone, role }, icon(tone === "good" ? "check" : "warning"), h("div", children));
}

export function emptyState(iconName, title, text, ...actions) {
  return h("div.empty", icon(iconName), h("h2", title), text && h("p.muted", text), h("div.row", actions));
}

export function loading(text = t("shell.loading")) {
  return h("p.loading", { role: "status" }, h("span.spinner"), text);
}

export function field(label, control, hint) {
  return h("label.field", h("span", label), control, hint && h("small.muted", hint));
}

/** Each column is `{label, cell(row), numeric}`. On a phone, a `stacked` table shows each row as a block. */
export function table(caption, columns, rows, { stacked = false } = {}) {
  const kind = (column) => (column.numeric ? "numeric" : null);
  const heading = (column) => h("th", { scope: "col", class: kind(column) }, column.label);
  const cell = (row) => (column) => h("td", { class: kind(column), "data-label": column.label }, column.cell(row));
  return h(
    "div.table",
    { class: stacked && "stacked", tabindex: 0, role: "region", "aria-label": caption },
    h("table", h("thead", h("tr", columns.map(heading))), h("tbody", rows.map((row) => h("tr", columns.map(cell(row)))))),
  );
}

export function toast(text, tone = "good") {
  const shown = notice(tone, text);
  document.querySelector(".toasts").append(shown);
  setTimeout(() => shown.remove(), tone === "bad" ? 12000 : 5000);
}

/** A handler that cannot run twice at once. Its failure is shown in `errors`, or else as a toast. */
export function action(work, errors) {
  return async (event) => {
    event.preventDefault();
    const control = event.submitter ?? event.currentTarget;
    if (control.ariaBusy === "true") return;
    control.ariaBusy = "true";
    if (errors) fill(errors);
    try {
      await work(event);
    } catch (error) {
      if (error.status === undefined && error.name !== "AbortError") reportError(error);
      if (errors) fill(errors, notice("bad", error.message));
      else if (error.name !== "AbortError") toast(error.message, "bad");
    } finally {
      control.ariaBusy = null;
    }
  };
}

/** A modal panel. `wide` suits a passage or a trace. */
export function dialog(title, content, { wide = false } = {}) {
  const closing = { type: "button", "aria-label": t("shell.close"), onclick: () => shown.close() };
  const header = h("header", h("h2", title), h("button.quiet", closing, icon("close")));
  const shown = h("dialog", { class: wide && "wide", "aria-label": title }, header, h("div.stack", content));
  shown.addEventListener("close", () => shown.remove());
  shown.addEventListener("mousedown", (event) => event.target === shown && shown.close());
  document.body.append(shown);
  shown.showModal();
  return shown;
}

export function confirmed(title, text, verb, { danger = false } = {}) {
  return new Promise((answer) => {
    const yes = h("button", { class: danger ? "danger" : "primary", onclick: () => shown.close("yes") }, verb);
    const no = h("button", { autofocus: true, onclick: () => shown.close() }, t("shell.cancel"));
    const shown = dialog(title, [h("p", text), h("div.row.end", no, yes)]);
    shown.addEventListener("close", () => answer(shown.returnValue === "yes"));
  });
}

/** Calls `work` every few seconds while the page is open and in view. */
export function poll(work, everyMs, signal) {
  const next = async () => {
    if (signal.aborted) return;
    if (!document.hidden) await work().catch(() => {});
    setTimeout(next, everyMs);
  };
  setTimeout(next, everyMs);
}
