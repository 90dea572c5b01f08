// The message box, with the conversation's files above it.

import { fill, h, stylesheet } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { badge, loading } from "../shell/parts.js";
import { t } from "../shell/words.js";
import { filePicker } from "../shell/files.js";
import { fileKind } from "./sources.js";

await stylesheet(import.meta.resolve("./composer.css"));

// Safari ends a composition before its Enter arrives, and marks that key with this code alone.
const COMPOSING = 229;

export function composer(conversation, acts) {
  const mustWait = () => conversation.busy || conversation.attaching > 0;
  const changed = () => {
    send.ariaDisabled = String(mustWait() || !input.value.trim());
    // The hidden copy gives the box its height.
    growing.dataset.copy = input.value;
  };
  const setText = (text) => {
    input.value = text;
    changed();
  };
  const onsubmit = (event) => {
    event.preventDefault();
    const text = input.value.trim();
    if (!text || mustWait()) return;
    setText("");
    acts.send(text);
  };
  const onkeydown = (event) => {
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing && event.keyCode !== COMPOSING) onsubmit(event);
  };
  const onpaste = (event) => {
    // A spreadsheet copies its cells as a picture too, and then the text is what was meant.
    if (!event.clipboardData.files.length || event.clipboardData.types.includes("text/plain")) return;
    event.preventDefault();
    acts.attach([...event.clipboardData.files]);
  };
  const input = h("textarea", {
    "aria-label": t("chat.message"),
    "aria-describedby": "chat-keys",
    placeholder: t("chat.placeholder"),
    rows: 1,
    enterkeyhint: "send",
    oninput: changed,
    onkeydown,
    onpaste,
  });
  const growing = h("div.growing", input);
  const send = h("button.primary", { "aria-label": t("chat.send"), title: t("chat.send") }, icon("send"));
  const picker = filePicker(true, acts.attach);
  picker.ariaLabel = t("chat.attach");
  const attach = h("label.button.quiet", { title: t("chat.attach") }, icon("upload"), picker);
  const files = h("div.attached", { role: "status" });
  const keys = h("small.muted", { id: "chat-keys" }, t("chat.keys"));

  let filesShown;
  conversation.watch(() => {
    changed();
    const now = JSON.stringify([conversation.state.files, conversation.attaching]);
    if (now === filesShown) return;
    fill(files, chips(conversation.state.files), conversation.attaching > 0 && loading(t("chat.reading")));
    filesShown = now;
  });
  return {
    element: h("form.composer", { onsubmit }, files, h("div.composer-box", attach, growing, send), keys),
    /** Not on a touch screen, where its keyboard would cover the answer. */
    takeFocus: () => matchMedia("(pointer: fine)").matches && input.focus(),
    /** Puts a text in the box, before whatever the user has typed there. */
    propose(text) {
      if (!input.value.includes(text)) setText([text, input.value].filter(Boolean).join("\n"));
      input.focus();
    },
  };
}

function chips(files) {
  const kind = (file) => h("small.muted", fileKind(file.kind));
  const chip = (name, title, more) => h("span.file-chip", { title }, icon("file"), h("span", name), more);
  const samples = files.filter((file) => file.sample).map((file) => file.name);
  return [
    files.filter((file) => !file.sample).map((file) => chip(file.name, file.name, kind(file))),
    samples.length > 0 && chip(t("chat.samples"), samples.join("\n"), badge(t("chat.synthetic"), "warn")),
  ];
}
