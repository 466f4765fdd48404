// Every page loads this. Whatever only some pages need is fetched when they need it.
import { write as remember } from "./host/storage.js";
import "./host/work.js";
import { ROOT, whyFailed } from "./site.js";
import "./search/dialog.js";
import "./tips.js";

const html = document.documentElement;

document.querySelector("[data-action=theme]")?.addEventListener("click", () => {
  const dark = getComputedStyle(html).colorScheme === "dark";
  html.dataset.theme = dark ? "light" : "dark";
  remember("theme", html.dataset.theme);
});

/** The section being read: the one in the address while it is in view, else the last one passed. */
function currentAnchor() {
  const named = document.getElementById(location.hash.slice(1));
  const top = (element) => element.getBoundingClientRect().top;
  if (location.hash && (!named || (top(named) >= 0 && top(named) < innerHeight))) return location.hash;
  const headings = [...document.querySelectorAll(".page :is(h2, h3)[id]")];
  const passed = headings.findLast((each) => each.offsetParent && top(each) < innerHeight / 4);
  return passed && scrollY > 0 ? `#${passed.id}` : "";
}

for (const link of document.querySelectorAll("a.language")) {
  const aim = () => Object.assign(link, { search: location.search, hash: currentAnchor() });
  for (const type of ["pointerdown", "focus", "click"]) link.addEventListener(type, aim);
  link.addEventListener("click", () => remember("lang", link.hreflang));
}

for (let fold = document.querySelector(".menu [aria-current]"); fold; fold = fold.parentElement.closest("details")) fold.open = true;

const outline = document.querySelector(".outline");
if (outline && getComputedStyle(outline).position === "fixed") outline.open = true;

// A keyboard can scroll a wide table only if it can reach it.
const watchWidth = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
  }
});
for (const box of document.querySelectorAll(".scrolls")) watchWidth.observe(box);

/** One of our modules or, once the reader has been told why it did not load, nothing. */
const load = (file) =>
  import(file).catch(async (error) => {
    const notice = document.getElementById("_notice");
    if (!notice || !(error instanceof TypeError)) throw error;
    notice.tell(await whyFailed(new URL(file, import.meta.url)));
  });

if (document.querySelector("rulebook-catalogue")) load("./catalogue.js");
if (document.querySelector("rulebook-tool")) load("./tool.js");
if (document.querySelector("rulebook-tabs")) load("./tabs.js");
if (document.querySelector("[data-dice]")) load("./dice/marked.js");
addEventListener("click", async (event) => {
  const dice = event.target.closest?.("[data-dice]");
  if (!dice) return;
  event.preventDefault();
  (await load("./dice/marked.js"))?.roll(dice);
});

// The worker that is found may be that of another book, higher up.
navigator.serviceWorker?.getRegistration(ROOT).then(async (saved) => {
  if (saved?.scope !== ROOT.href) return;
  saved.update().catch(() => {});
  await (await import("./host/copies.js")).renew();
}).catch(() => {});
