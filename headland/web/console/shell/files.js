// Choosing files, by dropping them or with the file picker.

import { h, stylesheet } from "./dom.js";
import { icon } from "./icons.js";
import { toast } from "./parts.js";
import { t } from "./words.js";

await stylesheet(import.meta.resolve("./files.css"));

/** `onFiles` gets a list of File, and may be async. What it throws is shown. */
export function dropZone({ label, hint, multiple = false, onFiles }) {
  const take = async (files) => {
    if (files.length > 1 && !multiple) return toast(t("shell.one_file"), "bad");
    zone.ariaBusy = "true";
    try {
      await onFiles(files);
    } catch (error) {
      if (error.name !== "AbortError") toast(error.message, "bad");
    } finally {
      zone.ariaBusy = null;
    }
  };
  const words = [h("strong", label), hint && h("small.muted", hint)];
  const zone = h("label.drop-zone", icon("upload"), h("span.spinner"), words, filePicker(multiple, take));
  return takesDrops(zone, take);
}

export function filePicker(multiple, onFiles) {
  const picked = () => {
    const files = [...input.files];
    // Or the same file, once mended, could not be picked again.
    input.value = "";
    if (files.length) onFiles(files);
  };
  const input = h("input.unseen", { type: "file", multiple, onchange: picked });
  return input;
}

export function takesDrops(element, onFiles) {
  element.addEventListener("dragover", (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    element.classList.add("dropping");
  });
  const unmark = () => element.classList.remove("dropping");
  element.addEventListener("dragleave", (event) => element.contains(event.relatedTarget) || unmark());
  // On the way down, since a zone within this one keeps its drop to itself.
  element.addEventListener("drop", unmark, { capture: true });
  element.addEventListener("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    onFiles([...event.dataTransfer.files]);
  });
  return element;
}
