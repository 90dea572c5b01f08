// Turns a chart spec into Plotly's traces and layout.

import { hasWords, language, t } from "../shell/words.js";

const TICK_LENGTH = 22;
const LETTER_PX = 7;
const AXIS_MARGIN_PX = 70;

/** Plotly reads a few HTML tags and entities in every label, and %{…} in some. */
const plain = (text) => text.replace(/[&<>%]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const shortened = (text) => (text.length > TICK_LENGTH ? `${text.slice(0, TICK_LENGTH - 1)}…` : text);
const colour = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
const isNamed = (spec) => spec.series.some((series) => typeof series.x[0] === "string");
/** Named bars lie on their side, where their names can be read on a phone. */
const liesDown = (spec) => isNamed(spec) && spec.series.every((series) => series.kind === "bars");

/** Plotly would pile up values of one series that share a name, so an unseen sign tells them apart. */
const places = ({ x }) =>
  x.map((at, index) =>
    typeof at === "string" ? at + "\u200b".repeat(x.slice(0, index).filter((other) => other === at).length) : at,
  );

/** Tools name their series in English. */
export function seriesName({ name }) {
  const key = `charts.series.${name.replace(/\W+/g, "_")}`;
  return hasWords(key) ? t(key) : name;
}

/** Each series' colour and dash or shape. Lines differ in both, so that colour alone never tells them apart. */
export function looks(spec) {
  const lines = spec.series.filter((series) => series.kind === "line");
  const bars = spec.series.filter((series) => series.kind === "bars");
  const markers = spec.series.filter((series) => series.kind === "markers");
  const barColours = lines.length ? ["edge", "info", "muted"] : ["brand", "edge", "info"];
  return spec.series.map((series) => {
    if (series.kind === "bars") return { colour: colour(barColours[bars.indexOf(series) % 3]), dash: "solid" };
    if (markers.indexOf(series) > 0) return { colour: colour("info"), dash: "diamond" };
    const place = lines.indexOf(series) % 3;
    if (place >= 0) return { colour: colour(["brand", "warn", "info"][place]), dash: ["solid", "dash", "dot"][place] };
    const name = { points: "edge", baseline: "muted", markers: "bad" }[series.kind] ?? "brand";
    return { colour: colour(name), dash: series.kind === "baseline" ? "dot" : "solid" };
  });
}

export function traces(spec) {
  const styles = looks(spec);
  return spec.series.flatMap((series, index) => drawn(series, styles[index], liesDown(spec)));
}

function drawn(series, { colour: color, dash }, lying) {
  const x = places(series).map((value) => (typeof value === "string" ? plain(value) : value));
  const { y, y_low: low = [], y_high: high = [] } = series;
  const trace = { type: "scatter", name: plain(seriesName(series)), x, y, hoverinfo: "x+y+name" };
  switch (series.kind) {
    case "band": {
      const edge = { ...trace, mode: "lines", line: { width: 0, color } };
      return [edge, { ...edge, y: high, fill: "tonexty", fillcolor: `${color}24` }];
    }
    case "points":
      return [{ ...trace, mode: "markers", marker: { color, size: 5, opacity: 0.5 } }];
    case "markers": {
      const reach = (ends) => ends.map((end, index) => Math.abs(end - y[index]));
      const whisker = { type: "data", symmetric: false, array: reach(high), arrayminus: reach(low), color, width: 5 };
      const marker = { color, size: 10, symbol: dash === "diamond" ? dash : "circle" };
      return [{ ...trace, mode: "markers", marker, error_y: whisker }];
    }
    case "bars":
      return [{ ...trace, type: "bar", marker: { color }, ...(lying && { orientation: "h", x: y, y: x }) }];
    default:
      return [{ ...trace, mode: "lines", line: { color, dash, width: series.kind === "line" ? 2.5 : 1.5 } }];
  }
}

export function height(spec) {
  return liesDown(spec) ? Math.max(80 + 26 * new Set(spec.series.flatMap(places)).size, 170) : 340;
}

/** Plotly would cut off an axis title that is too long, and with it the unit. */
function wrapped(label, roomPx) {
  const most = Math.max(Math.floor((roomPx - AXIS_MARGIN_PX) / LETTER_PX), 10);
  const lines = label.match(new RegExp(`\\S.{0,${most - 1}}(?=\\s|$)|\\S{1,${most}}`, "gu")) ?? [];
  return lines.map(plain).join("<br>");
}

export function layout(spec, width) {
  const axis = (label, isUpright) => ({
    title: { text: wrapped(label, isUpright ? height(spec) : width), standoff: 8, font: { size: 13 } },
    fixedrange: true,
    automargin: true,
    zeroline: false,
    gridcolor: colour("sunken"),
    linecolor: colour("line"),
    hoverformat: ",.4~r",
    exponentformat: "none",
  });
  const [along, up] = [axis(spec.x_label, liesDown(spec)), axis(spec.y_label, !liesDown(spec))];
  const names = isNamed(spec) ? [...new Set(spec.series.flatMap(places))] : [];
  if (names.length) {
    const ticktext = names.map((name) => plain(shortened(name)));
    const ticks = { tickvals: names.map(plain), ticktext, ticklabelstandoff: 6 };
    Object.assign(along, { type: "category", showgrid: false, ...ticks });
  }
  return {
    ...(liesDown(spec) ? { xaxis: up, yaxis: { ...along, autorange: "reversed" } } : { xaxis: along, yaxis: up }),
    width,
    height: height(spec),
    margin: { l: 8, r: 12, t: 8, b: 8 },
    font: { family: getComputedStyle(document.body).fontFamily, size: 13, color: colour("muted") },
    separators: language === "nl" ? ",." : ".,",
    paper_bgcolor: "transparent",
    plot_bgcolor: "transparent",
    showlegend: false,
    dragmode: false,
    hovermode: "closest",
    hoverlabel: { namelength: -1 },
  };
}
