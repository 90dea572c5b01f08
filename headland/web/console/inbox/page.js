// The inbox: what waits, one request with its evidence, or the log of decisions.

import { fill, h, stylesheet } from "../shell/dom.js";
import { pageHeader } from "../shell/parts.js";
import { t } from "../shell/words.js";
import { log } from "./log.js";
import { showRequest } from "./request.js";
import { waiting } from "./waiting.js";

await stylesheet(import.meta.resolve("./page.css"));

export default async function page({ main, account, parts: [id], query, signal }) {
  if (id) return showRequest(main, id, signal);
  const showsLog = query.has("log");
  const tab = (href, label, current) => h("a", { href, "aria-current": current && "page" }, label);
  const tabs = [tab("#/inbox", t("inbox.waiting"), !showsLog), tab("#/inbox?log", t("inbox.log"), showsLog)];
  const content = await (showsLog ? log(signal) : waiting(query, signal));
  fill(
    main,
    pageHeader(t("shell.inbox"), { lead: t(account.role === "advisor" ? "inbox.lead.advisor" : "inbox.lead") }),
    h("nav.inbox-tabs", { "aria-label": t("shell.inbox") }, tabs),
    content,
  );
}
