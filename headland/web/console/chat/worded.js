import { hasWords, t } from "../shell/words.js";

/** A job that was added later has no words here, and is shown by the server's. */
export function worded(key, otherwise) {
  return hasWords(key) ? t(key) : otherwise;
}
