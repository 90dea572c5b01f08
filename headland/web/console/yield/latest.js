import { fill } from "../shell/dom.js";
import { notice } from "../shell/parts.js";

/** Each new piece of work cancels the one before it, so a slow response never replaces a newer one. */
export function latestOnly(ended) {
  let running = new AbortController();
  ended.addEventListener("abort", () => running.abort());
  return async (work, errors) => {
    running.abort();
    const { signal } = (running = new AbortController());
    try {
      await work(signal);
    } catch (error) {
      if (signal.aborted) return;
      if (error.status === undefined) reportError(error);
      fill(errors, notice("bad", error.message));
    }
  };
}
