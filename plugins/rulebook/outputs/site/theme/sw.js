// Keeps whole languages for offline use. Each is one cache, named for the build that it holds, and
// is complete only once its list of files is in it. The site puts `VERSION` before this line.
/* global VERSION */
const ROOT = self.registration.scope;
const PREFIX = `rulebook ${ROOT} `;
const PATIENCE = 3000;
const AT_ONCE = 8;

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

/** Save this build of a language, fetching only what an older copy lacks. */
async function save(lang, report = () => {}) {
  const list = await fetch(listOf(lang), { cache: "no-cache" });
  if (!list.ok) throw new Error(`${list.url}: ${list.status}`);
  const pending = Object.entries((await list.clone().json()).files);
  const total = pending.length;
  const older = [];
  for (const copy of await copies()) older.push([copy.name, (await copy.list.json()).files]);
  const cache = await caches.open(`${PREFIX}${lang} ${VERSION}`);
  const work = async () => {
    while (pending.length) {
      const [file, hash] = pending.pop();
      const url = new URL(file, ROOT);
      const cacheName = older.find(([, files]) => files[file] === hash)?.[0];
      const kept = cacheName && (await caches.match(url, { cacheName }));
      const response = kept || (await fetch(url, { cache: "no-cache" }));
      if (!response.ok) throw new Error(`${url}: ${response.status}`);
      // A browser refuses to show a page whose stored response came through a redirect.
      await cache.put(url, response.redirected ? new Response(response.body, response) : response);
      report(1 - pending.length / total);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  await cache.put(listOf(lang), list);
}

async function drop(unwanted) {
  for (const name of await ownCaches()) if (unwanted(name)) await caches.delete(name);
}

async function stored(request) {
  const url = new URL(request.url);
  url.search = url.hash = "";
  url.pathname = url.pathname.replace(/index\.html$/, "");
  for (const { name } of await copies()) {
    const response = await caches.match(url, { cacheName: name });
    if (response) return response;
  }
}

/** The network comes first, so that a new build shows at once, unless it is absent or slow. */
async function answer(request) {
  const path = request.url.slice(ROOT.length);
  const unchanging = !request.url.startsWith(ROOT) || /^(assets\/[0-9a-f]{10}|pyodide)\//.test(path);
  const kept = await stored(request);
  if (kept && unchanging) return kept;
  const fresh = fetch(request, { cache: "no-cache" });
  if (!kept) return fresh.catch((error) => elsewhere(request, error));
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, kept));
  return Promise.race([fresh.then((it) => (it.status >= 500 ? kept : it), () => kept), late]);
}

/** Offline, a page in a language that was not saved opens in one that was. */
async function elsewhere(request, error) {
  const [copy] = await copies();
  if (request.mode !== "navigate" || !copy) throw error;
  const twin = new Request(ROOT + request.url.slice(ROOT.length).replace(/^[^/]*/, copy.lang));
  if (await stored(twin)) return Response.redirect(twin.url);
  return stored(new Request(`${ROOT}404.html`));
}

self.addEventListener("install", (event) => {
  const renew = async () => {
    for (const lang of new Set((await copies()).map((copy) => copy.lang))) await save(lang);
    await self.skipWaiting();
  };
  event.waitUntil(renew());
});

self.addEventListener("activate", (event) => {
  event.waitUntil(drop((name) => !name.endsWith(VERSION)).then(() => self.clients.claim()));
});

self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});

self.addEventListener("message", (event) => {
  const { action, lang } = event.data;
  const [port] = event.ports;
  const work = async () => {
    if (action === "save") await save(lang, (progress) => port.postMessage({ progress }));
    if (action === "forget") await drop((name) => name.startsWith(`${PREFIX}${lang} `));
    port.postMessage({ saved: (await copies()).some((copy) => copy.lang === lang) });
  };
  event.waitUntil(work().catch((error) => port.postMessage({ error: error.name })));
});
