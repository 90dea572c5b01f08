// Password, language and tokens.

import { api } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { action, card, field, notice, toast } from "../shell/parts.js";
import { LANGUAGES, language, t } from "../shell/words.js";
import { newPassword } from "../sign-in/password.js";
import { choices } from "./parts.js";
import { tokens } from "./tokens.js";

export async function ownAccount({ account, signal }) {
  return [
    !account.has_password && notice("warn", t("account.needs_password")),
    h("div.grid", passwordCard(account), languageCard()),
    await tokens(signal),
  ];
}

function passwordCard(account) {
  const current = h("input", { type: "password", autocomplete: "current-password", required: true, maxlength: 256 });
  const [password, errors] = [newPassword(), h("div")];
  const save = async () => {
    const body = { current_password: current.value, new_password: password.input.value };
    await api("PUT", "/me/password", { body }).catch((error) => {
      if (error.status === 403) error.message = t("account.wrong_password");
      if (error.status === 429) error.message = t("sign-in.too_many");
      throw error;
    });
    toast(t("account.password_saved"));
    dispatchEvent(new Event("account-changed"));
  };
  const form = h(
    "form.stack",
    { onsubmit: action(save, errors) },
    // Tells a password manager whose password this is.
    h("input", { hidden: true, autocomplete: "username", value: account.id }),
    account.has_password && field(t("account.current_password"), current),
    password.fields,
    errors,
    h("div.row", h("button.primary", t("account.save_password"))),
  );
  return card(t("sign-in.password"), form);
}

function languageCard() {
  const save = async () => {
    await api("PATCH", "/me", { body: { language: chosen.value } });
    dispatchEvent(new Event("account-changed"));
  };
  const chosen = choices(LANGUAGES, language, { onchange: action(save) });
  return card(t("sign-in.language"), field(t("account.console_language"), chosen, t("account.language_hint")));
}
