// The curve, the slider and the scenarios. The server has worked out every stop, so the slider waits for nothing.

import { chart } from "../charts/chart.js";
import { fill, h } from "../shell/dom.js";
import { card, field, loading, notice } from "../shell/parts.js";
import { t } from "../shell/words.js";
import { scenarios, withUnit } from "./figures.js";
import { latestOnly } from "./latest.js";
import { optimumCard } from "./optimum.js";
import { unanswered } from "./unanswered.js";

export function explorer(trial, curve) {
  const stops = curve.estimates.map((estimate) => estimate.at);
  const { column, unit } = curve.factor;
  const name = column.includes(unit) ? column : withUnit(column, unit);
  const range = { type: "number", step: "any", min: stops[0], max: stops.at(-1) };
  const slider = h("input", { type: "range", max: stops.length - 1, "aria-label": t("yield.slider", { name }) });
  const box = h("input", { ...range, value: stops[Math.floor(stops.length / 2)] });
  const presentBox = h("input", range);
  const figures = h("div.stack", { "aria-live": "polite" });
  const plot = chart(curve.chart);
  const latest = latestOnly(trial.signal);
  const markers = { asked: null, optimum: null };
  let grid = { ...curve, present: null };

  function mark(changed) {
    const series = [...curve.chart.series, ...Object.values(Object.assign(markers, changed)).filter(Boolean)];
    plot.redraw({ ...curve.chart, series });
  }

  function showInstead(message) {
    mark({ asked: null });
    fill(figures, message);
  }

  async function estimate(signal) {
    const [at, present] = [box, presentBox].map((input) => (input.value === "" ? null : input.valueAsNumber));
    if (at === null || presentBox.validity.badInput) return showInstead(notice("info", t("yield.needs_number")));
    slider.value = Math.max(stops.findLastIndex((stop) => stop <= at), 0);
    slider.ariaValueText = `${at} ${unit}`.trim();
    if (grid.present !== present || !stops.includes(at)) showInstead(loading());
    if (grid.present !== present) grid = { ...(await trial.ask("what-if", { present }, signal)), present };
    const answer = stops.includes(at) ? grid : await trial.ask("what-if", { present, at: [at] }, signal);
    const found = answer.estimates.find((one) => one.at === at);
    if (!found) return showInstead(unanswered(answer, trial, present === null ? "level" : "change", { at, present }));
    mark({ asked: found.markers });
    fill(
      figures,
      scenarios(t("yield.level"), found.level),
      found.change && scenarios(t("yield.change"), found.change),
      h("p.muted", (found.change ?? found.level).text),
    );
  }

  const update = () => latest(estimate, figures);
  slider.addEventListener("input", () => {
    box.value = stops[slider.value];
    update();
  });
  for (const input of [box, presentBox]) input.addEventListener("change", update);
  update();

  const ofKind = (...kinds) => curve.notes.filter((note) => kinds.includes(note.kind)).map((note) => note.text);
  const boxes = h("div.yield-pair", field(t("yield.value"), box), field(t("yield.present"), presentBox));
  const notes = [
    h("ul.yield-notes", ofKind("warning").map((text) => h("li", text))),
    h("ul.yield-notes.muted", ofKind("detail").map((text) => h("li", text))),
  ];
  return [
    ofKind("answer").map((text) => notice("warn", text)),
    h(
      "div.yield-board",
      card(null, plot),
      card(name, h("div.yield-slider", slider, h("small.muted", t("yield.slider_hint"))), boxes, figures),
      card(t("yield.basis"), notes),
      optimumCard(trial, curve, (optimum) => mark({ optimum })),
    ),
  ];
}
