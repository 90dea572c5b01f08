// The conversations that hold a trial table, and the two ways to get one.

import { dropZone } from "../shell/files.js";
import { api, path, Refused } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { action, badge, card, notice, pageHeader, table } from "../shell/parts.js";
import { ago, t } from "../shell/words.js";

const KIND = "trial_table";
const PAGE_SIZE = 20;
const tablesOf = ({ files }) => files.filter((file) => file.kind === KIND);
const open = ({ id }) => (location.hash = path`#/yield/${id}`);

export async function chooseTable(main, signal) {
  const listed = [];
  const list = h("div.stack");
  const errors = h("div");

  async function more() {
    const query = { file_kind: KIND, limit: PAGE_SIZE, offset: listed.length };
    const { items, total } = await api("GET", "/conversations", { query, signal });
    listed.push(...items);
    const next = listed.length < total && h("div", h("button", { onclick: action(more) }, t("yield.more")));
    fill(list, total > 0 && card(t("yield.your_tables"), conversations(listed), next));
  }

  async function started(what, body) {
    const { id } = await api("POST", "/conversations", { signal });
    return api("POST", path`/conversations/${id}/${what}`, { body, signal });
  }

  async function upload([file]) {
    const body = new FormData();
    body.append("files", file);
    fill(errors);
    try {
      const conversation = await started("files", body);
      if (!tablesOf(conversation).length) throw new Refused(422, t("yield.other_kind", { name: file.name }));
      open(conversation);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      fill(errors, notice("bad", error.message));
    }
  }

  const takeSample = async () =>
    open(listed.find((one) => tablesOf(one).every((file) => file.sample)) ?? (await started("samples")));

  await more();
  const zone = dropZone({ label: t("yield.upload"), hint: t("yield.upload_hint"), onFiles: upload });
  const sample = h("button", { onclick: action(takeSample, errors) }, t("yield.sample"));
  const start = card(t("yield.new_table"), zone, errors, h("div.row", sample, h("span.muted", t("yield.sample_hint"))));
  fill(main, pageHeader(t("shell.yield"), { lead: t("yield.lead") }), start, list);
}

function conversations(listed) {
  const tables = (one) => {
    const own = tablesOf(one).filter((file) => !file.sample);
    const names = (own.length ? own : tablesOf(one)).map((file) => file.name).join(", ");
    const link = h("a", { href: path`#/yield/${one.id}` }, names);
    return h("div.row", link, !own.length && badge(t("yield.synthetic"), "warn"));
  };
  const columns = [
    { label: t("yield.choose.file"), cell: tables },
    { label: t("yield.conversation"), cell: (one) => one.title || h("span.muted", t("yield.no_messages")) },
    { label: t("yield.last_used"), cell: (one) => ago(one.updated_at) },
  ];
  return table(t("yield.your_tables"), columns, listed, { stacked: true });
}
