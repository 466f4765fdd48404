// The search dialog. Every page loads this, so that no key is lost, and the search only when it is wanted.
import { whyFailed } from "../site.js";

const button = document.querySelector("[data-action=search]");
const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog.search"));
const part = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (dialog.querySelector(selector));
const input = () => /** @type {HTMLInputElement} */ (part("input"));
const links = () => [...part("[data-search-results]").querySelectorAll("a")];
let latest = Promise.resolve();

/** The tab's history keeps the search, so that Back and a reload bring it back.
 * @param {{query: string, scroll: number, chosen: number} | null} search */
const keep = (search) => history.replaceState({ ...history.state, search: { format: 1, ...search } }, "");

/** @param {Awaited<ReturnType<typeof whyFailed>> | null} failure @param {boolean} needsReload */
function explain(failure, needsReload) {
  const { republished, mistyped, failed = "", reload = "↻" } = dialog.dataset;
  const phrase = (failure && { republished, type: mistyped, connection: failed }[failure.cause]) ?? failed;
  const again = Object.assign(document.createElement("button"), { type: "button", textContent: reload });
  again.dataset.action = "reload";
  part("[data-search-results]").replaceChildren();
  const message = phrase.replace(/\{(file|type)\}/g, (_, /** @type {"file" | "type"} */ name) => failure?.[name] ?? "");
  part("[role=status]").replaceChildren(message, ...(needsReload || failure?.cause === "republished" ? [" ", again] : []));
}

async function update() {
  const query = input().value;
  // A browser remembers a failed import until the page is loaded again.
  const scripts = await Promise.all([import("./results.js"), import("../words.js")]).catch(() => null);
  if (!scripts) return explain(await whyFailed(new URL("results.js", import.meta.url)), true);
  const [{ resultsFor, failureOf }, { fill }] = scripts;
  try {
    const items = await resultsFor(query);
    if (query !== input().value) return;
    part("[data-search-results]").replaceChildren(...items);
    const phrase = (items.length ? dialog.dataset.count : dialog.dataset.none) ?? "";
    part("[role=status]").textContent = query.trim() && fill(phrase, { query: query.trim(), count: items.length });
  } catch (error) {
    if (query === input().value) explain(failureOf(error), false);
    if (!failureOf(error)) throw error;
  }
}

/** @param {string} [query] */
function open(query) {
  if (!dialog.open) dialog.showModal();
  input().value = query ?? input().value;
  input().select();
  return (latest = update());
}

function close() {
  if (history.state?.search || new URLSearchParams(location.search).has("q")) keep(null);
  dialog.close();
}

async function restore() {
  const kept = history.state?.search?.format === 1 ? history.state.search : null;
  if (typeof kept?.query !== "string") return dialog.close();
  const shown = open(kept.query);
  // A phone's keyboard would hide the results.
  if (kept.chosen >= 0) input().blur();
  await shown;
  links()[kept.chosen]?.focus({ preventScroll: true });
  dialog.scrollTop = kept.scroll;
}

/** @param {MouseEvent} event */
function clicked({ target, ctrlKey, metaKey, shiftKey }) {
  const control = /** @type {Element} */ (target).closest("a, button");
  const search = { query: input().value, scroll: dialog.scrollTop, chosen: links().findIndex((it) => it === control) };
  if (control instanceof HTMLAnchorElement) {
    if (ctrlKey || metaKey || shiftKey) return;
    // A link to the very same address adds nothing to the history.
    keep(control.href === location.href ? null : search);
    dialog.close();
  } else if (control?.matches("[data-action=reload]")) {
    keep(search);
    location.reload();
  } else if (control || target === dialog) close();
}

/** @param {KeyboardEvent} event */
function pressed(event) {
  if (event.key === "Escape") close();
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const stops = [input(), ...links()];
  stops.at((stops.findIndex((it) => it === document.activeElement) + step) % stops.length)?.focus();
}

if (button && dialog) {
  button.addEventListener("click", () => open());
  addEventListener("keydown", (event) => {
    const typing = event.target instanceof Element && event.target.closest("input, textarea, select");
    if ((event.key === "/" && !typing) || (event.key === "k" && (event.ctrlKey || event.metaKey))) {
      event.preventDefault();
      open();
    }
  });
  input().addEventListener("input", () => (latest = update()));
  part("form").addEventListener("submit", async (event) => {
    event.preventDefault();
    await latest;
    links()[0]?.click();
  });
  dialog.addEventListener("click", clicked);
  dialog.addEventListener("keydown", pressed);
  dialog.addEventListener("cancel", close);
  addEventListener("popstate", restore);
  addEventListener("pageshow", (event) => event.persisted && restore());
  const query = new URLSearchParams(location.search).get("q");
  if (history.state?.search) restore();
  else if (query !== null) open(query);
}
