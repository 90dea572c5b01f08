// A new plan, from the farm's files or the sample farm, with the questions that they raise.

import { dropZone } from "../shell/files.js";
import { api, path } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { action, badge, card, notice } from "../shell/parts.js";
import { t } from "../shell/words.js";
import { planAddress, upload } from "./pieces.js";
import { messageBox, Talk } from "./talk.js";

const FARM_KINDS = ["farm", "parcels", "soil_analyses", "inventory", "applied_fertilizer", "fertilizer_plan"];

export async function start(conversationId, signal) {
  const state = conversationId && (await api("GET", path`/conversations/${conversationId}`, { signal }));
  const [listed, errors] = [h("ul.files", { "aria-label": t("plan.files") }), h("div")];
  let hasFiles = false;
  const onChange = () => {
    controls.disabled = answering.disabled = talk.busy;
    [sample.hidden, make.hidden, answering.hidden] = [hasFiles, !hasFiles, !talk.element.hasChildNodes()];
    box.ask(talk.asks);
  };
  const onReply = (planId) => (planId ? location.replace(planAddress(planId)) : talk.element.focus());
  const talk = new Talk(conversationId, signal, { onChange, onReply });
  const showFiles = (files) => {
    const shown = files.filter((file) => !file.sample || FARM_KINDS.includes(file.kind));
    hasFiles = shown.length > 0;
    fill(listed, shown.map(fileLine));
    onChange();
  };
  const attach = async (route, body) => {
    talk.conversationId ??= (await api("POST", "/conversations", { signal })).id;
    const { id, files } = await api("POST", path`/conversations/${talk.conversationId}/${route}`, { body, signal });
    history.replaceState(null, "", path`#/plan?conversation=${id}`);
    showFiles(files);
  };
  const onFiles = (files) => {
    fill(errors);
    return attach("files", upload(files)).catch((error) => fill(errors, notice("bad", error.message)));
  };
  const solve = () => talk.run(path`/conversations/${talk.conversationId}/plans`);
  const make = h("button.primary", { onclick: action(solve, errors) }, t("plan.make"));
  const sample = h("button", { onclick: action(() => attach("samples").then(solve), errors) }, t("plan.sample"));
  const drop = dropZone({ label: t("plan.drop"), hint: t("plan.drop_hint"), multiple: true, onFiles });
  const controls = h("fieldset.stack", drop, errors, listed, h("div.row", make, sample));
  const box = messageBox("answer", (text) => talk.say(text));
  const answering = h("fieldset", box);
  showFiles(state?.files ?? []);
  if (state) talk.resume(state).catch((error) => fill(errors, notice("bad", error.message)));
  return card(t("plan.new"), controls, talk.element, answering);
}

function fileLine({ name, kind, sample }) {
  const mark = FARM_KINDS.includes(kind) ? badge(t(`chat.kind.${kind}`)) : badge(t("plan.not_a_farm_file"), "warn");
  return h("li.row", icon("file"), h("span", name), mark, sample && badge(t("plan.synthetic"), "warn"));
}
