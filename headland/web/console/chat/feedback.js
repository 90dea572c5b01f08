// Thumbs up or down. The thumb is stored at once, and a comment may follow.

import { api, path } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { action, field } from "../shell/parts.js";
import { t } from "../shell/words.js";

/** Returns the thumbs, and the place where the comment is asked for. */
export function feedback(turn, conversationId) {
  let given = turn.feedback;
  const below = h("div.comment");
  const thanks = h("small.muted", { role: "status" });

  async function put(helpful, comment) {
    const route = path`/conversations/${conversationId}/turns/${turn.id}/feedback`;
    given = await api("PUT", route, { body: { helpful, comment } });
    showGiven();
  }

  function askForComment(thumb) {
    const value = below.querySelector("input")?.value ?? given.comment;
    const input = h("input", { type: "text", maxlength: 2000, value });
    const close = () => {
      fill(below);
      thumb.focus();
    };
    const onsubmit = action(async () => {
      await put(given.helpful, input.value);
      fill(thanks, t("chat.feedback.thanks"));
      close();
    });
    const label = t(given.helpful ? "chat.feedback.ask_up" : "chat.feedback.ask_down");
    const closer = h("button.quiet", { type: "button", onclick: close }, t("shell.close"));
    fill(below, h("form", { onsubmit }, field(label, input), h("button", t("chat.feedback.save")), closer));
    fill(thanks, t("chat.feedback.stored"));
    below.scrollIntoView({ block: "nearest" });
  }

  const thumbs = ["up", "down"].map((way) => {
    const onclick = action(async () => {
      await put(way === "up", given?.comment ?? "");
      askForComment(thumb);
    });
    const label = t(`chat.feedback.${way}`);
    const thumb = h("button.quiet.thumb", { "aria-label": label, title: label, onclick }, icon(way));
    return thumb;
  });

  function showGiven() {
    thumbs[0].ariaPressed = String(given?.helpful === true);
    thumbs[1].ariaPressed = String(given?.helpful === false);
  }

  showGiven();
  return [[thumbs, thanks], below];
}
