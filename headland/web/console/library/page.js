// The shared library: search it, see what is in it, and for officers, change it.

import { fill, stylesheet } from "../shell/dom.js";
import { pageHeader } from "../shell/parts.js";
import { t } from "../shell/words.js";
import { documentList } from "./documents.js";
import { searchCard } from "./search.js";
import { uploadCard } from "./upload.js";

await stylesheet(import.meta.resolve("./page.css"));

export default async function page({ main, account, signal }) {
  const mayChange = ["officer", "administrator"].includes(account.role);
  const search = searchCard(signal);
  const changed = () => {
    search.forget();
    return documents.reload();
  };
  const documents = documentList({ mayChange, changed, signal });
  await documents.reload();
  const header = pageHeader(t("shell.library"), { lead: t(mayChange ? "library.lead" : "library.lead_reader") });
  fill(main, header, search, mayChange && uploadCard(changed), documents);
}
