// Chat: past conversations beside the one that is open.

import { fill, h, stylesheet } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { dialog, notice, pageHeader } from "../shell/parts.js";
import { t } from "../shell/words.js";
import { composer } from "./composer.js";
import { Conversation } from "./conversation.js";
import { takesDrops } from "../shell/files.js";
import { pastConversations } from "./past.js";
import { transcript } from "./transcript.js";
import { welcome } from "./welcome.js";

await stylesheet(import.meta.resolve("./page.css"));

export default async function page({ main, account, parts, query, signal }) {
  const conversation = new Conversation(parts[0], signal);
  await conversation.open();
  const errors = h("div.chat-errors");

  /** Says whether the work succeeded. Its failure stays in view, above the message box. */
  async function attempt(work) {
    fill(errors);
    try {
      await work();
      return true;
    } catch (error) {
      if (error.name === "AbortError") return false;
      if (error.status === undefined) reportError(error);
      const close = h("button.quiet", { "aria-label": t("shell.close"), onclick: () => fill(errors) }, icon("close"));
      fill(errors, notice("bad", error.message), close);
      return false;
    }
  }

  const acts = {
    attach: (files) => attempt(() => conversation.attach(files)),
    useSamples: () => attempt(() => conversation.attachSamples()),
    propose: (text) => box.propose(text),
    async send(text) {
      box.takeFocus();
      if (!(await attempt(() => conversation.send(text)))) box.propose(text);
    },
  };
  const box = composer(conversation, acts);
  const past = pastConversations(conversation, signal);
  const heading = h("div.chat-heading");
  const scroller = h("div.chat-scroll");
  const start = welcome(conversation, acts);
  const [messages, announcer] = transcript(conversation, account, acts, scroller);
  const bar = h("div.chat-bar", heading, narrowScreenButtons(past));
  const foot = h("div.chat-foot.chat-column", errors, box.element);
  const open = h("div.chat-open", { "data-drop": t("chat.drop_here") }, bar, scroller, foot, announcer);
  fill(scroller, start, messages);
  fill(main, takesDrops(open, acts.attach), past);

  conversation.watch(() => {
    const title = conversation.state.title || t("chat.new");
    if (heading.textContent !== title) fill(heading, pageHeader(title));
    start.hidden = !conversation.isEmpty;
    messages.hidden = conversation.isEmpty;
    // Without a change of page, so that a reload finds the conversation and the message box keeps its text.
    if (conversation.id && !parts[0]) history.replaceState(null, "", `#/chat/${(parts[0] = conversation.id)}`);
  });
  if (query.get("ask")) box.propose(query.get("ask"));
  else box.takeFocus();
}

function narrowScreenButtons(past) {
  const showPast = () => {
    const place = past.parentElement;
    const shown = dialog(t("chat.past"), past);
    shown.addEventListener("close", () => place.append(past));
    shown.addEventListener("click", (event) => event.target.closest("a") && shown.close());
  };
  const named = (key) => ({ "aria-label": t(key), title: t(key) });
  return h(
    "div.chat-narrow",
    h("button.quiet", { ...named("chat.past"), "aria-haspopup": "dialog", onclick: showPast }, icon("steps")),
    h("a.button.quiet", { ...named("chat.new"), href: "#/chat" }, icon("add")),
  );
}
