// Saves this language for offline use, and shows how far that has got.
import { copies, forget, save } from "../js/host/copies.js";
import { LANG, ROOT, fetchJson } from "../js/site.js";
import { decimal } from "../js/words.js";

/** @param {import("../js/tool.js").Tool} tool */
export async function start(tool) {
  const [saveButton, forgetButton] = tool.querySelectorAll(".actions button");
  const [progress, status] = [tool.find("progress"), tool.find("[data-offline]")];
  // Out of a screen reader's way, which has the bar and would otherwise read out every figure.
  const figures = Object.assign(document.createElement("span"), { ariaHidden: "true" });
  let size = "…";
  let turn = 0;
  const own = async () => (await copies()).filter((copy) => copy.lang === LANG);
  const show = (state, held = [], text = tool.say(state, { size })) => {
    status.dataset.offline = state;
    status.replaceChildren(text, state === "saving" ? figures : "");
    progress.hidden = state !== "saving";
    saveButton.disabled = ["saving", "saved", "unsupported"].includes(state);
    forgetButton.hidden = state !== "saving" && !held.length;
  };
  const advance = ({ bytes, allBytes, files, allFiles }) => {
    if (status.dataset.offline !== "saving") show("saving");
    size = decimal(allBytes / 1e6);
    progress.value = Math.min(bytes / allBytes, 1);
    const text = tool.say("progress", { done: decimal((progress.value * allBytes) / 1e6), size, files, count: allFiles });
    figures.textContent = ` ${text}`;
    progress.ariaValueText = text;
  };
  const explain = (error, held) => {
    const isWhole = held.some((copy) => copy.list);
    if (error.name === "QuotaExceededError") return show("full", held);
    if (error.name === "AbortError") return show("paused", held);
    if (isWhole && error.code === "unreachable") return show("saved", held);
    const file = error.url ? decodeURIComponent(error.url.replace(ROOT, "")) || "index.html" : "";
    const said = [tool.say(error.url ? error.code : "failed", { file, status: error.status, type: error.type })];
    if (error.others) said.push(tool.say("others", { count: error.others }));
    if (isWhole) said.push(tool.say("former"));
    show("failed", held, said.join(" "));
  };
  const act = async (action) => {
    const mine = ++turn;
    const fault = await action((made) => mine === turn && advance(made)).catch((error) => error);
    const held = await own();
    if (mine !== turn) return;
    turn++; // A save that another tab took over may yet report a file.
    if (fault && (held.length || fault.name !== "AbortError")) return explain(fault, held);
    show(held.length ? "saved" : "unsaved", held);
    if (held.length) navigator.storage?.persist?.();
  };
  const saveNow = (report) => save(LANG, report);
  const resume = async () => {
    const held = await own();
    show(held.some((copy) => copy.list) ? "saved" : held.length ? "saving" : "unsaved", held);
    if (held.length) act(saveNow);
  };

  saveButton.disabled = true;
  // Where a browser forbids storage, it may still have the interfaces.
  if (!navigator.serviceWorker || !(await own().catch(() => null))) return show("unsupported");
  saveButton.onclick = () => (show("saving"), act(saveNow));
  forgetButton.onclick = () => ((figures.textContent = ""), (progress.value = 0), act(() => forget(LANG)));
  addEventListener("online", resume);
  addEventListener("pageshow", ({ persisted }) => persisted && resume());
  try {
    size = decimal((await fetchJson(`${LANG}/offline.json`, { cache: "no-cache" })).bytes / 1e6);
  } catch {
    return show("failed", await own());
  }
  await resume();
}
