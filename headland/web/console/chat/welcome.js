// A conversation before its first message: a question for each job, the sample data, and a place for files.

import { h, stylesheet } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { action } from "../shell/parts.js";
import { t } from "../shell/words.js";
import { dropZone } from "../shell/files.js";
import { worded } from "./worded.js";

await stylesheet(import.meta.resolve("./welcome.css"));

const EXAMPLES = [
  { job: "yield_what_if", picture: "yield", onSamples: true },
  { job: "fertilizer_plan", picture: "plan", onSamples: true },
  // What it tells of a field is remembered, and could replace a real one. So it is proposed, and not sent.
  { job: "irrigation", picture: "memory", onSamples: true, toEdit: true },
  { job: "research", picture: "library" },
];

export function welcome(conversation, acts) {
  function example({ job, picture, onSamples, toEdit }) {
    const [question, note] = [t(`chat.example.${job}`), `chat.example.${job}.note`];
    const ask = async () => {
      if (conversation.attaching || conversation.busy) return;
      if (onSamples && !conversation.state.files.length && !(await acts.useSamples())) return;
      (toEdit ? acts.propose : acts.send)(question);
    };
    return h(
      "button.example",
      { onclick: action(ask) },
      h("strong", icon(picture), t(`chat.job.${job}`)),
      h("span", { lang: worded(`chat.example.${job}.lang`, null) }, question),
      h("small.muted", t(note)),
    );
  }

  const lead = h("p.muted");
  const examples = h("div.examples", EXAMPLES.map(example));
  const zone = dropZone({ label: t("chat.drop"), hint: t("chat.drop_hint"), multiple: true, onFiles: acts.attach });
  const useSamples = action(async () => (await acts.useSamples()) && acts.propose(""));
  const offer = h("button", { onclick: useSamples }, t("chat.use_samples"));
  const samples = h("div.row", h("span.muted", t("chat.no_files")), offer);
  conversation.watch(() => {
    const { files } = conversation.state;
    // The examples are about the samples, which must not mix with the user's own data.
    examples.hidden = files.some((file) => !file.sample);
    samples.hidden = files.length > 0;
    lead.textContent = t(examples.hidden ? "chat.welcome.files" : "chat.welcome.lead");
  });
  return h("div.welcome.chat-column", h("header", h("h2", t("chat.welcome")), lead), examples, zone, samples);
}
