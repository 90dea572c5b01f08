// A new campaign: its files, their problems, and then the start.

import { api, path } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { action, card, field, loading, pageHeader } from "../shell/parts.js";
import { t } from "../shell/words.js";
import { noWorker } from "./labels.js";
import { problems } from "./problems.js";

export async function showForm(main, signal) {
  const server = await api("GET", "/campaigns", { query: { limit: 1 }, signal });
  const [errors, result] = [h("div.may-be-empty"), h("div.stack.may-be-empty", { tabindex: -1 })];
  const name = h("input", { required: true, maxlength: 80, value: `irrigation-${server.today}`, autocomplete: "off" });
  const files = fileFields(server.weather_service);
  const sample = h("input", { type: "checkbox", name: "sample" });
  let changes = 0;

  function oninput() {
    changes += 1;
    files.disabled = files.hidden = sample.checked;
    fill(result);
  }

  async function check() {
    const [body, before] = [filledIn(form), changes];
    fill(result, loading(t("campaigns.checking")));
    const found = await api("POST", "/campaigns/checks", { body, signal }).finally(() => fill(result));
    // Only files that were checked can be started.
    if (changes === before) fill(result, problems(found), found.usable > 0 && starter(body, found.usable)).focus();
  }

  function starter(body, count) {
    const refusal = h("div.may-be-empty");
    const onsubmit = action(async () => {
      body.set("name", name.value.trim());
      location.hash = path`#/campaigns/${(await api("POST", "/campaigns", { body, signal })).name}`;
    }, refusal);
    return h(
      "form.card",
      { onsubmit },
      h("h2", t("campaigns.step.start")),
      field(t("campaigns.name"), name, t("campaigns.start.hint")),
      !server.worker_running && noWorker(),
      refusal,
      h("div.row", h("button.primary", t("campaigns.start", { count }))),
    );
  }

  const form = h(
    "form.stack",
    { onsubmit: action(check, errors), oninput },
    h("label.campaigns-choice", sample, h("span", t("campaigns.sample"), h("small", t("campaigns.sample.hint")))),
    files,
    field(t("campaigns.date"), h("input", { type: "date", name: "date", required: true, value: server.today })),
    errors,
    h("div.row", h("button.primary", t("campaigns.check"))),
  );
  const header = pageHeader(t("campaigns.new"), { back: { href: "#/campaigns", label: t("shell.campaigns") } });
  fill(main, h("div.stack.campaigns-form", header, card(t("campaigns.step.files"), form), result));
}

function fileFields(service) {
  const sheet = field(t("campaigns.sheet"), h("input", { name: "sheet", maxlength: 100 }), t("campaigns.sheet.hint"));
  const onchange = ({ target }) => {
    sheet.hidden = !/\.(xls[xmb]?|ods)$/i.test(target.value);
    sheet.control.value = "";
  };
  const file = (name, hint, more) => field(t(`campaigns.${name}`), h("input", { type: "file", name, ...more }), hint);
  const weatherHint = service ? t("campaigns.weather.service", { service }) : t("campaigns.weather.hint");
  sheet.hidden = true;
  return h(
    "fieldset.stack",
    file("roster", t("campaigns.roster.hint"), { required: true, onchange }),
    sheet,
    file("weather", weatherHint, { required: !service }),
    file("sensors", t("campaigns.sensors.hint")),
  );
}

/** A browser sends a nameless file for each field in which none was chosen. */
function filledIn(form) {
  const body = new FormData(form);
  for (const [name, value] of [...body]) if (value instanceof File && !value.name) body.delete(name);
  return body;
}
