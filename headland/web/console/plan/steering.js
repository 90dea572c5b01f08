// The strategies and the wishes. Each change is a turn that solves the plan again.

import { path } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { card, notice } from "../shell/parts.js";
import { t } from "../shell/words.js";
import { told } from "./pieces.js";

export function steering(plan, acts, box, talk) {
  const switches = Object.entries(plan.strategies).map(([name, on]) => strategySwitch(name, on, acts));
  const wish = ({ number, text }) => {
    const onclick = () => acts.run("revisions", { drop_wishes: [number] });
    const dropping = { type: "button", "aria-label": t("plan.drop_wish", { text }), onclick };
    return h("li", h("span", { lang: told() }, `${number}. ${text}`), h("button.quiet", dropping, icon("close")));
  };
  const wishes = plan.wishes.length ? h("ul.wishes", plan.wishes.map(wish)) : h("p.muted", t("plan.no_wishes"));
  const unread = plan.not_understood.map((text) => notice("warn", h("span", { lang: told() }, text)));
  const controls = h(
    "fieldset.stack",
    { class: plan.latest && "changing", disabled: !plan.latest },
    h("div.switches", switches),
    h("h2", t("plan.wishes")),
    wishes,
    unread,
  );
  return card(
    t("plan.strategies"),
    !plan.optimised && notice("info", t("plan.own_text")),
    controls,
    talk.element,
    plan.latest && h("fieldset.changing", box),
    h("a", { href: path`#/chat/${plan.conversation}` }, t("plan.to_chat")),
  );
}

function strategySwitch(name, on, acts) {
  const onchange = async () => {
    await acts.run("revisions", { [on ? "drop_strategies" : "strategies"]: [name] });
    // A reply draws the page anew. Without one, the plan is as it was.
    input.checked = on;
  };
  const named = { id: `switch-${name}`, "aria-labelledby": `name-${name}`, "aria-describedby": `hint-${name}` };
  const input = h("input", { ...named, type: "checkbox", role: "switch", checked: on, onchange });
  return h(
    "label.switch",
    input,
    h("span", { id: `name-${name}` }, t(`plan.strategy.${name}`)),
    h("small.muted", { id: `hint-${name}` }, t(`plan.strategy.${name}.hint`)),
  );
}
