// Yield what-ifs: first a conversation that holds a trial table, then what in that table to look at.

import { api, path } from "../shell/api.js";
import { fill, h, stylesheet } from "../shell/dom.js";
import { card, field, loading, notice, pageHeader } from "../shell/parts.js";
import { language, t } from "../shell/words.js";
import { explorer } from "./explorer.js";
import { latestOnly } from "./latest.js";
import { chooseTable } from "./tables.js";
import { unanswered } from "./unanswered.js";

await stylesheet(import.meta.resolve("./page.css"));

const CHOICES = ["file", "response", "crop", "factor"];

export default async function page({ main, parts: [conversation], query, signal }) {
  if (!conversation) return chooseTable(main, signal);
  const route = path`/conversations/${conversation}/trials`;
  const selects = Object.fromEntries(CHOICES.map((name) => [name, h("select", { name })]));
  const fields = CHOICES.map((name) => field(t(`yield.choose.${name}`), selects[name]));
  const result = h("div.stack");
  const latest = latestOnly(signal);

  async function show(offer, current) {
    const chosen = Object.fromEntries(CHOICES.map((name) => [name, offer[name].selected]));
    CHOICES.forEach((name, index) => {
      const { options, selected } = offer[name];
      const blank = !selected && h("option", { value: "" }, t("yield.choose"));
      fill(selects[name], blank, options.map((value) => h("option", { value }, value))).value = selected;
      fields[index].hidden = !options.length;
    });
    history.replaceState(null, "", `${path`#/yield/${conversation}`}?${new URLSearchParams(chosen)}`);
    if (!chosen.response) return fill(result, notice("info", t("yield.which_response")));
    if (!chosen.factor) return fill(result, notice("warn", t("yield.no_factor")));
    const trial = {
      conversation,
      ...chosen,
      signal: current,
      ask: (what, question, signal) =>
        api("POST", `${route}/${what}`, { body: { ...chosen, language, ...question }, signal }),
    };
    const curve = await trial.ask("what-if", {}, current);
    fill(result, curve.status === "answered" ? explorer(trial, curve) : unanswered(curve, trial, "curve"));
  }

  const choose = (find) => {
    fill(result, loading(t("yield.fitting")));
    latest(async (current) => show(await find(current), current), result);
  };
  const offered = (wishes, signal) => api("GET", route, { query: wishes, signal });
  const onchange = () => {
    const wishes = Object.fromEntries(CHOICES.map((name) => [name, selects[name].value]));
    choose((current) => offered(wishes, current));
  };

  const first = await offered(Object.fromEntries(CHOICES.map((name) => [name, query.get(name)])), signal);
  const back = { href: "#/yield", label: t("yield.all_tables") };
  const toChat = h("a.button", { href: path`#/chat/${conversation}` }, t("yield.open_chat"));
  const choices = card(null, h("div.grid.yield-choices", { onchange }, fields));
  fill(main, pageHeader(t("shell.yield"), { back, actions: toChat }), choices, result);
  choose(() => first);
}
