// The plan's conversation as far as this page needs it: one turn at a time, with its steps and its reply.

import { answer } from "../chat/answer.js";
import { runningSteps } from "../chat/steps.js";
import { api, path, Refused, stream } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { action, field, notice } from "../shell/parts.js";
import { t } from "../shell/words.js";
import { told } from "./pieces.js";

const LOOK_EVERY_MS = 1000;
const PLAN_JOB = "fertilizer_plan";

export class Talk {
  element = h("div.talk.stack", { id: "talk", tabindex: -1, "aria-live": "polite" });
  busy = false;
  asks = false;

  /** `onChange` is called when a turn starts or ends, and `onReply` awaited with any plan's id and the reply. */
  constructor(conversationId, signal, { onChange, onReply }) {
    Object.assign(this, { conversationId, signal, onChange, onReply });
  }

  /** Takes up a turn that is under way, or else shows the last reply if it asks something or tells of this plan. */
  async resume(state, planId) {
    if (state.busy) return this.#during((steps) => this.#waitForOther(steps));
    const turn = await this.#lastTurn();
    const tellsOfPlan = planId && madePlan(turn) === planId;
    const isOpen = turn?.reply?.job === PLAN_JOB && (!planId || turn.reply.status === "needs_input");
    if (!this.busy && (tellsOfPlan || isOpen)) this.#show(turn);
  }

  say(text) {
    return this.run(path`/conversations/${this.conversationId}/streamed-turns`, { text });
  }

  /** Resolves to the turn, or to nothing if it failed. The failure is shown. */
  run(route, body) {
    return this.#during(async (steps) => {
      const seen = [];
      for await (const line of stream("POST", route, { body, query: { language: told() }, signal: this.signal })) {
        if (line.type === "error") throw new Refused(500, line.error);
        if (line.type === "reply") return line.turn;
        seen.push(line);
        steps.show(seen);
      }
      throw new Refused(0, t("shell.offline"));
    });
  }

  clear() {
    this.asks = false;
    fill(this.element);
  }

  async #during(work) {
    if (this.busy) return null;
    const steps = runningSteps();
    steps.show([]);
    fill(this.element, steps);
    this.busy = true;
    this.onChange();
    try {
      const turn = await work(steps);
      this.#show(turn);
      await this.onReply(madePlan(turn), turn?.reply);
      return turn;
    } catch (error) {
      if (error.name === "AbortError") return null;
      if (error.status === undefined) reportError(error);
      fill(this.element, notice("bad", h("span.lines", error.message)));
      return null;
    } finally {
      this.busy = false;
      this.onChange();
    }
  }

  async #waitForOther(steps) {
    const look = () => api("GET", path`/conversations/${this.conversationId}`, { signal: this.signal });
    for (let state = await look(); state.busy; state = await look()) {
      steps.show(state.running?.steps ?? []);
      await new Promise((done) => setTimeout(done, LOOK_EVERY_MS));
    }
    return this.#lastTurn();
  }

  async #lastTurn() {
    const route = path`/conversations/${this.conversationId}/turns`;
    return (await api("GET", route, { query: { limit: 1 }, signal: this.signal })).items[0];
  }

  #show(turn) {
    this.asks = turn?.reply?.status === "needs_input";
    this.onChange();
    if (!turn?.reply) return fill(this.element, notice("warn", t("plan.no_reply")));
    const choice = ({ label, text }) => h("button", { type: "button", onclick: () => this.say(text) }, label);
    const { choices, status, language, job } = turn.reply;
    // The page draws the norms itself.
    const text = answer({ ...turn, reply: { ...turn.reply, charts: [] } }, this.conversationId);
    const said = turn.text && h("p.muted.lines", t("plan.you_asked", { text: turn.text }));
    const whole = h("div.reply-text.stack", { tabindex: 0, role: "group", "aria-label": t("plan.reply") }, said, text);
    if (madePlan(turn) && !this.asks) return fill(this.element, h("details", h("summary", t("plan.reply")), whole));
    const tone = status === "failed" ? "bad" : status === "declined" || this.asks ? "warn" : "info";
    const options = choices.length > 0 && h("div.row", { lang: language }, choices.map(choice));
    const elsewhere = job !== PLAN_JOB && status !== "failed" && h("strong", t("plan.not_about_plan"));
    return fill(this.element, notice(tone, h("div.stack", elsewhere, whole, options)));
  }
}

function madePlan(turn) {
  return turn?.reply?.records.findLast((record) => record.kind === PLAN_JOB)?.id;
}

/** A box for the user's own words. They stay in it unless `send` resolves to a turn. `ask(bool)` relabels it. */
export function messageBox(kind, send) {
  const onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    form.requestSubmit(button);
  };
  const box = h("textarea", { id: "message", rows: 2, maxlength: 8000, required: true, onkeydown });
  const [label, button] = [h("span"), h("button", { id: "send" })];
  const onsubmit = action(async () => box.value.trim() && (await send(box.value)) && form.reset());
  const form = h("form.message", { onsubmit }, field(label, box), button);
  form.ask = (asks) => {
    const key = asks ? "answer" : kind;
    fill(label, t(`plan.${key}.label`));
    fill(button, t(`plan.${key}.send`));
    box.placeholder = t(`plan.${key}.example`);
  };
  form.ask(false);
  return form;
}
