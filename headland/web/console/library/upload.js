// Adding documents. They go one by one, so that each shows its outcome at once and none can hold up the others.

import { dropZone } from "../shell/files.js";
import { api, Refused } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { badge, card, field } from "../shell/parts.js";
import { t } from "../shell/words.js";

const TONES = { added: "good", replaced: "good", refused: "bad", skipped: "warn" };

const refused = ({ name }, cause) => ({ name, outcome: "refused", cause });

export function uploadCard(changed) {
  const region = h("input", { maxlength: 100 });
  const outcomes = h("ul.library-outcomes", { "aria-live": "polite" });

  async function upload(files) {
    const [about, lines] = [region.value, files.map(({ name }) => show(h("li"), { name, outcome: "waiting" }))];
    outcomes.prepend(...lines);
    for (const [index, file] of files.entries()) {
      const { name } = file;
      const isSecond = files.slice(0, index).some((other) => other.name === name);
      show(lines[index], { name, outcome: "reading" });
      show(lines[index], isSecond ? refused(file, t("library.same_name")) : await added(file, about));
    }
    await changed();
  }

  const words = { label: t("library.upload"), hint: t("library.upload_hint") };
  const zone = dropZone({ ...words, multiple: true, onFiles: upload });
  const regionField = field(t("library.region"), region, t("library.region_hint"));
  return card(t("library.add"), h("div.library-upload", regionField, zone), outcomes);
}

async function added(file, region) {
  const body = new FormData();
  body.append("files", file);
  body.append("region", region);
  try {
    return (await api("POST", "/library/documents", { body })).files[0];
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return refused(file, error.message);
  }
}

function show(line, { name, outcome, cause, warnings = [] }) {
  const notes = [cause, ...warnings].filter(Boolean).map((text) => h("small", text));
  return fill(line, badge(t(`library.outcome.${outcome}`), TONES[outcome]), h("div.library-name", name, notes));
}
