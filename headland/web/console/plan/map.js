// Draws the map that the server laid out. The arrow keys go from field to field.

import { fill, h, svg } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { stepped, told } from "./pieces.js";

const LIST_IS_BELOW = matchMedia("(max-width: 68rem)");

/** The element's `mark(id)` shows which field is selected. */
export function fieldMap(map, fieldsById, onSelect) {
  let [selected, zoomed] = [null, false];
  const shapes = map.fields.map((one, place) => shape(one, place, fieldsById.get(one.id), onSelect));
  const ring = svg("g", { class: "ring", "aria-hidden": "true" });
  const onkeydown = (event) => {
    const next = stepped(event, map.fields, selected);
    if (next) onSelect(next.id);
    if (event.key !== "Enter" || !selected) return;
    // Or the same key press would close the field that it opens.
    event.preventDefault();
    onSelect(selected.id, { focus: true });
  };
  const states = { role: "listbox", tabindex: 0, "aria-label": t("plan.map"), "aria-describedby": "map-keys" };
  const labels = svg("g", { "aria-hidden": "true" }, map.fields.map(label));
  const drawing = svg("svg", { ...states, onkeydown }, shapes, labels, ring);
  const scale = h("span.scale");
  const zoom = h("button", { onclick: () => ((zoomed = !zoomed), frame()) });
  const frame = () => {
    const shown = zoomed && selected ? selected.frame : map.frame;
    drawing.setAttribute("viewBox", shown.view_box);
    drawing.classList.toggle("zoomed", shown !== map.frame);
    fill(scale, shown.scale_label).style.setProperty("width", `${shown.scale_percent}%`);
    fill(zoom, t(zoomed ? "plan.zoom_out" : "plan.zoom_in")).hidden = !selected;
  };
  const mark = (id) => {
    const place = map.fields.findIndex((one) => one.id === id);
    selected = map.fields[place] ?? null;
    shapes.forEach((one, at) => one.setAttribute("aria-selected", at === place));
    drawing.setAttribute("aria-activedescendant", shapes[place]?.id ?? "");
    fill(ring, selected && [svg("path", { d: selected.path }), selected.speck && speck(selected, "halo")]);
    frame();
  };
  mark(null);
  const legend = h("ul.legend", { tabindex: 0, "aria-label": t("plan.legend") }, map.legend.map(key));
  const shown = h(
    "figure.map",
    h("div.drawing", drawing, scale, h("span.north", { "aria-hidden": "true" }, "↑ N"), zoom),
    h("small.muted", { id: "map-keys" }, t("plan.map_keys")),
    h("figcaption", { lang: told() }, legend, h("small.muted", map.note)),
  );
  return Object.assign(shown, { mark });
}

function shape(one, place, { title, crop, area }, onSelect) {
  const onclick = () => onSelect(one.id, { focus: LIST_IS_BELOW.matches });
  const states = { id: `shape-${place}`, role: "option", onclick };
  const marker = one.speck && [speck(one, "rim"), speck(one, "dot", one.colour)];
  const outline = svg("path", { d: one.path, fill: one.colour });
  return svg("g", states, svg("title", `${title}, ${crop}, ${area}`), outline, marker);
}

/** A line without length is a dot that keeps its size on the screen. */
function speck({ x, y }, kind, stroke) {
  return svg("line", { class: kind, x1: x, y1: y, x2: x, y2: y, stroke });
}

function label({ x, y, label: text, label_size: size, label_legible: legible }) {
  return svg("text", { class: !legible && "small", x, y, "font-size": size }, text);
}

function key({ name, colour, area }) {
  const swatch = h("span.swatch");
  swatch.style.setProperty("background", colour);
  return h("li", swatch, h("span", name), h("span.muted", area));
}
