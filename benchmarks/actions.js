// Runs before a page's own scripts. `timeAction` works one control of a tool, as a reader would.

/** The calls that the engine has yet to answer, by id. @type {Map<number, {name: string, start: number}>} */
const pending = new Map();
/** @type {[name: string, ms: number][]} */
let answered = [];

window.Worker = class extends Worker {
  /** @param {string | URL} address @param {WorkerOptions} [options] */
  constructor(address, options) {
    super(address, options);
    this.addEventListener("message", ({ data }) => {
      if (data.ready) document.documentElement.dataset.ready = "";
      const call = pending.get(data.id);
      if (call && pending.delete(data.id)) answered.push([call.name, performance.now() - call.start]);
    });
  }

  /** @param {{id: number, call?: string[]}} message */
  postMessage(message) {
    if (message.call) pending.set(message.id, { name: message.call[1], start: performance.now() });
    super.postMessage(message);
  }
};

/** @param {Element} tool @returns {Promise<void>} Once the engine is idle, and the tool has drawn its answers. */
function settled(tool) {
  const busy = () => pending.size > 0 || tool.matches("[data-working=''], :has(.tool-body > [data-working], [aria-busy=true])");
  return new Promise((resolve) => {
    // A timer would add up to 4 ms of its own, but asking without pause would take a core from the worker.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => (busy() ? setTimeout(() => port2.postMessage(0), 1) : resolve());
    port2.postMessage(0);
  });
}

/** @param {Element} control @param {number} chance From 0 to 1. @param {string} file */
function work(control, chance, file) {
  if (control instanceof HTMLSelectElement) {
    const others = [...control.options].filter((each) => !each.selected && !each.disabled);
    if (others.length) others[Math.floor(chance * others.length)].selected = true;
  } else if (control instanceof HTMLInputElement && control.type === "file") {
    const picked = new DataTransfer();
    picked.items.add(new File([file], "sheet.yml"));
    control.files = picked.files;
  } else if (control instanceof HTMLTextAreaElement || (control instanceof HTMLInputElement && /text|search/.test(control.type))) {
    control.value = (control.type === "search" ? "" : control.value) + "aeiost"[Math.floor(chance * 6)];
  } else return /** @type {HTMLElement} */ (control).click();
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
}

/** One of the controls that match, with the folds around it open. @param {string} selector @param {number} chance */
async function reach(selector, chance) {
  const tool = /** @type {Element} */ (document.querySelector("rulebook-tool"));
  const usable = [...tool.querySelectorAll(selector)].filter((each) => each.matches(":enabled:not([readonly])"));
  const shown = usable.filter((each) => each.matches("[type=file]") || !each.closest("[hidden]"));
  const control = shown[Math.floor(chance * shown.length)];
  if (!control) throw new Error(`No control matches ${selector}`);
  for (let fold = control.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) fold.open = true;
  await new Promise((resolve) => setTimeout(resolve, 120));
  await settled(tool);
  return control;
}

/** From the press until the answer is laid out. @param {Element} control @param {number} chance @param {string} file */
async function timeAction(control, chance, file) {
  const tool = /** @type {Element} */ (control.closest("rulebook-tool"));
  const name = ["name", "data-key", "data-action", "type"].map((each) => control.getAttribute(each)).find(Boolean);
  answered = [];
  const start = performance.now();
  work(control, chance, file);
  await settled(tool);
  tool.getBoundingClientRect();
  return { ms: performance.now() - start, name, calls: answered };
}

Object.assign(window, { reach, timeAction });
