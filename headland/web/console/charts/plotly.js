// Loads Plotly when the first chart needs it.

import { h } from "../shell/dom.js";

let loaded = null;

export function plotly() {
  loaded ??= load().catch((error) => {
    loaded = null;
    throw error;
  });
  return loaded;
}

async function load() {
  // Plotly adds style elements, which the content policy forbids, unless it finds their ids taken.
  // One id is fixed and one is a hash of the map styles, so it is read from the script. chart.css has the rules we need.
  const response = await fetch("/console/plotly.js");
  const hashed = [...(await response.text()).matchAll(/getElementById\("([0-9a-f]{64})"\)/g)].map((found) => found[1]);
  for (const id of ["plotly.js-style-global", ...hashed]) {
    if (!document.getElementById(id)) document.head.append(h("meta.no-inline-styles", { id }));
  }
  await new Promise((onload, onerror) => document.head.append(h("script", { src: "/console/plotly.js", onload, onerror })));
  return globalThis.Plotly;
}
