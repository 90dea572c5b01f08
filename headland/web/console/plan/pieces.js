// What several parts of the page are made of.

import { path } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { language, t } from "../shell/words.js";

/** Plans are told in Dutch and English only. */
export function told() {
  return language === "nl" ? "nl" : "en";
}

export function planAddress(id, query) {
  return path`#/plan/${id}` + (query ? `?${new URLSearchParams(query)}` : "");
}

export function upload(files) {
  const body = new FormData();
  for (const file of files) body.append("files", file);
  return body;
}

export function bullets(sentences) {
  return sentences.length > 0 && h("ul.bullets.lines", { lang: told() }, sentences.map((one) => h("li", one)));
}

export function sourced({ sentences, source }) {
  return h("div", bullets(sentences), h("small.source.muted", { lang: told() }, source));
}

/** The words beside it say the same, so it is only a picture. */
export function bar({ filled_percent: filled, mark_percent: mark }, tone) {
  const shown = h("div.bar", { class: tone, "aria-hidden": "true" }, h("span.filled"), h("span.mark"));
  shown.style.setProperty("--filled", `${filled}%`);
  shown.style.setProperty("--mark", `${mark}%`);
  return shown;
}

export function tabs(label, builders, chosen, onChoose) {
  const names = Object.keys(builders);
  const panel = (name) => h("div.stack", { id: `panel-${name}`, role: "tabpanel", "aria-labelledby": name });
  const panels = names.map(panel);
  const choose = (wanted) => {
    names.forEach((name, place) => {
      buttons[place].ariaSelected = String(name === wanted);
      buttons[place].tabIndex = name === wanted ? 0 : -1;
      panels[place].hidden = name !== wanted;
      if (name === wanted && !panels[place].hasChildNodes()) fill(panels[place], builders[name]());
    });
    onChoose(wanted);
  };
  const buttons = names.map((name) => {
    const states = { id: name, role: "tab", "aria-controls": `panel-${name}`, onclick: () => choose(name) };
    return h("button", states, t(`plan.tab.${name}`));
  });
  const onkeydown = (event) => {
    const next = stepped(event, buttons, event.target);
    next?.focus();
    next?.click();
  };
  choose(chosen);
  const shown = h("section.card", h("div.tabs", { role: "tablist", "aria-label": label, onkeydown }, buttons), panels);
  return Object.assign(shown, { choose });
}

/** The item that an arrow, Home or End leads to. */
export function stepped(event, items, from) {
  const at = items.indexOf(from);
  const to = { ArrowRight: at + 1, ArrowDown: at + 1, ArrowLeft: at - 1, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
  if (to === undefined) return null;
  event.preventDefault();
  return items.at(to % items.length);
}

/** Draws a page of a long list at a time. `show(items, wanted)` turns to the page that holds `wanted`. */
export function paged(all, size, draw) {
  let [items, first] = [all, 0];
  const [body, where] = [h("div"), h("span.muted", { role: "status" })];
  const turning = (step) => () => {
    if (!items[first + step]) return;
    show(items, items[first + step]);
    shown.scrollIntoView({ block: "nearest" });
  };
  const back = h("button", { onclick: turning(-size) }, t("plan.previous"));
  const on = h("button", { onclick: turning(size) }, t("plan.next"));
  const pager = h("div.row.end.pager", where, back, on);
  const show = (list, wanted) => {
    const at = Math.max(list.indexOf(wanted), 0);
    [items, first] = [list, at - (at % size)];
    const page = items.slice(first, first + size);
    fill(body, page.length ? draw(page) : h("p.muted", t("plan.none_found")));
    fill(where, t("plan.range", { first: first + 1, last: first + page.length, total: items.length }));
    [back.ariaDisabled, on.ariaDisabled] = [String(!first), String(!items[first + size])];
    pager.hidden = items.length <= size;
  };
  const shown = h("div.stack", body, pager);
  show(all);
  return Object.assign(shown, { show });
}
