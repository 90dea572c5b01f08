// The turns of a conversation, and below them what happens now: steps, choices, or a wait for an officer.

import { fill, h, stylesheet } from "../shell/dom.js";
import { action } from "../shell/parts.js";
import { t } from "../shell/words.js";
import { nextMoves, waitingRequest } from "./next-moves.js";
import { runningSteps } from "./steps.js";
import { shownTurn, userMessage } from "./turn.js";

await stylesheet(import.meta.resolve("./transcript.css"));

const NEAR_THE_END_PX = 160;

export function transcript(conversation, account, acts, scroller) {
  const showEarlier = async () => {
    const wasFirst = list.firstElementChild;
    await conversation.showEarlier();
    wasFirst.scrollIntoView({ block: "center" });
  };
  const earlier = h("button.quiet", { onclick: action(showEarlier) }, t("chat.earlier"));
  const [list, next, waits, running] = ["div.turns", "div.next", "div.stack", "div.turn"].map((tag) => h(tag));
  const announcer = h("div.unseen.announcer", { "aria-live": "polite" });
  const [showNext, showWaits, showRunning] = [next, waits, running].map(whenChanged);
  let elements = null;
  let steps, filesAtLastReply;

  /** A turn keeps its element, so that a chart, a selection or a comment under way outlasts each change. */
  function showTurns(turns) {
    const before = elements ?? new Map();
    const key = (turn) => `${turn.id} ${Boolean(turn.reply)}`;
    const shown = (turn) => before.get(key(turn)) ?? shownTurn(turn, conversation.id, account);
    elements = new Map(turns.map((turn) => [key(turn), shown(turn)]));
    for (const [name, element] of before) if (!elements.has(name)) element.remove();
    [...elements.values()].forEach((element, place) => {
      if (list.children[place] !== element) list.insertBefore(element, list.children[place] ?? null);
    });
    return turns.slice(turns.findLastIndex((turn) => before.has(key(turn))) + 1);
  }

  conversation.watch(() => {
    const { state, busy, running: now } = conversation;
    const [isFirst, wasRunning] = [!elements, running.hasChildNodes()];
    const atEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_THE_END_PX;
    const last = conversation.turns.at(-1);
    // The turn that runs is stored before it has a reply.
    const isUnderWay = last && !last.reply && (now ? now.text === last.text : busy);
    const turns = conversation.turns.slice(0, isUnderWay ? -1 : undefined);
    const added = showTurns(turns);
    const asked = !busy && turns.findLast((turn) => turn.kind === "message");
    const text = now?.text ?? (isUnderWay ? last.text : null);

    earlier.hidden = conversation.turns.length >= conversation.total;
    const attached = JSON.stringify(state.files);
    if (added.length) filesAtLastReply = attached;
    const files = !state.files.length ? "none" : attached === filesAtLastReply ? "seen" : "new";
    showNext(asked && [asked.id, Boolean(asked.reply), files], () => nextMoves(asked, files, acts));
    const waitsBefore = waits.children.length;
    showWaits(state.waiting.length && state.waiting, () => state.waiting.map(waitingRequest));
    showRunning(text, () => [userMessage(text, ""), (steps = runningSteps())]);
    if (text) steps.show(now?.steps ?? []);

    const replies = added.filter((turn) => turn.reply);
    const spoken = ({ reply }) => h("p", { lang: reply.language }, reply.answer);
    if (!isFirst && replies.length) fill(announcer, replies.map(spoken));
    else if (text && !wasRunning) fill(announcer, t("chat.working"));
    const scroll = () => {
      const toEnd = () => (scroller.scrollTop = scroller.scrollHeight);
      if (text && (atEnd || !wasRunning)) toEnd();
      // To its start, since an answer may be longer than the screen.
      else if (added.length && (atEnd || isFirst)) list.lastElementChild.scrollIntoView({ block: "start" });
      else if (atEnd && waits.children.length > waitsBefore) toEnd();
    };
    if (isFirst) requestAnimationFrame(scroll);
    else scroll();
  });
  // Apart, since a live region must be in the page before its text changes.
  return [h("div.transcript.chat-column", earlier, list, next, waits, running), announcer];
}

/** Fills an element anew only when what it shows has changed, so that focus stays where it is. */
function whenChanged(element) {
  let shown;
  return (about, content) => {
    if (JSON.stringify(about) !== shown) fill(element, about ? content() : null);
    shown = JSON.stringify(about);
  };
}
