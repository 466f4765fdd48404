// A chapter's tabs. The page holds them one under another; this shows one at a time.
let sets = 0;

class Tabs extends HTMLElement {
  /** @type {{ button: HTMLButtonElement, panel: Element }[]} */
  tabs = [];

  connectedCallback() {
    addEventListener("hashchange", this.reveal);
    if (this.tabs.length) return;
    const list = document.createElement("div");
    list.setAttribute("role", "tablist");
    sets += 1;
    this.tabs = [...this.children].map((panel, index) => this.tab(panel, index));
    list.append(...this.tabs.map(({ button }) => button));
    list.addEventListener("keydown", (event) => this.move(event));
    this.prepend(list);
    this.choose(0);
    // An inner set is made after the one around it, so both are ready by the next frame.
    requestAnimationFrame(this.reveal);
  }

  disconnectedCallback() {
    removeEventListener("hashchange", this.reveal);
  }

  /** @param {Element} panel @param {number} index */
  tab(panel, index) {
    const button = document.createElement("button");
    button.type = "button";
    button.id = `tab.${sets}.${index}`;
    button.textContent = panel.querySelector(":scope > .panel-title")?.textContent ?? "";
    button.setAttribute("role", "tab");
    button.addEventListener("click", () => this.choose(index));
    panel.id = `${button.id}.panel`;
    panel.setAttribute("role", "tabpanel");
    panel.setAttribute("tabindex", "0");
    panel.setAttribute("aria-labelledby", button.id);
    button.setAttribute("aria-controls", panel.id);
    return { button, panel };
  }

  /** @param {number} chosen */
  choose(chosen) {
    for (const [index, { button, panel }] of this.tabs.entries()) {
      button.setAttribute("aria-selected", String(index === chosen));
      button.tabIndex = index === chosen ? 0 : -1;
      panel.classList.toggle("chosen", index === chosen);
    }
  }

  /** @param {KeyboardEvent} event */
  move(event) {
    const now = this.tabs.findIndex(({ button }) => button === event.target);
    const count = this.tabs.length;
    /** @type {Record<string, number | undefined>} */
    const steps = { ArrowLeft: now + count - 1, ArrowRight: now + 1, Home: 0, End: count - 1 };
    const next = steps[event.key];
    if (next === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.choose(next % count);
    this.tabs[next % count].button.focus();
  }

  /** Opens the tab that holds what the address points to. */
  reveal = () => {
    const target = document.querySelector(":target");
    const index = this.tabs.findIndex(({ panel }) => panel.contains(target));
    if (index < 0) return;
    this.choose(index);
    target?.scrollIntoView();
  };
}

customElements.define("rulebook-tabs", Tabs);
