// Who changed or decided what.

import { h } from "../shell/dom.js";
import { card, table } from "../shell/parts.js";
import { hasWords, moment, t } from "../shell/words.js";
import { paged, searchForm } from "./parts.js";

export async function auditLog({ signal }) {
  const columns = [
    { label: t("account.when"), cell: (entry) => moment(entry.made_at) },
    { label: t("account.who"), cell: (entry) => entry.actor },
    { label: t("account.what"), cell: deed },
    { label: t("account.subject"), cell: subject },
    { label: t("account.detail"), cell: (entry) => entry.detail },
  ];
  const search = searchForm(t("account.find_actor"), () => list.load(0));
  const draw = (items) => table(t("account.tab.audit"), columns, items, { stacked: true });
  const list = paged("/audit", () => ({ actor: search.text() }), draw, signal);
  await list.load();
  return card(null, h("div.row.spread", h("h2", t("account.tab.audit")), search.form), list.element);
}

function subject({ action, subject: name }) {
  return action.startsWith("approval.") ? h("a", { href: `#/inbox/${encodeURIComponent(name)}` }, name) : name;
}

function deed({ action }) {
  return hasWords(`account.did.${action}`) ? t(`account.did.${action}`) : action;
}
