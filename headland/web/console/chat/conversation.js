// One conversation as the server holds it. Whoever watches is called after each change.

import { api, path, Refused, stream } from "../shell/api.js";
import { poll } from "../shell/parts.js";
import { t } from "../shell/words.js";

const TURNS_A_PAGE = 20;
const LOOK_EVERY_MS = { busy: 1000, waiting: 3000, idle: 30000 };

export class Conversation {
  state = { title: "", files: [], busy: false, running: null, waiting: [] };
  /** Oldest first. */
  turns = [];
  total = 0;
  attaching = 0;
  #sending = null;
  #watchers = [];
  #signal;
  #starting;
  #looks = 0;
  #lookedAt = 0;
  #turnsAsOf;

  /** Without an id, it is started on the server by its first message or file. */
  constructor(id, signal) {
    this.id = id;
    this.#signal = signal;
  }

  get isEmpty() {
    return !this.turns.length && !this.running;
  }

  /** The message that has no reply yet, with its steps, whether this page or another sent it. */
  get running() {
    const [elsewhere, last] = [this.state.running, this.turns.at(-1)];
    const endedSince = elsewhere?.steps.length && last?.reply && last.text === elsewhere.text;
    return this.#sending ?? (endedSince ? null : elsewhere);
  }

  get busy() {
    return Boolean(this.#sending) || this.state.busy;
  }

  watch(watcher) {
    this.#watchers.push(watcher);
    watcher();
  }

  async open() {
    if (this.id) await this.#look();
    poll(() => this.#lookIfDue(), LOOK_EVERY_MS.busy, this.#signal);
  }

  /** Throws if the message got no reply and none is on its way. */
  async send(text) {
    if (this.#sending) throw new Refused(409, t("chat.busy"));
    this.#sending = { text, steps: [] };
    this.#looks += 1;
    this.#changed();
    const before = this.total;
    try {
      await this.#start();
      await this.#follow(text);
    } catch (error) {
      if (error.name === "AbortError") throw error;
      // A turn goes on at the server when its stream breaks.
      if (this.id) await this.#look().catch(() => {});
      const arrived = this.state.running?.text === text || (this.total > before && this.turns.at(-1).text === text);
      if (!arrived || error.status === 409) throw error.status === undefined ? offline() : error;
    } finally {
      this.#sending = null;
      this.#changed();
    }
    // The reply is shown already. If this fails, the next look makes up for it.
    await this.#look().catch(() => {});
  }

  attach(files) {
    const body = new FormData();
    for (const file of files) body.append("files", file);
    return this.#addFiles("/files", body);
  }

  attachSamples() {
    return this.#addFiles("/samples");
  }

  async showEarlier() {
    const { items } = await this.#call("GET", "/turns", { query: { limit: TURNS_A_PAGE, offset: this.turns.length } });
    this.turns = [...without(items.reverse(), this.turns), ...this.turns];
    this.#changed();
  }

  async #follow(text) {
    const route = path`/conversations/${this.id}/streamed-turns`;
    for await (const line of stream("POST", route, { body: { text }, signal: this.#signal })) {
      if (line.type === "error") throw new Refused(500, line.error);
      if (line.type === "reply") {
        this.total += this.turns.some((turn) => turn.id === line.turn.id) ? 0 : 1;
        this.turns = [...without(this.turns, [line.turn]), line.turn];
        return;
      }
      this.#sending.steps.push(line);
      this.#changed();
    }
    throw offline();
  }

  async #addFiles(route, body) {
    this.attaching += 1;
    this.#changed();
    try {
      await this.#start();
      this.state.files = (await this.#call("POST", route, { body })).files;
    } finally {
      this.attaching -= 1;
      this.#changed();
    }
  }

  async #start() {
    if (this.id) return;
    this.#starting ??= api("POST", "/conversations", { signal: this.#signal }).finally(() => (this.#starting = null));
    this.id = (await this.#starting).id;
    this.#changed();
  }

  async #lookIfDue() {
    const pace = this.state.busy ? "busy" : this.state.waiting.length ? "waiting" : "idle";
    if (this.id && !this.#sending && Date.now() - this.#lookedAt >= LOOK_EVERY_MS[pace] - 100) await this.#look();
  }

  /** The turns are large, so they are read again only when the state says that they changed. */
  async #look() {
    const look = (this.#looks += 1);
    this.#lookedAt = Date.now();
    const state = await this.#call("GET", "");
    const asOf = JSON.stringify([state.updated_at, state.busy, state.waiting]);
    const page = asOf !== this.#turnsAsOf && (await this.#call("GET", "/turns", { query: { limit: TURNS_A_PAGE } }));
    if (look !== this.#looks) return;
    if (page) {
      const older = without(this.turns, page.items);
      // With no turn in common, there may be a gap between the two.
      this.turns = [...(older.length < this.turns.length ? older : []), ...page.items.reverse()];
      this.total = page.total;
    }
    const waitsChanged = this.#turnsAsOf && state.waiting.length !== this.state.waiting.length;
    if (waitsChanged) dispatchEvent(new Event("inbox-changed"));
    [this.state, this.#turnsAsOf] = [state, asOf];
    this.#changed();
  }

  #call(method, route, options) {
    return api(method, path`/conversations/${this.id}` + route, { ...options, signal: this.#signal });
  }

  #changed() {
    if (!this.#signal.aborted) for (const watcher of this.#watchers) watcher();
  }
}

function without(turns, others) {
  return turns.filter((turn) => !others.some((other) => other.id === turn.id));
}

function offline() {
  return new Refused(0, t("shell.offline"));
}
