// One request: why it waits, its draft and evidence, and the decision.

import { api, path } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { badge, card, notice, pageHeader } from "../shell/parts.js";
import { ago, moment, t } from "../shell/words.js";
import { askWithNote, editor } from "./deciding.js";
import { evidence, planLink } from "./evidence.js";
import { entries } from "./log.js";
import { edgeCases, notes, regionCounts, samples, totals } from "./review.js";
import { english, findings, forWhom, languageName, reasonOf, subjectOf, worded } from "./telling.js";

// The reason's own sentence says all that these findings do.
const SAID_BY_THE_REASON = ["campaign", "user_request", "acceptance"];

export async function showRequest(main, id, signal, told = null) {
  const load = () => api("GET", path`/approvals/${id}`, { signal });
  const request = await load();
  const history = h("div.inbox-history");
  const showHistory = ({ decisions }) =>
    fill(history, decisions.length > 0 && card(t("inbox.attempts"), entries(decisions, { linked: false })));

  async function send(action, text, note) {
    try {
      return await api("POST", path`/approvals/${id}/decisions`, { body: { action, text, note } });
    } catch (error) {
      // An edit keeps its words on the screen, under the refusal that says who was first.
      if (error.status !== 409 || text || (await load()).status === "pending") throw error;
      return { outcome: "already_decided", findings: [] };
    }
  }

  async function showAgain(outcome) {
    await showRequest(main, id, signal, outcomeNotice(outcome));
    main.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  function ask(verb) {
    const kind = request.alone ? "review" : request.recipient ? "advisory" : "reply";
    const effect = t(`inbox.${verb}.${kind}`, request.review?.totals);
    askWithNote(verb, t(`inbox.${verb}.title`), h("p", effect), async (note) => {
      const outcome = await send(verb, "", note);
      return () => showAgain(outcome);
    });
  }

  async function sendEdit(text, note, errors) {
    const outcome = await send("edit", text, note);
    if (outcome.outcome === "decided") return showAgain(outcome);
    fill(errors, outcomeNotice(outcome)).focus();
    showHistory(await load());
  }

  function setEditing(editing) {
    [form.hidden, text.hidden, bar.hidden] = [!editing, editing, editing];
    (editing ? form.querySelector("textarea") : bar.querySelector(".edit")).focus();
  }

  const button = (verb, look, onclick) =>
    request.actions.includes(verb) && h("button", { class: look, onclick }, t(`inbox.${verb}`));
  const bar = h(
    "div.inbox-bar",
    { hidden: !request.actions.length },
    button("reject", "danger", () => ask("reject")),
    button("edit", "edit", () => setEditing(true)),
    button("approve", "primary", () => ask("approve")),
  );
  const text = h("p.lines.inbox-draft", { lang: request.language }, request.text || t("inbox.no_draft"));
  const form = editor(request, sendEdit, () => setEditing(false));
  const lead = `${forWhom(request)} · ${ago(request.created_at)}`;
  showHistory(request);
  fill(
    main,
    pageHeader(reasonOf(request), { lead, back: { href: "#/inbox", label: t("shell.inbox") } }),
    request.status === "pending" ? why(request) : decided(request),
    told,
    request.status === "edited" && edit(request),
    request.review ? review(request) : [question(request), draft(request, text, form), evidence(request)],
    history,
    bar,
  );
}

function outcomeNotice({ outcome, findings: found, remark, answer }) {
  if (outcome !== "decided") {
    return notice("bad", h("p", t(`inbox.outcome.${outcome}`)), found.length > 0 && findings(found));
  }
  return [
    remark && notice("warn", t("inbox.outcome.note_withheld"), " ", english(remark)),
    h("details.card", h("summary", t("inbox.released")), h("p.lines", { lang: "" }, answer)),
  ];
}

function why(request) {
  const shown = request.findings.filter((one) => !SAID_BY_THE_REASON.includes(one.code));
  const tone = request.actions.includes("approve") ? "warn" : "bad";
  return notice(tone, h("p", worded("inbox.why", request.reason, "")), shown.length > 0 && findings(shown));
}

function decided({ status, decided_by: name, decided_at: at, campaign }) {
  const onwards = campaign && h("a", { href: path`#/campaigns/${campaign}` }, t("inbox.open_campaign"));
  return notice(
    status === "rejected" ? "info" : "good",
    h("p", t(`inbox.status.${status}`, { name, when: moment(at) })),
    h("p.row.inbox-onwards", onwards, h("a", { href: "#/inbox" }, t("inbox.back_to_waiting"))),
  );
}

function question(request) {
  if (request.recipient) {
    const { crop, area_ha: area, language } = request.recipient;
    return card(
      t("inbox.plot"),
      h("p", english(crop.replaceAll("_", " ")), area && ` · ${t("inbox.hectares", { area })}`),
      language !== request.language && h("p", t("inbox.other_language", { language: languageName(language) })),
      h("p", h("a", { href: path`#/campaigns/${request.campaign}` }, subjectOf(request))),
    );
  }
  const understood = !request.question.includes(request.understood_as) && request.understood_as;
  return card(
    t("inbox.question"),
    h("p.lines", { lang: request.language }, request.question),
    understood && h("p.muted", t("inbox.understood_as", { question: understood })),
  );
}

function edit({ decisions, language }) {
  const counted = decisions.find((one) => one.counted);
  return counted && card(t("inbox.log.text"), h("p.lines.inbox-draft", { lang: language }, counted.text));
}

function draft(request, text, form) {
  const failed = request.findings.some((one) => one.about !== "review");
  const withheld = ["edited", "rejected"].includes(request.status);
  const title = t(withheld ? "inbox.withheld_draft" : failed ? "inbox.failed_draft" : "inbox.draft");
  const heading = h("div.row.spread", h("h2", title), badge(languageName(request.language)));
  const gloss =
    request.in_english && h("div", h("h3", t("inbox.in_english")), h("p.lines.muted", english(request.in_english)));
  return card(null, heading, text, form, gloss, planLink(request));
}

function review({ review: parts, campaign }) {
  const link = h("a.button", { href: path`#/campaigns/${campaign}` }, icon("campaigns"), t("inbox.all_rows"));
  const head = card(null, h("div.row.spread", h("h2", campaign), link), totals(parts));
  return [head, notes(parts), regionCounts(parts), samples(parts), edgeCases(parts)];
}
