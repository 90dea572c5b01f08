// The controls of a form, and what they hold. An empty one holds null.

import { h } from "../shell/dom.js";

export const textBox = (value, more) => h("input", { value, maxlength: 200, ...more });
export const numberBox = (value, more) => h("input", { type: "number", step: "any", value, ...more });
export const dayBox = (value, more) => h("input", { type: "date", value, min: "1900-01-01", ...more });
export const checkbox = (checked) => h("input", { type: "checkbox", checked });

/** `labels` maps each value to its label. */
export function choice(labels, value, blank) {
  const options = Object.entries(blank ? { "": blank, ...labels } : labels);
  return h("select", { value }, options.map(([key, label]) => h("option", { value: key }, label)));
}

export function read(control) {
  if (control.type === "checkbox") return control.checked;
  if (control.value.trim() === "") return null;
  return control.type === "number" ? control.valueAsNumber : control.value;
}

/** Once one of `controls` is filled, all of `needed` must be. */
export function requireWith(controls, needed) {
  const update = () => needed.forEach((one) => (one.required = controls.some((control) => control.value !== "")));
  controls.forEach((control) => control.addEventListener("input", update));
}
