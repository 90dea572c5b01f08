// The user's conversations, newest first.

import { api, path } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { action, notice } from "../shell/parts.js";
import { ago, moment, t } from "../shell/words.js";

const A_PAGE = 30;

export function pastConversations(conversation, signal) {
  const [list, below] = [h("ul"), h("div.stack")];
  let shown = [];

  async function load(offset) {
    const { items, total } = await api("GET", "/conversations", { query: { limit: A_PAGE, offset }, signal });
    const others = shown.filter((one) => !items.some((item) => item.id === one.id));
    shown = offset ? [...others, ...items] : [...items, ...others];
    const focused = list.contains(document.activeElement) && document.activeElement.href;
    fill(list, shown.map(entry));
    [...list.querySelectorAll("a")].find((link) => link.href === focused)?.focus();
    const more = h("button.quiet", { onclick: action(() => load(shown.length)) }, t("chat.older"));
    fill(below, !total && h("p.muted", t("chat.no_past")), shown.length < total && more);
  }

  function entry({ id, title, files, updated_at: at }) {
    const name = title || files.find((file) => !file.sample)?.name || t("chat.samples");
    const link = { href: path`#/chat/${id}`, title: name, "aria-current": id === conversation.id && "page" };
    return h("li", h("a", link, h("span", name), h("time", { datetime: at, title: moment(at) }, ago(at))));
  }

  let asOf;
  conversation.watch(() => {
    const now = JSON.stringify([conversation.state.updated_at, conversation.state.files.length]);
    if (now !== asOf) load(0).catch((error) => signal.aborted || fill(below, notice("warn", error.message)));
    asOf = now;
  });
  const start = h("a.button", { href: "#/chat" }, icon("add"), t("chat.new"));
  return h("nav.chat-past", { "aria-label": t("chat.past") }, start, list, below);
}
