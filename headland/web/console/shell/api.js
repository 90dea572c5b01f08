// The console's only way to the server: the same routes that programs use.

import { t } from "./words.js";

export const API = "/api/v1";

export class Refused extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** Escapes each value: path`/campaigns/${name}/rows`. */
export function path(parts, ...values) {
  return String.raw({ raw: parts }, ...values.map(encodeURIComponent));
}

/** `body` is JSON or FormData. Empty values of `query` are left out. */
export async function api(method, route, options) {
  const response = await request(method, route, options);
  return response.status === 204 ? null : response.json();
}

/** Yields each line of a stream of JSON lines. */
export async function* stream(method, route, options) {
  const reader = (await request(method, route, options)).body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = (rest + part.value).split("\n");
    rest = lines.pop();
    for (const line of lines) if (line.trim()) yield JSON.parse(line);
  }
}

async function request(method, route, { body, query = {}, signal } = {}) {
  const given = Object.entries(query).filter(([, value]) => value !== null && value !== undefined && value !== "");
  const isJson = body !== undefined && !(body instanceof FormData);
  let response;
  try {
    response = await fetch(`${API}${route}${given.length ? `?${new URLSearchParams(given)}` : ""}`, {
      method,
      signal,
      body: isJson ? JSON.stringify(body) : body,
      headers: { "X-Headland-Console": "1", ...(isJson && { "Content-Type": "application/json" }) },
    });
  } catch (error) {
    throw error.name === "AbortError" ? error : new Refused(0, t("shell.offline"));
  }
  if (response.ok) return response;
  if (response.status === 401) dispatchEvent(new Event("signed-out"));
  const refusal = await response.json().catch(() => ({}));
  throw new Refused(response.status, refusal.error ?? t("shell.server_error"));
}
