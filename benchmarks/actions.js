// Runs before a page's own scripts. `timeAction` works one control of a tool, as a reader would.

/** The calls that the engine has yet to answer, by id. @type {Map<number, {name: string, start: number}>} */
const pending = new Map();
/** @type {[name: string, ms: number][]} */
let answered = [];
let afterAnswer = () => {};
const onAnswer = () => afterAnswer();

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
    // Added after the page's own listener, so that it runs once the page has dealt with the answer.
    if (message.call) this.addEventListener("message", onAnswer);
    super.postMessage(message);
  }
};

/** @param {Element} tool @returns {Promise<number>} When the engine was idle, and its answers drawn and laid out. */
function settled(tool) {
  const busy = () => pending.size > 0 || tool.matches("[data-working=''], :has(.tool-body > [data-working], [aria-busy=true])");
  return new Promise((resolve) => {
    const check = () => {
      if (busy()) return;
      clearInterval(timer);
      afterAnswer = () => {};
      tool.getBoundingClientRect();
      resolve(performance.now());
    };
    // Some actions end in no answer, such as copying a link.
    const timer = setInterval(check, 1);
    afterAnswer = check;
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
  } else {
    // As from the keyboard, or the same button twice would count as a double tap.
    control.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true }));
    return /** @type {HTMLElement} */ (control).click();
  }
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
}

/** One of the controls that match, in view and unfolded. @param {string} selector @param {number} chance */
async function reach(selector, chance) {
  const tool = /** @type {Element} */ (document.querySelector("rulebook-tool"));
  const usable = [...tool.querySelectorAll(selector)].filter((each) => each.matches(":enabled:not([readonly])"));
  const shown = usable.filter((each) => each.matches("[type=file]") || !each.closest("[hidden]"));
  const control = shown[Math.floor(chance * shown.length)];
  if (!control) throw new Error(`No control matches ${selector}`);
  for (let fold = control.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) fold.open = true;
  control.scrollIntoView({ block: "center", behavior: "instant" });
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
  return { ms: (await settled(tool)) - start, name, calls: answered };
}

Object.assign(window, { reach, timeAction });
