// Rates that the user types over the plan's. The verifier judges them as they are typed, and nothing is stored.

import { api, path } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { loading, notice } from "../shell/parts.js";
import { t } from "../shell/words.js";
import { bullets, sourced, told } from "./pieces.js";
import { normBars } from "./verdict.js";

const PAUSE_MS = 250;

export class Edits {
  #typed = new Map();
  #inputs = new Map();
  #asked = 0;
  #counted = h("strong");
  #findings = h("div.findings", { tabindex: 0, role: "status", "aria-label": t("plan.trial") });

  constructor(plan, keep, signal) {
    Object.assign(this, { plan, signal, allowed: plan.latest && !plan.farm_changed });
    this.keep = h("button.primary", { id: "keep", onclick: () => keep(this.#body()) }, t("plan.keep"));
    const discard = h("button", { onclick: () => this.#discard() }, t("plan.discard"));
    const top = h("div.row.spread", this.#counted, h("fieldset.changing.row", discard, this.keep));
    this.element = h("section.trial", { hidden: true, "aria-label": t("plan.trial") }, top, this.#findings);
  }

  get count() {
    return this.#typed.size;
  }

  input({ number, rate }, label) {
    const oninput = () => {
      if (input.classList.toggle("edited", input.value.trim() !== rate)) this.#typed.set(number, input.value);
      else this.#typed.delete(number);
      this.#check();
    };
    const kind = { inputmode: "decimal", maxlength: 20, autocomplete: "off", "aria-label": label };
    const input = h("input.rate", { ...kind, class: this.#typed.has(number) && "edited", oninput });
    input.defaultValue = rate;
    input.value = this.#typed.get(number) ?? rate;
    this.#inputs.set(number, input);
    return h("fieldset.changing", input);
  }

  #body() {
    return { rates: [...this.#typed].map(([application, rate]) => ({ application, rate })) };
  }

  #discard() {
    const inputs = [...this.#typed.keys()].map((number) => this.#inputs.get(number));
    for (const input of inputs) {
      input.value = input.defaultValue;
      input.classList.remove("edited");
    }
    inputs.findLast((input) => input.isConnected)?.focus();
    this.#typed.clear();
    this.#check();
  }

  async #check() {
    const asked = (this.#asked += 1);
    this.element.hidden = !this.count;
    this.keep.disabled = true;
    if (!this.count) return fill(this.#findings);
    fill(this.#counted, t("plan.edited", { count: this.count }));
    if (!this.#findings.hasChildNodes()) fill(this.#findings, loading(t("plan.checking")));
    this.#findings.ariaBusy = "true";
    await new Promise((done) => setTimeout(done, PAUSE_MS));
    if (asked !== this.#asked) return null;
    const options = { body: this.#body(), query: { language: told() }, signal: this.signal };
    const trial = await api("POST", path`/plans/${this.plan.id}/checks`, options).catch((error) => ({ error }));
    if (asked !== this.#asked) return null;
    this.#findings.ariaBusy = null;
    this.keep.disabled = !trial.verdict?.legal;
    fill(this.#findings, trial.error ? notice("bad", trial.error.message) : findings(trial));
    if (document.activeElement.matches("input.rate")) document.activeElement.scrollIntoView({ block: "nearest" });
    return null;
  }
}

function findings({ verdict, warnings, changes }) {
  const [cost] = changes.totals;
  const costs = h("p", `${t("plan.cost")}: ${verdict.figures.cost}${cost.change && ` (${cost.change} ${cost.unit})`}`);
  const heading = h("strong", t(verdict.legal ? "plan.trial_legal" : "plan.trial_illegal"));
  const warned = warnings.length > 0 && notice("warn", warnings.map(sourced));
  const read = changes.fields.flatMap(({ title, removed, added }) =>
    added.length ? added.map((one) => `${title}: ${one}`) : removed.map((one) => `${title}: ${t("plan.out")}, ${one}`),
  );
  return [
    notice(verdict.legal ? "good" : "bad", heading, costs, bullets(verdict.violations)),
    verdict.legal && warned,
    normBars(verdict.norms),
    !verdict.legal && warned,
    h("div.muted", bullets(read)),
  ];
}
