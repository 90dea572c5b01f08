// The console's own words, and numbers and times as their reader writes them.

export const LANGUAGES = { en: "English", nl: "Nederlands", hi: "हिन्दी" };
const LOCALES = { en: "en-GB", nl: "nl-NL", hi: "hi-IN" };

export let language = "en";
let words = {};

export async function speak(wanted) {
  const spoken = [wanted, localStorage.getItem("language"), ...navigator.languages.map((tag) => tag.slice(0, 2))];
  language = spoken.find((tag) => Object.hasOwn(LANGUAGES, tag ?? "")) ?? "en";
  words = await (await fetch(`/console/words/${language}.json`)).json();
  localStorage.setItem("language", language);
  document.documentElement.lang = language;
}

/** With a slot `count` of 1, the key KEY.one is used if there is one. */
export function t(key, slots = {}) {
  const text = (slots.count === 1 && words[`${key}.one`]) || words[key];
  if (text === undefined) console.error(`No words for ${key}`);
  return (text ?? key).replace(/\{(\w+)\}/g, (_, slot) =>
    typeof slots[slot] === "number" ? number(slots[slot]) : slots[slot],
  );
}

export function hasWords(key) {
  return Object.hasOwn(words, key);
}

export function number(value, decimals) {
  const digits = { minimumFractionDigits: decimals ?? 0, maximumFractionDigits: decimals ?? 2 };
  return value.toLocaleString(LOCALES[language], digits);
}

export function day(isoDate) {
  return new Date(isoDate.slice(0, 10)).toLocaleDateString(LOCALES[language], { dateStyle: "medium", timeZone: "UTC" });
}

export function moment(isoTime) {
  return new Date(isoTime).toLocaleString(LOCALES[language], { dateStyle: "medium", timeStyle: "short" });
}

export function ago(isoTime) {
  const minutes = Math.max(Math.round((Date.now() - new Date(isoTime)) / 60000), 0);
  const [size, unit] = minutes < 60 ? [1, "minute"] : minutes < 2880 ? [60, "hour"] : [1440, "day"];
  const relative = new Intl.RelativeTimeFormat(LOCALES[language], { numeric: "auto" });
  return minutes ? relative.format(-Math.round(minutes / size), unit) : relative.format(0, "second");
}
