// The user's own tokens for programs.

import { api, path } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { action, card, confirmed, field, table, toast } from "../shell/parts.js";
import { day, t } from "../shell/words.js";
import { choices, showSecret } from "./parts.js";

const DAYS = [7, 30, 90, 365];

export async function tokens(signal) {
  const [list, errors] = [h("div"), h("div")];
  const label = h("input", { required: true, maxlength: 100, autocomplete: "off" });
  const days = choices(Object.fromEntries(DAYS.map((count) => [count, t("account.days", { count })])), "90");

  async function load() {
    const { items } = await api("GET", "/tokens", { signal });
    const columns = [
      { label: t("account.token_label"), cell: (token) => token.label },
      { label: t("account.made"), cell: (token) => day(token.created_at) },
      { label: t("account.expires"), cell: (token) => day(token.expires_at) },
      { label: t("account.actions"), cell: revokeButton },
    ];
    fill(list, items.length > 0 && table(t("account.tokens"), columns, items, { stacked: true }));
  }

  function revokeButton(token) {
    const named = t("account.revoke_named", { label: token.label });
    const revoke = async () => {
      if (!(await confirmed(named, t("account.revoke_text"), t("account.revoke"), { danger: true }))) return;
      await api("DELETE", path`/tokens/${token.id}`);
      toast(t("account.revoked"));
      await load();
      label.focus();
    };
    return h("button", { "aria-label": named, onclick: action(revoke) }, t("account.revoke"));
  }

  async function add() {
    const made = await api("POST", "/tokens", { body: { label: label.value, valid_days: Number(days.value) } });
    label.value = "";
    showSecret(t("account.new_token"), t("account.new_token_text"), made.secret);
    await load();
  }

  await load();
  const fields = [field(t("account.token_label"), label), field(t("account.valid_for"), days)];
  const form = h("form.adding", { onsubmit: action(add, errors) }, fields, h("button", t("account.add_token")));
  return card(t("account.tokens"), h("p.muted", t("account.tokens_text")), form, errors, list);
}
