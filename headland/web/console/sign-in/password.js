// A new password's field. It can be shown, so it need not be typed twice.

import { h } from "../shell/dom.js";
import { field } from "../shell/parts.js";
import { t } from "../shell/words.js";

const SHORTEST = 10;

export function newPassword() {
  const rules = { required: true, minlength: SHORTEST, maxlength: 256, autocapitalize: "none", spellcheck: "false" };
  const input = h("input", { ...rules, type: "password", name: "new-password", autocomplete: "new-password" });
  const shown = h("input", { type: "checkbox", onchange: () => (input.type = shown.checked ? "text" : "password") });
  const hint = t("sign-in.password_hint", { shortest: SHORTEST });
  return { input, fields: [field(t("sign-in.new_password"), input, hint), h("label.row", shown, t("sign-in.show"))] };
}
