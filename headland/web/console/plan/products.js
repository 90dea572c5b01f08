// What the plan uses of each product, what must be bought, and what it costs.

import { h } from "../shell/dom.js";
import { table } from "../shell/parts.js";
import { t } from "../shell/words.js";
import { told } from "./pieces.js";

export function products({ purchases, verdict }) {
  const figure = (key) => ({ label: t(`plan.${key}`), cell: (one) => one[key], numeric: true });
  const cost = (one) => [one.indicative_price && h("small.muted", `${t("plan.indicative")} `), one.cost];
  const columns = [
    { label: t("plan.product"), cell: (one) => one.name },
    ...["applied", "planned", "stock", "to_buy"].map(figure),
    { label: t("plan.cost"), cell: (one) => h("span", cost(one)), numeric: true },
  ];
  const rows = [
    ...purchases.products.map((one) => ({ ...one, name: h("span", { lang: told() }, one.name) })),
    { name: t("plan.spreading"), cost: purchases.spreading_cost },
    { name: h("strong", t("plan.total")), cost: h("strong", verdict.figures.cost) },
  ];
  const notes = h("small.muted", { lang: told() }, purchases.notes.join(" "));
  return [table(t("plan.tab.products"), columns, rows, { stacked: true }), notes];
}
