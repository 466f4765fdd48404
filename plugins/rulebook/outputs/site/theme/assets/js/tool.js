// `<rulebook-tool>`: loads a tool's script, and gives it the engine with progress and a retry.
import { LoadError, engine, isReady, loading } from "./python.js";
import { fetchJson } from "./site.js";
import { fill } from "./words.js";

export class Tool extends HTMLElement {
  #rolls = 0;
  #retry = null;
  #extras = {};
  #words = JSON.parse(this.dataset.words);

  connectedCallback() {
    const fold = this.closest("details:not([open])");
    if (fold) fold.addEventListener("toggle", () => this.#start(), { once: true });
    else this.#start();
    loading.addEventListener("progress", ({ detail }) => {
      this.find(".tool-status progress").value = detail;
    });
  }

  async #start() {
    let script;
    try {
      const inline = () => JSON.parse(this.find("script").textContent);
      [script, this.config] = await Promise.all([
        import(`../${this.dataset.script}`),
        this.dataset.config ? fetchJson(this.dataset.config) : inline(),
      ]);
    } catch {
      // A browser remembers a failed import until the page is loaded again.
      return this.#failed().then(() => location.reload());
    }
    this.find(".tool-body").disabled = false;
    script.start(this);
  }

  /** One of the block's `extras`, fetched once. A failure is shown, with a retry. */
  extra(name) {
    const file = JSON.parse(this.dataset.extras)[name];
    const fetched = () => fetchJson(file).catch(() => this.#offerRetry().then(fetched));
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

  /** Call an engine. If Python cannot be loaded, this says so and goes on at the reader's retry. */
  async call(module, name, args) {
    for (;;) {
      await this.#retry;
      this.#show(isReady() ? "" : "loading");
      try {
        const answer = await engine(module, name, args);
        this.#show("");
        return answer;
      } catch (error) {
        if (!(error instanceof LoadError)) {
          this.#show("");
          this.tell(this.#words.error);
          throw error;
        }
        this.#offerRetry();
      }
    }
  }

  #offerRetry() {
    return (this.#retry ??= this.#failed().then(() => {
      this.#retry = null;
      this.#show("");
    }));
  }

  #failed() {
    this.#show("failed");
    return new Promise((resolve) => (this.find("[data-action=retry]").onclick = resolve));
  }

  #show(state) {
    for (const name of ["loading", "failed"]) {
      this.find(`.tool-status [data-state=${name}]`).hidden = name !== state;
    }
  }
}

customElements.define("rulebook-tool", Tool);
