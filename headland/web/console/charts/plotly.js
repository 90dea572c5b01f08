// Loads Plotly when the first chart needs it.

import { h } from "../shell/dom.js";

const SOURCE = "/console/plotly.js";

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
  // One id is fixed. The other is a hash of its map styles, and is read from the script. chart.css has what we need.
  const response = await fetch(SOURCE);
  const lookUps = (await response.text()).matchAll(/getElementById\("([0-9a-f]{64})"\)/g);
  const hashed = [...lookUps].map((found) => found[1]);
  for (const id of ["plotly.js-style-global", ...hashed]) {
    if (!document.getElementById(id)) document.head.append(h("meta.no-inline-styles", { id }));
  }
  await new Promise((onload, onerror) => document.head.append(h("script", { src: SOURCE, onload, onerror })));
  return globalThis.Plotly;
}
