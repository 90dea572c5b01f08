// Sends that may or may not have gone out. A person says what became of them, knowing each choice's risk.

import { paged } from "../shell/paged.js";
import { english } from "../inbox/telling.js";
import { api } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { action, card, dialog, toast } from "../shell/parts.js";
import { t } from "../shell/words.js";

const PAGE = 20;
const SETTLEMENTS = ["sent", "resend", "failed"];

/** Without a campaign, all that are in doubt. The element's `show()` loads them again. */
export async function doubts(campaign, changed, signal) {
  const element = card(t("campaigns.doubts"), h("p", t("campaigns.doubts.text")));

  function draw({ items, total }) {
    element.hidden = !total;
    const boxes = items.map(({ id }) => h("input", { type: "checkbox", value: id }));
    const chosen = () => boxes.filter((box) => box.checked).map((box) => box.value);
    const toggleAll = () => boxes.forEach((box) => (box.checked = all.checked));
    const all = h("input", { type: "checkbox", onchange: toggleAll });
    const onclick = () => settle(chosen(), () => Promise.all([list.show(), changed()]));
    const button = h("button.primary", { disabled: true, onclick }, t("campaigns.settle"));
    const onchange = () => {
      button.disabled = !chosen().length;
      all.checked = chosen().length === boxes.length;
    };
    return h(
      "div.stack",
      { onchange },
      items.length > 1 && h("label.campaigns-choice.muted", all, t("inbox.choose_all")),
      h("ul.campaigns-doubts", items.map((one, index) => doubt(one, boxes[index], !campaign))),
      h("div.row", button),
    );
  }

  const load = (page) => api("GET", "/outbox/doubts", { query: { campaign, ...page }, signal });
  const list = await paged(PAGE, load, draw);
  element.append(list);
  element.show = list.show;
  return element;
}

function doubt(one, box, namesCampaign) {
  const about = [
    namesCampaign && one.campaign,
    one.row_number && t("inbox.review.row", { row: String(one.row_number) }),
    t(`inbox.channel.${one.channel}`),
    one.provider_id ?? one.id,
  ];
  const label = h("span", h("strong", one.phone), h("small", about.filter(Boolean).join(" · ")), english(one.reason));
  const text = h("p.review-message", { lang: "" }, one.sent_text);
  return h(
    "li",
    h("label.campaigns-choice", box, label),
    one.sent_text && h("details", h("summary", t("campaigns.doubts.message")), text),
  );
}

function settle(ids, changed) {
  const errors = h("div.may-be-empty");
  const choice = (value) =>
    h(
      "label.campaigns-choice",
      h("input", { type: "radio", name: "settlement", value, required: true }),
      h("span", h("strong", t(`campaigns.settle.${value}`)), h("small", t(`campaigns.settle.${value}.risk`))),
    );
  const onsubmit = action(async ({ target }) => {
    const body = { message_ids: ids, settlement: new FormData(target).get("settlement") };
    const { settled } = await api("POST", "/outbox/settlements", { body }).finally(changed);
    shown.close();
    toast(t("campaigns.settled", { count: settled }));
  }, errors);
  const cancel = h("button", { type: "button", onclick: () => shown.close() }, t("shell.cancel"));
  const buttons = h("div.row.end", cancel, h("button.primary", t("campaigns.settle.confirm")));
  const form = h("form.stack", { onsubmit }, SETTLEMENTS.map(choice), errors, buttons);
  const shown = dialog(t("campaigns.settle.title", { count: ids.length }), form);
}
