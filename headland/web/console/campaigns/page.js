// Campaigns: the list, the form for a new one, or one campaign.

import { stylesheet } from "../shell/dom.js";
import { showCampaign } from "./campaign.js";
import { showList } from "./list.js";
import { showForm } from "./start.js";

await stylesheet(import.meta.resolve("./page.css"));

export default function page({ main, account, parts, query, signal }) {
  const isOfficer = account.role !== "advisor";
  if (parts.length) return showCampaign(main, parts.join("/"), isOfficer, signal);
  return query.has("new") ? showForm(main, signal) : showList(main, isOfficer, signal);
}
