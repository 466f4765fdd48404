// `<rulebook-tool>`: loads a tool's script, and gives it the engine with progress and a retry.
import { diagnose, fetchedModules, refetchMistyped } from "./loading/failures.js";
import { LoadError, engine, isReady, loading, rehearse } from "./python.js";
import { fetchJson } from "./site.js";
import "./taps.js";
import { fill } from "./words.js";

// How Chromium and Firefox, and then Safari, word an `import()` that could not be fetched.
const FAILED_IMPORT = /dynamically imported module|module script failed|valid JavaScript MIME type/i;

export class Tool extends HTMLElement {
  static #lastUsed = null;

  // A tool's script may import more of itself long after the page was opened.
  static {
    addEventListener("unhandledrejection", (event) => {
      if (!Tool.#lastUsed || !FAILED_IMPORT.test(event.reason?.message)) return;
      event.preventDefault();
      Tool.#lastUsed.#offerReload(fetchedModules());
    });
  }

  #rolls = 0;
  #calls = 0;
  #retry = null;
  #extras = {};
  #usual = null;
  #words = JSON.parse(this.dataset.words);

  connectedCallback() {
    const fold = this.closest("details:not([open])");
    if (fold) fold.addEventListener("toggle", () => this.#start(), { once: true });
    else this.#start();
    for (const type of ["click", "input", "toggle"]) this.addEventListener(type, () => (Tool.#lastUsed = this), true);
    loading.addEventListener("fetching", () => {
      this.find(".tool-status progress").removeAttribute("value");
      if (this.#calls) this.#show("loading");
    });
    loading.addEventListener("progress", ({ detail }) => {
      this.find(".tool-status progress").value = detail;
    });
  }

  async #start() {
    const address = new URL(`../${this.dataset.script}`, import.meta.url);
    let script;
    Tool.#lastUsed ??= this;
    try {
      const inline = () => JSON.parse(this.find("script").textContent);
      [script, this.config] = await Promise.all([
        import(address),
        this.dataset.config ? fetchJson(this.dataset.config) : inline(),
      ]);
    } catch {
      return this.#offerReload([address, this.dataset.config, ...fetchedModules()].filter(Boolean));
    }
    this.find(".tool-body").disabled = false;
    script.start(this);
  }

  /** One of the block's `extras`, fetched once. A failure is shown, with a retry. */
  extra(name) {
    const file = JSON.parse(this.dataset.extras)[name];
    const fetched = () => fetchJson(file).catch(() => this.#offerRetry([file]).then(fetched));
    return (this.#extras[name] ??= fetched());
  }

  /** @returns {HTMLElement} */
  find(selector) {
    return this.querySelector(selector);
  }

  /** A phrase of `config.words`, or one of the `tool.*` phrases that all tools share. */
  say(key, params) {
    return fill(this.config.words?.[key] ?? this.#words[key], params);
  }

  /** Show a message under the tool, and announce it. Nothing clears it. */
  tell(message = "") {
    Object.assign(this.find("[data-state=message]"), { textContent: message, hidden: !message });
  }

  /** With `?seed=N`, the tool's rolls use N, N + 1…, and match `rulebook roll --seed`. */
  nextSeed() {
    const seed = new URLSearchParams(location.search).get("seed");
    return /^-?\d{1,15}$/.test(seed) ? Number(seed) + this.#rolls++ : null;
  }

  /** Run `action` the first time that the reader touches the tool: a reason to load Python. */
  whenWanted(action) {
    const done = new AbortController();
    const touched = ({ type, target }) => {
      // A press gives focus before its click, which the loading notice could then cover.
      if (type === "focusin" && !target.matches(":focus-visible")) return;
      done.abort();
      action();
    };
    for (const type of ["focusin", "input", "click"]) this.addEventListener(type, touched, { signal: done.signal });
  }

  /** A function's first call imports its modules, which is slow. This has that done while Python loads. */
  rehearse(module, name, args) {
    rehearse(module, name, args);
  }

  /** Call an engine. If Python cannot be loaded, this says so and goes on at the reader's retry. */
  async call(module, name, args) {
    for (;;) {
      if (this.#retry) await this.#retry;
      this.#show(isReady() ? "" : "loading");
      try {
        this.#calls++;
        const answer = await engine(module, name, args).finally(() => this.#calls--);
        this.#show("");
        return answer;
      } catch (error) {
        if (!(error instanceof LoadError)) {
          this.#show("");
          this.tell(this.#words.error);
          throw error;
        }
        this.#offerRetry(error.files);
      }
    }
  }

  /** A browser remembers a failed import until the page is loaded again. */
  #offerReload(files) {
    return this.#failed(files).then(() => location.reload());
  }

  #offerRetry(files) {
    return (this.#retry ??= this.#failed(files).then(() => {
      this.#retry = null;
      this.#show("");
    }));
  }

  /** Say why one of `files` did not load, and wait until the reader asks to try again. */
  async #failed(files) {
    const failure = await diagnose(files);
    const notice = this.find(".tool-status [data-state=failed]");
    const button = notice.querySelector("[data-action=retry]");
    const stale = failure.cause === "republished";
    this.#usual ??= { "failed.connection": notice.firstChild.textContent.trim(), retry: button.textContent };
    const words = { ...this.#usual, ...this.#words };
    notice.dataset.cause = failure.cause;
    notice.firstChild.textContent = `${fill(words[`failed.${failure.cause}`], failure)} `;
    button.textContent = words[stale ? "reload" : "retry"];
    this.#show("");
    notice.hidden = false;
    await new Promise((resolve) => button.addEventListener("click", stale ? () => location.reload() : resolve, { once: !stale }));
    notice.hidden = true;
    this.#show("loading");
    await refetchMistyped();
  }

  /** A failure stays in view until the reader answers it, whatever other calls succeed. */
  #show(state) {
    this.find(".tool-status [data-state=loading]").toggleAttribute("hidden", state !== "loading");
    this.toggleAttribute("data-loading", state === "loading");
  }
}

customElements.define("rulebook-tool", Tool);
