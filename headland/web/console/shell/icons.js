// Line icons on a grid of 24. They are decoration: what they stand beside has a label.

import { svg } from "./dom.js";

const PATHS = {
  chat: "M4 5h16v11H10l-4 4v-4H4z",
  yield: "M4 4v16h16M7 16c3-7 6-8 12-9",
  plan: "M4 5h16v14H4zM4 11h9M13 5v14M13 14h7",
  inbox: "M4 13l2-8h12l2 8v6H4zM4 13h5l1 2h4l1-2h5",
  campaigns: "M4 10v4h3l9 5V5l-9 5zM19 9v6M8 15v4",
  library: "M12 6c-2-2-5-2-8-1v13c3-1 6-1 8 1 2-2 5-2 8-1V5c-3-1-6-1-8 1zM12 6v13",
  memory: "M12 20v-8M12 12c0-4-3-6-7-6 0 4 3 6 7 6zM12 15c0-4 3-6 7-6 0 4-3 6-7 6z",
  account: "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8zM4 20c1-4 4-5 8-5s7 1 8 5",
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  back: "M14 6l-6 6 6 6",
  add: "M12 5v14M5 12h14",
  check: "M5 13l4 4 10-10",
  warning: "M12 4l9 16H3zM12 10v5M12 17.5v.1",
  upload: "M12 16V4M7 9l5-5 5 5M5 20h14",
  download: "M12 4v12M7 11l5 5 5-5M5 20h14",
  file: "M6 3h8l4 4v14H6zM14 3v4h4",
  send: "M12 19V5M6 11l6-6 6 6",
  edit: "M4 20l1-4L16 5l3 3L8 19z",
  remove: "M5 7h14M9 7V4h6v3M7 7l1 13h8l1-13",
  search: "M11 17a6 6 0 1 0 0-12 6 6 0 0 0 0 12zM15.5 15.5L20 20",
  steps: "M5 6h.1M5 12h.1M5 18h.1M9 6h10M9 12h10M9 18h10",
  up: "M4 11h3v9H4zM7 11l4-7c2 0 3 1 2 6h7l-2 10H7",
  down: "M4 13h3V4H4zM7 13l4 7c2 0 3-1 2-6h7L18 4H7",
};

export function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));
}
