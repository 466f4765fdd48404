// Saves this language for offline use, through the service worker.
import { LANG, ROOT, fetchJson } from "../js/site.js";
import { decimal } from "../js/words.js";

/** Ask the worker to `save`, `forget` or only say whether this language is saved. */
function ask(worker, action, onProgress) {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => {
      if (data.error) reject(new Error(data.error));
      else if ("saved" in data) resolve(data.saved);
      else onProgress(data.progress);
    };
    worker.postMessage({ action, lang: LANG }, [port2]);
  });
}

/** The worker of the newest build, once it is in charge. */
async function newestWorker() {
  const registration = await navigator.serviceWorker.register(new URL("sw.js", ROOT));
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (worker.state !== "activated") {
    if (worker.state === "redundant") throw new Error(worker.state);
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return worker;
}

/** @param {import("../js/tool.js").Tool} tool */
export async function start(tool) {
  const [save, forget] = tool.querySelectorAll(".actions button");
  const [progress, status] = [tool.find("progress"), tool.find("[data-offline]")];
  let size = "…";
  const show = (state) => {
    status.dataset.offline = state;
    status.textContent = tool.say(state, { size });
    progress.hidden = state !== "saving";
    save.disabled = ["saving", "saved", "unsupported"].includes(state);
    forget.hidden = state !== "saved";
  };
  const act = async (action) => {
    try {
      if (action === "save") show("saving");
      const saved = await ask(await newestWorker(), action, (share) => (progress.value = share));
      show(saved ? "saved" : "unsaved");
      if (saved) navigator.storage?.persist?.();
    } catch (error) {
      show(error.message === "QuotaExceededError" ? "full" : "failed");
    }
  };
  save.disabled = true;
  if (!navigator.serviceWorker) return show("unsupported");
  save.onclick = () => act("save");
  forget.onclick = () => act("forget");
  try {
    size = decimal((await fetchJson(`${LANG}/offline.json`, { cache: "no-cache" })).bytes / 1e6);
  } catch {
    return show("failed");
  }
  const active = (await navigator.serviceWorker.getRegistration(ROOT))?.active;
  show(active && (await ask(active, "status")) ? "saved" : "unsaved");
}
