import { api, path } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { action, badge, card, confirmed, emptyState, table, toast } from "../shell/parts.js";
import { day, language, t } from "../shell/words.js";

const PAGE_SIZE = 50;

export function originBadge(origin) {
  return badge(t(`library.origin.${origin}`), { starter: "warn", officer: "info", operator: "good" }[origin]);
}

/** The element's `reload()` fetches as many documents as it showed. */
export function documentList({ mayChange, changed, signal }) {
  const list = h("div.stack", { tabindex: -1 });
  let pages = 1;

  async function remove({ name }) {
    const words = [t("library.remove_title"), t("library.remove_text", { name }), t("library.remove")];
    if (!(await confirmed(...words, { danger: true }))) return;
    await api("DELETE", path`/library/documents/${name}`);
    toast(t("library.removed", { name }));
    await changed();
    list.focus({ preventScroll: true });
  }

  const removeButton = (one) => {
    const label = t("library.remove_named", { name: one.name });
    return h("button.quiet", { "aria-label": label, title: label, onclick: action(() => remove(one)) }, icon("remove"));
  };
  const languages = new Intl.DisplayNames(language, { type: "language" });
  const columns = [
    { label: t("library.document"), cell: described },
    { label: t("library.origin"), cell: (one) => originBadge(one.origin) },
    { label: t("library.size"), cell: size },
    { label: t("library.language"), cell: (one) => languages.of(one.language) },
    { label: t("library.added"), cell: (one) => (one.added_at ? day(one.added_at) : null) },
    mayChange && { label: t("library.remove"), cell: (one) => one.origin !== "starter" && removeButton(one) },
  ].filter(Boolean);

  list.reload = async () => {
    const fetched = (_, page) =>
      api("GET", "/library/documents", { query: { limit: PAGE_SIZE, offset: page * PAGE_SIZE }, signal });
    const parts = await Promise.all(Array.from({ length: pages }, fetched));
    const [items, { total }] = [parts.flatMap((part) => part.items), parts[0]];
    if (!total) return fill(list, emptyState("library", t("library.empty"), t("library.empty_text")));
    const more = action(() => {
      pages += 1;
      return list.reload();
    });
    fill(
      list,
      card(
        t("library.documents", { count: total }),
        items.some((one) => one.origin === "starter") && h("p.muted", t("library.starter_note")),
        table(t("shell.library"), columns, items, { stacked: true }),
        items.length < total && h("div", h("button", { onclick: more }, t("library.more"))),
      ),
    );
  };
  return list;
}

function described({ name, title, region, warnings }) {
  const about = [title && name, region.replaceAll("_", " ")].filter(Boolean).join(" · ");
  const warned = warnings.map((text) => h("small.library-warning", text));
  return h("div.library-name", h("span", title || name), about && h("small.muted", about), warned);
}

function size({ pages, words }) {
  const inWords = t("library.words", { count: words });
  return pages ? `${t("library.pages", { count: pages })}, ${inWords}` : inWords;
}
