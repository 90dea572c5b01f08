// The best value of the factor: where the yield levels off, or the economic optimum.

import { fill, h } from "../shell/dom.js";
import { card, field, loading } from "../shell/parts.js";
import { language, t } from "../shell/words.js";
import { threeFigures, withUnit } from "./figures.js";
import { latestOnly } from "./latest.js";
import { unanswered } from "./unanswered.js";

const CURRENCIES = ["EUR", "INR", "GBP", "USD"];
const WEIGHTS = ["kg", "quintal", "t"];
const ENDS = ["low", "best", "high"];

const select = (values, attributes) => h("select", attributes, values.map((value) => h("option", { value }, value)));
const amount = () => h("input", { type: "number", step: "any", min: 0.000001, required: true });

export function optimumCard(trial, curve, mark) {
  const goals = { plateau: { fields: [], asked: () => ({}) }, prices: byPrices(curve), ratio: byRatio(curve) };
  const goal = h("select", Object.keys(goals).map((value) => h("option", { value }, t(`yield.goal.${value}`))));
  const inputs = h("div.grid.yield-prices");
  const result = h("div.stack", { "aria-live": "polite" });
  const latest = latestOnly(trial.signal);

  function clear(message) {
    mark(null);
    fill(result, message);
  }

  async function find(signal) {
    const { asked, said } = goals[goal.value];
    clear(loading());
    const answer = await trial.ask("best-rate", asked(), signal);
    if (answer.status !== "answered") return fill(result, unanswered(answer, trial, goal.value, said?.()));
    // Without whiskers, which would hide those of the slider's value.
    const markers = answer.chart.series.find((series) => series.kind === "markers");
    mark(markers && { ...markers, y_low: [], y_high: [] });
    // The basis stands beside this card already.
    const own = answer.notes.filter((note) => !curve.notes.some((other) => other.text === note.text));
    const labels = ENDS.map((end) => t(`yield.optimum.${end}`));
    fill(
      result,
      answer.optimum && threeFigures(labels, ENDS.map((end) => answer.optimum[end])),
      own.map((note) => h("p", { class: note.kind === "detail" && "muted" }, note.text)),
    );
  }

  // A result never stands beside prices that it is not for.
  const forget = () => latest(() => clear(), result);
  inputs.addEventListener("input", forget);
  goal.addEventListener("change", () => {
    const { fields } = goals[goal.value];
    fill(inputs, fields, h("button.primary", t("yield.find"))).hidden = !fields.length;
    if (fields.length) forget();
    else latest(find, result);
  });
  goal.dispatchEvent(new Event("change"));
  const onsubmit = (event) => {
    event.preventDefault();
    latest(find, result);
  };
  return card(t("yield.optimum"), h("form.stack", { onsubmit }, field(t("yield.goal"), goal), inputs), result);
}

function byPrices({ per }) {
  const currency = select(CURRENCIES, { value: language === "hi" ? "INR" : "EUR" });
  const unnamed = t("yield.table_unit");
  const [paid, earned] = [per.factor, per.response].map((own) => ({
    amount: amount(),
    per: own ? select([...new Set([own, ...WEIGHTS])], {}) : h("select", h("option", { value: "" }, unnamed)),
  }));
  const row = (label, price) => h("div.yield-pair", field(label, price.amount), field(t("yield.per"), price.per));
  const priced = (price) => ({ amount: price.amount.valueAsNumber, per: price.per.value, currency: currency.value });
  const perWords = (price) => (price.per.value ? t("yield.ask.per", { per: price.per.value }) : "");
  return {
    fields: [
      row(t("yield.input_price"), paid),
      row(t("yield.crop_price"), earned),
      field(t("yield.currency"), currency),
    ],
    asked: () => ({ input_price: priced(paid), crop_price: priced(earned) }),
    said: () => ({
      currency: currency.value,
      paid: paid.amount.valueAsNumber,
      paid_per: perWords(paid),
      earned: earned.amount.valueAsNumber,
      earned_per: perWords(earned),
    }),
  };
}

function byRatio({ response }) {
  const ratio = amount();
  return {
    fields: [field(withUnit(t("yield.ratio"), response.unit), ratio, t("yield.ratio_hint"))],
    asked: () => ({ price_ratio: ratio.valueAsNumber }),
    said: () => ({ ratio: ratio.valueAsNumber }),
  };
}
