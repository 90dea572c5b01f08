// Who may sign in, and in which role.

import { api, path } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { action, badge, card, confirmed, dialog, field, table, toast } from "../shell/parts.js";
import { ago, t } from "../shell/words.js";
import { choices, paged, searchForm, showSecret } from "./parts.js";

const ROLES = ["farmer", "advisor", "officer", "administrator"];

export async function users({ account, signal }) {
  const search = searchForm(t("account.find_user"), () => list.load(0));
  const draw = (items) => table(t("account.tab.users"), columns, items, { stacked: true });
  const list = paged("/users", () => ({ search: search.text() }), draw, signal);

  async function change(user, body) {
    await api("PATCH", path`/users/${user.id}`, { body });
    toast(t("account.changed", { user: user.id }));
    if (user.id === account.id) return dispatchEvent(new Event("account-changed"));
    await list.load();
    list.element.querySelector(`[data-user="${user.id}"] button`)?.focus();
  }

  const columns = [
    { label: t("sign-in.user"), cell: (user) => h("strong", user.id) },
    { label: t("account.role"), cell: (user) => t(`shell.role.${user.role}`) },
    { label: t("account.last_sign_in"), cell: state },
    { label: t("account.actions"), cell: (user) => buttons(user, change) },
  ];
  await list.load();
  const heading = h("div.row.spread", h("h2", t("account.tab.users")), search.form);
  return [addCard(list.load), card(null, heading, list.element)];
}

function state(user) {
  if (user.disabled) return badge(t("account.disabled"), "bad");
  return user.signed_in_at ? ago(user.signed_in_at) : badge(t("account.invited"), "info");
}

function roleField(role) {
  const select = choices(Object.fromEntries(ROLES.map((one) => [one, t(`shell.role.${one}`)])), role);
  const meaning = h("small.muted", { "aria-live": "polite" }, t(`account.may.${role}`));
  select.addEventListener("change", () => (meaning.textContent = t(`account.may.${select.value}`)));
  return { select, meaning, element: field(t("account.role"), select) };
}

function addCard(reload) {
  const name = h("input", { required: true, maxlength: 64, autocomplete: "off", autocapitalize: "none" });
  const [role, errors] = [roleField("farmer"), h("div")];
  const add = async () => {
    showLink(await api("POST", "/users", { body: { id: name.value.trim().toLowerCase(), role: role.select.value } }));
    name.value = "";
    await reload();
  };
  const fields = [field(t("sign-in.user"), name), role.element, h("button.primary", t("account.add"))];
  return card(t("account.add_user"), h("form.adding", { onsubmit: action(add, errors) }, fields), role.meaning, errors);
}

function showLink({ user, link }) {
  showSecret(t("account.link_for", { user: user.id }), t("account.link_text"), link);
}

function buttons(user, change) {
  const button = (key, work) => h("button", { "aria-label": `${t(key)}: ${user.id}`, onclick: action(work) }, t(key));
  const disable = async () => {
    const title = t("account.disable_named", { user: user.id });
    const sure = await confirmed(title, t("account.disable_text"), t("account.disable"), { danger: true });
    if (sure) await change(user, { disabled: true });
  };
  const whileEnabled = [
    button("account.change_role", () => askRole(user, change)),
    button("account.new_link", async () => showLink(await api("POST", path`/users/${user.id}/links`))),
    button("account.disable", disable),
  ];
  const enable = button("account.enable", () => change(user, { disabled: false }));
  return h("div.row", { "data-user": user.id }, user.disabled ? enable : whileEnabled);
}

function askRole(user, change) {
  const [role, errors] = [roleField(user.role), h("div")];
  const save = async () => {
    await change(user, { role: role.select.value });
    shown.close();
  };
  const button = h("div.row.end", h("button.primary", t("account.save")));
  const form = h("form.stack", { onsubmit: action(save, errors) }, role.element, role.meaning, errors, button);
  const shown = dialog(t("account.role_of", { user: user.id }), form);
}
