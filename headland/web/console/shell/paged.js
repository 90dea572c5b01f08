// One of the API's lists, a page at a time.

import { fill, h } from "./dom.js";
import { action } from "./parts.js";
import { t } from "./words.js";

/** `load({limit, offset})` gives `{items, total}`, which `draw` shows. `show(offset)` loads again. */
export async function paged(limit, load, draw) {
  const list = h("div.stack", { tabindex: -1 });
  const controls = h("div.row.spread");
  const element = h("div.stack", list, controls);
  let [offset, latest, drawn] = [0, 0, ""];

  element.show = async (from = offset) => {
    const asked = ++latest;
    const page = await load({ limit, offset: from });
    if (asked !== latest) return;
    // What was on the last page may all have been dealt with.
    if (!page.items.length && from) return element.show(Math.max(from - limit, 0));
    // Drawing the same again would take the focus away, and close what is open.
    const next = JSON.stringify([from, page]);
    if (next === drawn) return;
    [offset, drawn] = [from, next];
    const last = from + page.items.length;
    fill(list, draw(page));
    controls.hidden = page.total <= limit;
    fill(
      controls,
      turn(t("shell.previous"), from - limit, from > 0),
      h("span.muted", t("shell.range", { first: from + 1, last, total: page.total })),
      turn(t("shell.next"), last, last < page.total),
    );
  };

  function turn(label, to, possible) {
    const onclick = action(async () => {
      await element.show(Math.max(to, 0));
      list.focus({ preventScroll: true });
      list.scrollIntoView({ block: "start" });
    });
    return h("button", { disabled: !possible, onclick }, label);
  }

  list.style.setProperty("scroll-margin-top", "5rem");
  list.style.setProperty("outline", "none");
  await element.show();
  return element;
}
