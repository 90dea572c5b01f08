// What the user can do with one click after the last reply.

import { path } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { action } from "../shell/parts.js";
import { moment, t } from "../shell/words.js";

const JOBS_ON_FILES = ["yield_what_if", "fertilizer_plan"];

/** `files` is "none", "new" if some came after this reply, or "seen". */
export function nextMoves({ text, reply }, files, acts) {
  const button = (label, said, lang) => h("button.choice", { lang, onclick: () => acts.send(said) }, label);
  if (!reply || reply.status === "failed") return h("div.row", button(t("chat.send_again"), text));
  const asksBack = reply.status === "needs_input";
  const onSamples = action(async () => (await acts.useSamples()) && acts.send(text));
  const mayLackFiles = asksBack && files === "none" && JOBS_ON_FILES.includes(reply.job);
  const moves = [
    ...reply.choices.map((choice) => button(choice.label, choice.text, reply.language)),
    mayLackFiles && h("button.choice", { onclick: onSamples }, t("chat.use_samples")),
    asksBack && files === "new" && button(t("chat.ask_with_files"), text),
  ];
  return moves.some(Boolean) && h("div.row", { role: "group", "aria-label": t("chat.choices") }, moves);
}

export function waitingRequest({ id, reason, created_at: since, may_decide: mayDecide }) {
  const isPlan = reason === "acceptance";
  const decide = h("a.button.primary", { href: path`#/inbox/${id}` }, t(isPlan ? "chat.accept" : "chat.decide"));
  const words = h(
    "div",
    h("strong", t(isPlan ? "chat.waiting.acceptance" : "chat.waiting")),
    h("p", t("chat.waiting.since", { id, time: moment(since) })),
  );
  return h("div.waiting", h("span.pulse"), words, mayDecide && decide);
}
