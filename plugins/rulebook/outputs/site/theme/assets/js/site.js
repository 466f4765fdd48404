// Where this page is, and the little that the browser remembers for the reader.
export { write as remember } from "./host/storage.js";

const html = document.documentElement;

export const ROOT = new URL(html.dataset.root, location.href);
export const LANG = html.dataset.lang ?? html.lang;
export const GAME = html.dataset.game;
export const pageAddress = (path) => new URL(`${LANG}/${"flat" in html.dataset ? path.replace(/\/$/, ".html") : path}`, ROOT);

/** @param {string | URL} path From the site's root. */
export async function fetchJson(path, options) {
  const response = await fetch(new URL(path, ROOT), options);
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response.json();
}

/**
 * Why one of the site's files could not be loaded. Their addresses name their content, so a file
 * that is gone means that the site has been published again since this page was opened.
 * @param {string | URL} path From the site's root.
 * @returns {Promise<{cause: "connection" | "republished" | "type", file: string, type: string}>}
 */
export async function whyFailed(path) {
  const url = new URL(path, ROOT);
  const response = await fetch(url, { cache: "no-store" }).catch(() => null);
  const type = response?.headers.get("Content-Type")?.split(";")[0].trim() ?? "";
  const found = { file: url.pathname.split("/").pop(), type };
  // Some hosts answer a missing file with 403, or with their front page.
  const gone = [403, 404, 410].includes(response?.status) || (response?.ok && type === "text/html");
  if (gone) return { ...found, cause: url.origin === ROOT.origin ? "republished" : "connection" };
  const wanted = { js: /(java|ecma)script$/, mjs: /(java|ecma)script$/, wasm: /^application\/wasm$/ };
  const mistyped = response?.ok && wanted[url.pathname.split(".").pop()]?.test(type) === false;
  return { ...found, cause: mistyped ? "type" : "connection" };
}
