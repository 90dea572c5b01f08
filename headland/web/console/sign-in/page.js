// Signing in with a password, or choosing one with a link: #/join/SECRET.

import { api } from "../shell/api.js";
import { fill, h, stylesheet } from "../shell/dom.js";
import { action, card, field, notice } from "../shell/parts.js";
import { LANGUAGES, language, speak, t } from "../shell/words.js";
import { newPassword } from "./password.js";

await stylesheet(import.meta.resolve("./page.css"));

export default function page({ main, account, parts }) {
  const joining = /^#\/?join\b/.test(location.hash);
  if (joining && !parts[0] && account) return location.replace("#/chat");
  const draw = () => {
    const brand = h("p.brand", h("img", { src: "/console/shell/mark.svg", alt: "" }), "Headland");
    const panel = card(null);
    fill(main, brand, fill(panel, joining && parts[0] ? join(parts[0], panel) : signIn(joining)), languages(draw));
    main.querySelector("input").focus();
  };
  draw();
}

function heading(key) {
  document.title = `${t(key)} · Headland`;
  return h("h1", { tabindex: -1 }, t(key));
}

function signIn(linkWasSpent) {
  const typedAsIs = { autocapitalize: "none", spellcheck: "false", required: true, maxlength: 256 };
  const user = h("input", { ...typedAsIs, name: "user", autocomplete: "username" });
  const password = h("input", { ...typedAsIs, name: "password", type: "password", autocomplete: "current-password" });
  const errors = h("div", linkWasSpent && notice("warn", t("sign-in.spent")));
  const submit = async () => {
    await api("POST", "/sessions", { body: { user: user.value, password: password.value } }).catch((error) => {
      password.select();
      throw worded(error, { 401: "sign-in.wrong", 429: "sign-in.too_many" });
    });
    if (linkWasSpent) history.replaceState(null, "", "#/chat");
    dispatchEvent(new Event("account-changed"));
  };
  const fields = [field(t("sign-in.user"), user), field(t("sign-in.password"), password)];
  return [
    heading("sign-in.title"),
    h("form.stack", { onsubmit: action(submit, errors) }, errors, fields, h("button.primary", t("sign-in.title"))),
    h("small.muted", t("sign-in.forgotten")),
  ];
}

function join(secret, panel) {
  const [password, errors] = [newPassword(), h("div")];
  const submit = async () => {
    const body = { secret, new_password: password.input.value };
    const account = await api("POST", "/sessions/by-link", { body }).catch((error) => {
      throw worded(error, { 404: "sign-in.spent", 429: "sign-in.too_many" });
    });
    history.replaceState(null, "", "#/chat");
    const go = h("button.primary", { onclick: () => dispatchEvent(new Event("account-changed")) }, t("sign-in.go"));
    panel.nextElementSibling.remove();
    fill(panel, heading("sign-in.joined"), h("p", t("sign-in.your_name")), h("p.figure", account.id), go);
    go.focus();
  };
  const save = h("button.primary", t("sign-in.save"));
  return [
    heading("sign-in.choose"),
    h("form.stack", { onsubmit: action(submit, errors) }, errors, password.fields, save),
    h("small", h("a", { href: "#/chat" }, t("sign-in.have_password"))),
  ];
}

function worded(error, keyByStatus) {
  if (keyByStatus[error.status]) error.message = t(keyByStatus[error.status]);
  return error;
}

function languages(draw) {
  const choices = Object.entries(LANGUAGES).map(([tag, name]) => {
    const onclick = () => speak(tag).then(draw);
    return h("button.quiet", { lang: tag, "aria-pressed": String(tag === language), onclick }, name);
  });
  return h("div.row.languages", { role: "group", "aria-label": t("sign-in.language") }, choices);
}
