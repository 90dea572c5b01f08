// Draws a chart spec of state/charts.py. It computes nothing.

import { fill, h, stylesheet } from "../shell/dom.js";
import { loading, notice, table } from "../shell/parts.js";
import { number, t } from "../shell/words.js";
import { plotly } from "./plotly.js";
import { height, layout, looks, seriesName, traces } from "./traces.js";

await stylesheet(import.meta.resolve("./chart.css"));

const CONFIG = { displayModeBar: false, scrollZoom: false, doubleClick: false, showTips: false };

/** The element's `redraw(spec)` draws another spec in place. `options.title: false` leaves the caption to the page. */
export function chart(spec, options = {}) {
  const plot = h("chart-plot", { role: "img" });
  const caption = h("figcaption", { hidden: options.title === false });
  const legend = h("ul.chart-legend");
  const figures = h("div");
  const showFigures = () => fill(figures, data.open && dataTable(spec));
  const data = h("details.chart-data", { ontoggle: showFigures }, h("summary", t("charts.data")), figures);
  const figure = h("figure.chart", caption, plot, legend, data);
  figure.redraw = (next) => {
    spec = next;
    fill(caption, spec.title);
    fill(legend, spec.series.length > 1 && legendKeys(spec));
    showFigures();
    plot.ariaLabel = t("charts.name", { title: spec.title, x: spec.x_label, y: spec.y_label });
    plot.show(spec);
  };
  figure.redraw(spec);
  return figure;
}

function legendKeys(spec) {
  return looks(spec).map(({ colour, dash }, index) => {
    const key = h("span.chart-key", { class: `is-${spec.series[index].kind} is-${dash}` });
    key.style.setProperty("color", colour);
    return h("li", key, seriesName(spec.series[index]));
  });
}

function dataTable(spec) {
  const shown = (value) => (typeof value === "number" ? number(value) : value);
  const rows = spec.series.flatMap((series) => {
    const { kind, x, y, y_low: low = [], y_high: high = [] } = series;
    const values = (i) => (kind === "band" ? { low: y[i] } : { y: y[i], low: low[i] });
    return x.map((at, i) => ({ name: seriesName(series), at, ...values(i), high: high[i] }));
  });
  const ends = { low: t("charts.low"), high: t("charts.high") };
  const labels = { name: t("charts.series"), at: spec.x_label, y: spec.y_label, ...ends };
  const isNumeric = (key) => rows.some((row) => typeof row[key] === "number");
  const columns = Object.entries(labels)
    .filter(([key]) => rows.some((row) => row[key] !== undefined))
    .map(([key, label]) => ({ label, cell: (row) => shown(row[key]), numeric: isNumeric(key) }));
  return table(spec.title, columns, rows);
}

/** An element of its own, so that it learns when it leaves the page and can free what Plotly holds. */
class Plot extends HTMLElement {
  #spec;
  #width = 0;
  #frame = 0;
  #canvas = h("div");
  #resizing = new ResizeObserver(() => this.clientWidth !== this.#width && this.#draw());

  show(spec) {
    this.#spec = spec;
    this.style.setProperty("min-height", `${height(spec)}px`);
    // A slider can bring specs faster than Plotly draws them.
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.#draw());
  }

  connectedCallback() {
    fill(this, loading());
    this.#resizing.observe(this);
  }

  disconnectedCallback() {
    this.#resizing.disconnect();
    this.#width = 0;
    globalThis.Plotly?.purge(this.#canvas);
  }

  async #draw() {
    if (!(this.#width = this.clientWidth)) return;
    const Plotly = await plotly().catch(() => null);
    if (!Plotly) return fill(this, notice("bad", t("charts.failed")));
    if (!this.isConnected || !this.#width) return;
    if (!this.#canvas.isConnected) fill(this, this.#canvas);
    await Plotly.react(this.#canvas, traces(this.#spec), layout(this.#spec, this.#width), CONFIG);
  }
}

customElements.define("chart-plot", Plot);
