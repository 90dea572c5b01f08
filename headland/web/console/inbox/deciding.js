// The forms with which a person approves, edits or rejects.

import { h } from "../shell/dom.js";
import { action, dialog, field } from "../shell/parts.js";
import { t } from "../shell/words.js";

const LONGEST_NOTE = 2000;

/** `send(note)` makes the decision, and returns what to do once the panel has closed. */
export function askWithNote(verb, title, told, send) {
  const [note, errors] = [noteBox(), h("div.inbox-errors")];
  const onsubmit = action(async () => {
    const then = await send(note.value).finally(() => dispatchEvent(new Event("inbox-changed")));
    shown.close();
    await then();
  }, errors);
  const buttons = h(
    "div.row.end",
    h("button", { type: "button", onclick: () => shown.close() }, t("shell.cancel")),
    h("button", { class: verb === "reject" ? "danger" : "primary" }, t(`inbox.${verb}`)),
  );
  const shown = dialog(title, h("form.stack", { onsubmit }, told, noteField(note), errors, buttons));
}

/** It stays as it is after `send(text, note, errors)`, so a refused edit loses no word. */
export function editor(request, send, cancel) {
  const text = h("textarea", { rows: 12, required: true, lang: request.language, value: request.text });
  const [note, errors] = [noteBox(), h("div.inbox-errors", { tabindex: -1 })];
  const onsubmit = action(
    () => send(text.value, note.value, errors).finally(() => dispatchEvent(new Event("inbox-changed"))),
    errors,
  );
  return h(
    "form.stack",
    { onsubmit, hidden: true },
    field(t("inbox.your_reply"), text, t("inbox.your_reply.hint")),
    noteField(note),
    errors,
    h(
      "div.row.end",
      h("button", { type: "button", onclick: cancel }, t("shell.cancel")),
      h("button.primary", t("inbox.send_edit")),
    ),
  );
}

function noteBox() {
  return h("textarea", { rows: 2, maxlength: LONGEST_NOTE });
}

function noteField(box) {
  return field(t("inbox.note"), box, t("inbox.note.hint"));
}
