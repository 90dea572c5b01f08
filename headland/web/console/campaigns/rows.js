// A campaign's regions, and its rows with their reasons and messages. Choosing a region narrows the rows.

import { paged } from "../shell/paged.js";
import { english, languageName } from "../inbox/telling.js";
import { api, path } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { action, card, field, table, toast } from "../shell/parts.js";
import { number, t } from "../shell/words.js";
import { STATUS_TONES, statusBadge } from "./labels.js";

const [REGIONS_PER_PAGE, ROWS_PER_PAGE] = [200, 20];

/** The element's `show()` loads both again. */
export async function regionsAndRows(route, isOfficer, signal) {
  const option = (value, label) => h("option", { value }, label);
  const statuses = Object.keys(STATUS_TONES).map((one) => option(one, t(`campaigns.status.${one}`)));
  const orders = ["urgency", "row"].map((one) => option(one, t(`campaigns.order.${one}`)));
  const controls = {
    region: h("select"),
    status: h("select", option("", t("inbox.all")), statuses),
    order: h("select", orders),
    search: h("input", { type: "search", maxlength: 100 }),
  };
  // A region's option holds its name as JSON, since the empty name is a region too.
  const valueOf = (region) => JSON.stringify(region);

  function loadRows(page) {
    const [region, status, order, search] = Object.values(controls).map((control) => control.value);
    const query = new URLSearchParams({ ...page, order, search, ...(status && { status }) });
    if (region) query.set("region", JSON.parse(region));
    return api("GET", `${route}/rows?${query}`, { signal });
  }

  function drawRegions({ items }) {
    const chosen = controls.region.value;
    const options = items.map(({ region }) => option(valueOf(region), named(region)));
    fill(controls.region, option("", t("inbox.all")), options);
    controls.region.value = items.some(({ region }) => valueOf(region) === chosen) ? chosen : "";
    return regionTable(items, async (region, status) => {
      [controls.region.value, controls.status.value, controls.search.value] = [valueOf(region), status, ""];
      await rows.show(0);
      rowCard.scrollIntoView();
      controls.region.focus({ preventScroll: true });
    });
  }

  const drawRows = ({ items, total }) => [
    h("p.muted", { role: "status" }, total ? t("campaigns.rows_found", { count: total }) : t("campaigns.no_rows")),
    total > 0 && h("ul.campaigns-rows", items.map((one) => row(one, isOfficer))),
  ];
  const [regions, rows] = await Promise.all([
    paged(REGIONS_PER_PAGE, (query) => api("GET", `${route}/regions`, { query, signal }), drawRegions),
    paged(ROWS_PER_PAGE, loadRows, drawRows),
  ]);
  const narrow = (event) => {
    event.preventDefault();
    rows.show(0).catch((error) => signal.aborted || toast(error.message, "bad"));
  };
  const fields = Object.entries(controls).map(([name, control]) => field(t(`campaigns.filter.${name}`), control));
  const filters = h("form.campaigns-filters", { onchange: narrow, onsubmit: narrow }, fields);
  const rowCard = card(t("inbox.review.rows"), filters, rows);
  const element = h("div.stack", card(t("inbox.review.regions"), regions), rowCard);
  element.show = () => Promise.all([regions.show(), rows.show()]);
  return element;
}

function named(region) {
  return region || t("inbox.review.no_region");
}

function regionTable(regions, choose) {
  const link = (text, region, status, label) =>
    h("button.campaigns-link", { "aria-label": label, onclick: action(() => choose(region, status)) }, text);
  const counted = (status) => {
    const label = t(`campaigns.status.${status}`);
    const cell = ({ region, counts: { [status]: count } }) =>
      count ? link(number(count), region, status, `${named(region)}, ${label}: ${number(count)}`) : "–";
    return { label, numeric: true, cell };
  };
  const urgency = (one) => (one.mean_urgency === null ? "–" : number(one.mean_urgency, 0));
  const columns = [
    { label: t("inbox.review.region"), cell: ({ region }) => link(named(region), region, "") },
    { label: t("inbox.review.mean_urgency"), numeric: true, cell: urgency },
    ...Object.keys(STATUS_TONES)
      .filter((status) => regions.some((one) => one.counts[status]))
      .map(counted),
    { label: t("inbox.review.rows"), numeric: true, cell: (one) => number(one.rows) },
  ];
  return h("div.review-regions", table(t("inbox.review.regions"), columns, regions));
}

function row(one, isOfficer) {
  const about = [
    one.region,
    one.crop.replaceAll("_", " "),
    one.message && `${t(`inbox.channel.${one.channel}`)}, ${languageName(one.language)}`,
    one.urgency > 0 && t("campaigns.urgency", { urgency: number(one.urgency, 0) }),
  ];
  const message = (text) => text && h("p.review-message", { lang: one.language }, text);
  const approval = isOfficer && one.approval_id && { href: path`#/inbox/${one.approval_id}` };
  return h(
    "li",
    h(
      "div",
      h("div.row", h("strong", t("inbox.review.row", { row: String(one.row) })), statusBadge(one.status)),
      h("p", [one.name, one.farmer_id, one.phone].filter(Boolean).join(" · ")),
      h("small.muted", about.filter(Boolean).join(" · ")),
      h("p", english(one.reason)),
      one.why && one.why !== one.reason && h("p.muted", english(one.why)),
      one.cautions && h("p.campaigns-caution", icon("warning"), english(one.cautions)),
      approval && h("p", h("a", approval, t("campaigns.own_approval"))),
    ),
    h("div", message(one.message), message(one.offer)),
  );
}
