// Why there are no figures, and the same question for the chat, where an officer can be asked.

import { path } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { notice } from "../shell/parts.js";
import { hasWords, language, t } from "../shell/words.js";

/** In full, and with no thousands sign that a reader of the message could take for a decimal one. */
const typed = (value) =>
  typeof value === "number" ? value.toLocaleString(language, { useGrouping: false, maximumFractionDigits: 12 }) : value;

export function unanswered({ objections, notes }, trial, question, slots = {}) {
  const objection = (code) => t(hasWords(`yield.held.${code}`) ? `yield.held.${code}` : "yield.held", { code });
  const reasons = [...objections.map(objection), ...notes.map((note) => note.text)];
  const filled = Object.fromEntries(Object.entries(slots).map(([slot, value]) => [slot, typed(value)]));
  const ask = t(`yield.ask.${question}`, { subject: trial.crop || trial.response, factor: trial.factor, ...filled });
  const href = path`#/chat/${trial.conversation}?ask=${ask}`;
  const toChat = h("a.button", { href }, icon("chat"), t("yield.ask_in_chat"));
  return notice("warn", h("div.stack", reasons.map((text) => h("p", text)), h("div", toChat)));
}
