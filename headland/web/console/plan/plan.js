// One plan. A turn that makes another draws that one in its place.

import { api, path } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { confirmed, toast } from "../shell/parts.js";
import { t } from "../shell/words.js";
import { calendar } from "./calendar.js";
import { changes } from "./changes.js";
import { Edits } from "./edits.js";
import { fields } from "./fields.js";
import { header, standing } from "./header.js";
import { reasons, reservations } from "./notes.js";
import { nutrients } from "./nutrients.js";
import { planAddress, tabs, told, upload } from "./pieces.js";
import { products } from "./products.js";
import { steering } from "./steering.js";
import { messageBox, Talk } from "./talk.js";
import { norms, verdict } from "./verdict.js";

export async function showPlan({ main, account, parts, query, signal }) {
  const fetched = (id, wanted) => api("GET", path`/plans/${id}`, { query: { ...wanted, language: told() }, signal });
  let plan = await fetched(parts[0], { draft: query.get("draft"), against: query.get("against") });
  let [edits, focusId] = [null, null];
  // What the reader was looking at outlasts a new draft.
  const view = { tab: "fields", field: null };

  const onChange = () => {
    if (talk.busy) focusId ??= document.activeElement.id;
    for (const one of main.querySelectorAll("fieldset.changing")) one.disabled = talk.busy;
    box.ask(talk.asks);
    if (talk.busy || focusId === null) return;
    const needsReading = talk.element.querySelector(".notice");
    ((!needsReading && document.getElementById(focusId)) || talk.element).focus();
    focusId = null;
  };
  const onReply = async (planId, reply) => {
    await open(planId ?? plan.id, planId ? null : { draft: plan.draft });
    if (!reply?.approval_id) return;
    if (reply.approval_id === plan.approval_id && account.role !== "farmer") {
      talk.clear();
      focusId = "to-inbox";
    }
    dispatchEvent(new Event("inbox-changed"));
  };
  const talk = new Talk(plan.conversation, signal, { onChange, onReply });
  const mayLeave = () => !edits.count || confirmed(t("plan.unsaved"), t("plan.unsaved_text"), t("plan.discard"));
  const box = messageBox("wish", async (text) => (await mayLeave()) && talk.say(text));

  const acts = {
    run: async (route, body) => (await mayLeave()) && talk.run(path`/plans/${plan.id}/${route}`, body),
    keep: (body) => talk.run(path`/plans/${plan.id}/edits`, body),
    attach: async (files) => {
      if (!(await mayLeave())) return;
      await api("POST", path`/conversations/${plan.conversation}/files`, { body: upload(files), signal });
      await open(plan.id);
      if (plan.farm_changed) document.getElementById("again")?.focus();
      else toast(t("plan.same_farm"), "warn");
    },
    open: async (id, wanted) => {
      if (!(await mayLeave())) return;
      const focused = document.activeElement.id;
      if (id !== plan.id) talk.clear();
      await open(id, wanted);
      document.getElementById(focused)?.focus();
    },
  };

  async function open(id, wanted) {
    plan = await fetched(id, wanted);
    history.replaceState(null, "", planAddress(id, wanted));
    draw();
  }

  function draw() {
    edits = new Edits(plan, acts.keep, signal);
    const goToField = (id) => {
      details.choose("fields");
      byField.select(id, { focus: true });
    };
    const byField = fields(plan, edits, view);
    const panels = {
      fields: () => byField,
      calendar: () => calendar(plan, goToField),
      nutrients: () => nutrients(plan, goToField),
      products: () => products(plan),
    };
    const details = tabs(t("plan.details"), panels, view.tab, (tab) => (view.tab = tab));
    details.append(edits.element);
    const notes = reservations(plan, acts);
    const figures = h("div.stack", norms(plan), reasons(plan));
    fill(
      main,
      header(plan, acts),
      standing(plan, account, acts),
      verdict(plan, notes),
      h("div.columns", figures, steering(plan, acts, box, talk)),
      changes(plan, acts, goToField),
      details,
      notes,
    );
    onChange();
  }

  const state = await api("GET", path`/conversations/${plan.conversation}`, { signal });
  draw();
  if (plan.latest) await talk.resume(state, plan.id);
}
