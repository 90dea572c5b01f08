// A form that sends only the facts that were changed. An emptied one goes as null, which forgets it.

import { Refused } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { action, dialog, field } from "../shell/parts.js";
import { t } from "../shell/words.js";

export function labelled(key, control, hint) {
  if (control.type !== "checkbox") return field(t(`memory.${key}`), control, hint && t(`memory.${hint}`));
  return h("label.memory-check", control, h("span", t(`memory.${key}`), hint && h("small.muted", t(`memory.${hint}`))));
}

export const group = (key, ...fields) => h("fieldset.memory-group", key && h("legend", t(`memory.${key}`)), fields);

/** The server names the fact that it refused. The others were not kept either. */
function notSaved(error) {
  throw error.status === 422 ? new Refused(error.status, t("memory.not_saved", { cause: error.message })) : error;
}

export function factsDialog(title, fields, facts, save) {
  const before = facts();
  const errors = h("div");
  const submit = async () => {
    const differs = ([name, value]) => JSON.stringify(value) !== JSON.stringify(before[name]);
    const changed = Object.entries(facts()).filter(differs);
    const show = changed.length ? await save(Object.fromEntries(changed)).catch(notSaved) : null;
    shown.close();
    show?.();
  };
  const cancel = h("button", { type: "button", onclick: () => shown.close() }, t("shell.cancel"));
  const footer = h("div.stack.memory-footer", errors, h("div.row.end", cancel, h("button.primary", t("memory.save"))));
  const shown = dialog(title, h("form.stack", { onsubmit: action(submit, errors) }, fields, footer), { wide: true });
  shown.querySelector("input").focus();
}
