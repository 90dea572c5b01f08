// The caller's plans.

import { api } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { action, badge, card, pageHeader } from "../shell/parts.js";
import { moment, t } from "../shell/words.js";
import { planAddress } from "./pieces.js";
import { start } from "./start.js";

const PLANS_A_PAGE = 20;

export async function showList({ main, query, signal }) {
  const list = h("ul.plans");
  const load = async () => {
    const wanted = { limit: PLANS_A_PAGE, offset: list.children.length };
    const { items, total } = await api("GET", "/plans", { query: wanted, signal });
    list.append(...items.map(listed));
    more.hidden = list.children.length >= total;
  };
  const more = h("button", { onclick: action(load) }, t("plan.more"));
  const [starting] = await Promise.all([start(query.get("conversation"), signal), load()]);
  const own = list.hasChildNodes() ? [list, more] : h("p.muted", t("plan.no_plans"));
  const columns = h("div.columns", starting, card(t("plan.yours"), own));
  fill(main, pageHeader(t("plan.title"), { lead: t("plan.lead") }), columns);
}

function listed({ id, subject, draft, created_at: made, version, provisional, accepted }) {
  const asVersion = (number) => badge(t("plan.accepted_as", { version: number }), "good");
  const earlier = !version && accepted && t("plan.earlier_accepted", { version: accepted.version });
  return h(
    "li",
    h("div", h("a", { href: planAddress(id) }, subject), h("small.muted", moment(made))),
    h(
      "div.row",
      earlier && h("a.earlier", { href: planAddress(accepted.id) }, earlier),
      provisional && badge(t("plan.provisional"), "warn"),
      version ? asVersion(version) : badge(t("plan.draft", { draft })),
    ),
  );
}
