// The frame, and the page that the address names. A page is ../NAME/page.js, whose default export takes
// `{main, account, parts, query, signal}`: `parts` are the address's parts after NAME, and `signal` ends with the page.

import { api } from "./api.js";
import { fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { emptyState, loading, poll } from "./parts.js";
import { speak, t } from "./words.js";

const STAFF = ["advisor", "officer", "administrator"];
const ROLES_BY_PAGE = {
  chat: null,
  yield: null,
  plan: null,
  inbox: STAFF,
  campaigns: STAFF,
  library: null,
  memory: null,
  account: null,
};

let account = null;
let leaving = new AbortController();

async function show() {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  const [address, search] = location.hash.replace(/^#\/?/, "").split("?");
  const [named, ...parts] = address.split("/").filter(Boolean).map(decoded);
  const name = !account || named === "join" ? "sign-in" : (named ?? "chat");
  const main = h("main", { id: "main", class: `page-${name}`, tabindex: -1 }, loading());
  const toasts = document.querySelector(".toasts") ?? h("div.toasts");
  const cameFromAnother = Boolean(document.querySelector("main"));
  fill(document.body, name === "sign-in" ? main : h("div.frame", navigation(name, main, signal), main), toasts);
  try {
    if (name !== "sign-in" && !pages().includes(name)) throw { status: 404, message: t("shell.no_page") };
    const { default: page } = await import(`../${name}/page.js`);
    if (cameFromAnother) main.focus({ preventScroll: true });
    if (!signal.aborted) await page({ main, account, parts, query: new URLSearchParams(search), signal });
  } catch (error) {
    if (error.name === "AbortError") return;
    if (error.status === undefined) reportError(error);
    const again = h("button", { onclick: show }, t("shell.try_again"));
    fill(main, emptyState("warning", t(error.status === 404 ? "shell.not_found" : "shell.failed"), error.message, again));
  }
}

function decoded(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

function pages() {
  return Object.keys(ROLES_BY_PAGE).filter((name) => ROLES_BY_PAGE[name]?.includes(account.role) ?? true);
}

function navigation(current, main, signal) {
  const link = (name) =>
    h(
      "a",
      { href: `#/${name}`, class: `to-${name}`, "aria-current": name === current && "page" },
      icon(name),
      name === "account" ? h("span.who", account.id, h("small", t(`shell.role.${account.role}`))) : t(`shell.${name}`),
      name === "inbox" && waitingCount(signal),
    );
  const skip = h("button.skip", { onclick: () => main.focus() }, t("shell.skip"));
  const toggle = () => (menu.ariaExpanded = String(side.classList.toggle("open")));
  const menuLabels = { "aria-label": t("shell.menu"), "aria-expanded": "false", "aria-controls": "pages" };
  const menu = h("button.quiet.menu", { ...menuLabels, onclick: toggle }, icon("menu"));
  const brand = h("a.brand", { href: "#/chat" }, h("img", { src: "/console/shell/mark.svg", alt: "" }), "Headland");
  const side = h("header.side", skip, brand, menu, h("nav", { id: "pages" }, pages().map(link)));
  return side;
}

function waitingCount(signal) {
  const count = h("span.count");
  const look = async () => fill(count, (await api("GET", "/approvals", { query: { limit: 1 }, signal })).total || null);
  const lookQuietly = () => look().catch(() => {});
  lookQuietly();
  poll(look, 30000, signal);
  addEventListener("inbox-changed", lookQuietly, { signal });
  return count;
}

async function start() {
  account = await api("GET", "/me").catch(() => null);
  await speak(account?.language);
  await show();
}

addEventListener("hashchange", show);
addEventListener("account-changed", start);
addEventListener("signed-out", () => {
  if (!account) return;
  account = null;
  show();
});
start();
