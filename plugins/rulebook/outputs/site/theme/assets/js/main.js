// Every page loads this. Whatever only some pages need is fetched when they need it.
import { write as remember } from "./host/storage.js";
import { ROOT } from "./site.js";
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

if (document.querySelector("rulebook-catalogue")) import("./catalogue.js");
if (document.querySelector("rulebook-tool")) import("./tool.js");
if (document.querySelector("rulebook-tabs")) import("./tabs.js");
if (document.querySelector("[data-dice]")) import("./dice/marked.js");
addEventListener("click", async (event) => {
  const dice = event.target.closest?.("[data-dice]");
  if (!dice) return;
  event.preventDefault();
  (await import("./dice/marked.js")).roll(dice);
});

navigator.serviceWorker?.getRegistration(ROOT).then((saved) => saved?.update()).catch(() => {});
