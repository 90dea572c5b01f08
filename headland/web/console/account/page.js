// The user's own account, and for administrators #/account/users and #/account/audit.

import { api } from "../shell/api.js";
import { fill, h, stylesheet } from "../shell/dom.js";
import { action, pageHeader } from "../shell/parts.js";
import { t } from "../shell/words.js";
import { auditLog } from "./audit.js";
import { ownAccount } from "./own.js";
import { users } from "./users.js";

await stylesheet(import.meta.resolve("./page.css"));

export default async function page({ main, account, parts: [section = "own"], signal }) {
  const sections = { own: ownAccount, ...(account.role === "administrator" && { users, audit: auditLog }) };
  if (!Object.hasOwn(sections, section)) throw { status: 404, message: t("shell.no_page") };
  const signOut = async () => {
    await api("DELETE", "/sessions/current");
    // A reload leaves nothing of this user in the page's memory.
    history.replaceState(null, "", "/");
    location.reload();
  };
  const lead = `${account.id} · ${t(`shell.role.${account.role}`)}`;
  const actions = h("button", { onclick: action(signOut) }, t("account.sign_out"));
  const tab = (name) =>
    h("a", { href: `#/account/${name}`, "aria-current": name === section && "page" }, t(`account.tab.${name}`));
  const names = Object.keys(sections);
  const tabs = names.length > 1 && h("nav.sections", { "aria-label": t("account.title") }, names.map(tab));
  fill(main, pageHeader(t("account.title"), { lead, actions }), tabs, await sections[section]({ account, signal }));
}
