// Serves the offline copies that js/host/copies.js makes. Each is one cache, and is complete only once
// its list of files is in it. The site puts `NOT_SAVED`, a page for each language, before this line.
/* global NOT_SAVED */
const ROOT = self.registration.scope;
const PREFIX = `rulebook ${ROOT} `;
const PATIENCE = 3000;
const LARGE = 200_000;
const SETTLED = 1500;
const leftAlone = new Set();

const listOf = (lang) => `${ROOT}${lang}/offline.json`;
const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** The complete copies, newest first. */
async function copies() {
  const found = [];
  for (const name of await ownCaches()) {
    const lang = name.slice(PREFIX.length).split(" ")[0];
    const list = await caches.match(listOf(lang), { cacheName: name });
    if (list) found.unshift({ name, lang, list });
  }
  return found;
}

async function stored(address) {
  const url = new URL(address);
  url.search = url.hash = "";
  url.pathname = url.pathname.replace(/index\.html$/, "");
  for (const { name } of await copies()) {
    const response = await caches.match(url, { cacheName: name });
    if (response) return response;
  }
}

/** A copy has one size of each image, which stands in for the others and for the original. */
async function storedImage(path) {
  for (const { name, list } of /\.(gif|jpe?g|png|webp)$/i.test(path) ? await copies() : []) {
    const { images = {} } = await list.json();
    const key = decodeURIComponent(path);
    if (Object.hasOwn(images, key)) return caches.match(ROOT + images[key], { cacheName: name });
  }
}

/** Where the copy has the page that was meant by an address with or without its last slash. */
async function spelling(address) {
  const url = new URL(address);
  const bare = url.pathname.replace(/\/$/, "");
  for (const path of [url.pathname, `${bare}/`, `${bare}.html`, bare]) {
    url.pathname = path;
    if (await stored(url)) return url.href;
  }
}

/**
 * Firefox cuts a download when it ends the worker that began it. So once the host has answered,
 * a large file is asked for again, and that second request is left to the browser.
 */
async function fromHost(request, path) {
  const response = await fetch(request, { cache: "no-cache" });
  const isLarge = /^(downloads|pyodide)\//.test(path) || response.headers.get("Content-Length") > LARGE;
  if (!(response.ok && isLarge && navigator.userAgent.includes("Firefox"))) return response;
  response.body?.cancel();
  leftAlone.add(request.url);
  setTimeout(() => leftAlone.delete(request.url), PATIENCE);
  return Response.redirect(request.url, 307);
}

/** The network comes first, so that a new build shows at once, unless it is absent or slow. */
async function answer(request) {
  const path = request.url.slice(ROOT.length);
  const unchanging = !request.url.startsWith(ROOT) || /^(assets\/(?:[0-9a-f]{10}|sized)|pyodide)\//.test(path);
  let kept = await stored(request.url);
  if (kept && unchanging) return kept;
  kept ??= await storedImage(path).catch(() => undefined);
  const meant = !kept && request.mode === "navigate" && (await spelling(request.url));
  if (meant) kept = Response.redirect(meant);
  const fresh = fromHost(request, path);
  if (!kept) return fresh.catch((error) => elsewhere(request, error));
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, kept));
  return Promise.race([fresh.then((it) => (it.status >= 500 ? kept : it), () => kept), late]);
}

function languageOf(url) {
  const step = url.startsWith(ROOT) ? url.slice(ROOT.length).split(/[/?#]/)[0] : "";
  return Object.hasOwn(NOT_SAVED, step) ? step : "";
}

/** Offline, a page in a language that was not saved opens in one that was. */
async function elsewhere(request, error) {
  const saved = (await copies()).map((copy) => copy.lang);
  if (request.mode !== "navigate" || !saved.length) throw error;
  const lang = languageOf(request.url);
  for (const other of lang ? saved : []) {
    const twin = await spelling(ROOT + other + request.url.slice(ROOT.length + lang.length));
    if (twin) return Response.redirect(twin);
  }
  const page = NOT_SAVED[lang || languageOf(request.referrer) || saved[0]] ?? Object.values(NOT_SAVED)[0];
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  return new Response(page.split('href="ROOT/').join(`href="${ROOT}`), { status: 503, headers });
}

// Chromium can lose its way if one worker replaces another while a page is still loading.
self.addEventListener("install", (event) => {
  const settled = new Promise((resolve) => setTimeout(resolve, self.registration.active ? SETTLED : 0));
  event.waitUntil(settled.then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { method, headers, url } = event.request;
  const isForCopy = headers.get("Accept")?.includes("x-rulebook-copy");
  if (method === "GET" && !isForCopy && !leftAlone.delete(url)) event.respondWith(answer(event.request));
});

// The Downloads page of an earlier release, still open or in a copy, asks the worker for everything.
self.addEventListener("message", (event) => {
  const { action, lang } = event.data;
  const [port] = event.ports;
  const work = async () => {
    if (action === "save") return event.source.navigate(event.source.url.split("#")[0]);
    for (const name of action === "forget" ? await ownCaches() : []) {
      if (name.startsWith(`${PREFIX}${lang} `)) await caches.delete(name);
    }
    port.postMessage({ saved: (await copies()).some((copy) => copy.lang === lang) });
  };
  event.waitUntil(work().catch((error) => port.postMessage({ error: error.name })));
});
