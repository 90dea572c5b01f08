// What Headland keeps of the user's own farm. The server words every fact.

import { api, API, path } from "../shell/api.js";
import { fill, h, stylesheet } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { action, card, confirmed, emptyState, notice, pageHeader, toast } from "../shell/parts.js";
import { language, t } from "../shell/words.js";
import { farmForm, rainForm } from "./farm.js";
import { fieldForm } from "./field.js";

await stylesheet(import.meta.resolve("./page.css"));

const button = (kind, picture, words, work, label) =>
  h("button", { class: kind, onclick: action(work), "aria-label": label }, icon(picture), words);
const list = (lines) => h("ul.memory-facts", lines.map((line) => h("li", line)));

export default async function page({ main, signal }) {
  /** Gives what to do once any dialog has closed, so that the focus is not lost with the old page. */
  async function send(method, route, query, body) {
    // Not through `query`, which would leave out the empty name of a field that has none.
    const shown = await api(method, `/memory${route}?${new URLSearchParams({ ...query, language })}`, { body });
    return () => {
      show(shown);
      main.focus({ preventScroll: true });
      toast(t(method === "DELETE" ? "memory.erased" : "memory.saved"));
    };
  }

  async function erase(what, slots, route, query) {
    const words = [t(`memory.erase_${what}`, slots), t(`memory.erase_${what}_text`, slots), t("memory.erase")];
    if (await confirmed(...words, { danger: true })) (await send("DELETE", route, query))();
  }

  function fieldCard(shown, field) {
    const { name, label } = field;
    const correct = () => fieldForm(shown, field, (facts) => send("PATCH", "/fields", { name }, facts));
    const remove = () => erase("field", { label }, "/fields", { name });
    const application = ({ id, product, facts }) => {
      const forget = () => erase("application", { product }, path`/applications/${id}`);
      const told = h("div", h("strong", product), h("div.muted", facts.join("; ")));
      return h("li", told, button("quiet", "remove", null, forget, t("memory.erase_application", { product })));
    };
    const buttons = [
      button("quiet", "edit", t("memory.correct"), correct, t("memory.correct_named", { label })),
      button("quiet", "remove", null, remove, t("memory.erase_field", { label })),
    ];
    return card(
      null,
      h("div.memory-title", h("h3", label), h("div.row", buttons)),
      field.facts.length ? list(field.facts) : h("p.muted", t("memory.no_facts")),
      field.applications.length > 0 && [
        h("h4", t("memory.applications")),
        h("ul.memory-applications", field.applications.map(application)),
      ],
    );
  }

  function show(shown) {
    const saveFarm = (facts) => send("PATCH", "/farm", {}, facts);
    const addField = () => fieldForm(shown, null, (facts) => send("POST", "/fields", {}, facts));
    const add = button("primary", "add", t("memory.add_field"), addField);
    const correct = (words) => button("", "edit", words, () => farmForm(shown, saveFarm));
    const header = (actions) => pageHeader(t("shell.memory"), { lead: t("memory.lead"), actions });
    if (!shown.farm.length && !shown.fields.length && !shown.bigha) {
      const start = [add, correct(t("memory.describe_farm"))];
      return fill(main, header(), emptyState("memory", t("memory.empty"), t("memory.empty_text"), start));
    }
    const addRain = button("", "add", t("memory.add_rain"), () => rainForm(shown, saveFarm));
    const download = h("a.button", { href: `${API}/memory/export` }, icon("download"), t("memory.export"));
    const eraseAll = button("danger", "remove", t("memory.erase_all"), () => erase("all", {}, "", { confirm: "all" }));
    fill(
      main,
      header(add),
      shown.remarks.map((text) => notice("info", text)),
      shown.bigha_unknown && notice("warn", shown.bigha, " ", t("memory.bigha_how")),
      card(
        t("memory.farm"),
        shown.farm.length ? list(shown.farm) : h("p.muted", t("memory.no_facts")),
        shown.bigha && !shown.bigha_unknown ? h("p.muted", shown.bigha) : null,
        h("div.row", correct(t("memory.correct_farm")), addRain),
      ),
      shown.fields.length > 0 && [
        h("h2", t("memory.fields")),
        h("div.memory-fields", shown.fields.map((field) => fieldCard(shown, field))),
      ],
      card(t("memory.your_data"), h("p.muted", t("memory.privacy")), h("div.row", download, eraseAll)),
    );
  }

  show(await api("GET", "/memory", { query: { language }, signal }));
}
