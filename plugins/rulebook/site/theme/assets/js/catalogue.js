// Filters and sorts a catalogue's cards, and keeps the choice in the address.
import { LANG } from "./site.js";
import { fill, fold } from "./words.js";

const collator = new Intl.Collator(LANG, { numeric: true, ignorePunctuation: true });

class Catalogue extends HTMLElement {
  connectedCallback() {
    this.form = this.querySelector("form");
    this.groups = this.querySelector(".groups");
    this.found = this.querySelector(".found");
    this.fields = [...this.form.elements].filter((field) => field.name);
    this.cards = [...this.groups.querySelectorAll(".card")].map((element) => ({
      element,
      home: element.parentElement,
      facets: { ...element.dataset, name: element.querySelector(".card-title").textContent },
      text: fold(`${element.dataset.names ?? ""} ${element.textContent}`),
    }));
    this.order = "";
    this.readAddress();
    this.form.addEventListener("submit", (event) => event.preventDefault());
    this.form.addEventListener("input", () => this.update());
    this.form.addEventListener("reset", () => setTimeout(() => this.update()));
    this.update();
  }

  readAddress() {
    const query = new URLSearchParams(location.search);
    for (const field of this.fields) {
      const value = query.getAll(field.name).join(",");
      if (field.type === "checkbox") field.checked = value.split(",").includes(field.value);
      else field.value = value;
      // A limit that no card sits at exactly is still a limit.
      if (field.dataset.kind === "most" && /^\d+$/.test(value) && !field.value) {
        field.add(new Option(value, value, false, true));
      }
      if (field.selectedIndex < 0) field.value = "";
    }
  }

  /** @returns {Map<string, {kind: string, values: string[]}>} */
  chosen() {
    const chosen = new Map();
    for (const { name, value, type, checked, dataset } of this.fields) {
      if (type === "checkbox" ? !checked : !value.trim()) continue;
      chosen.set(name, { kind: dataset.kind, values: [...(chosen.get(name)?.values ?? []), value] });
    }
    return chosen;
  }

  update() {
    const chosen = this.chosen();
    const words = fold(chosen.get("text")?.values[0] ?? "").split(/\s+/);
    const filters = [...chosen].filter(([, { kind }]) => kind);
    const passes = ({ facets, text }) =>
      words.every((word) => text.includes(word)) &&
      filters.every(([name, { kind, values }]) =>
        kind === "most"
          ? Number(facets[name]) <= Number(values[0])
          : facets[name]?.split(" ").some((value) => values.includes(value)));
    const homes = new Set();
    let shown = 0;
    for (const card of this.cards) {
      const hidden = !passes(card);
      if (card.element.hidden !== hidden) card.element.hidden = hidden;
      if (!hidden) homes.add(card.home), shown++;
    }
    for (const list of this.groups.querySelectorAll(".cards")) {
      list.hidden = !homes.has(list);
      if (list.previousElementSibling?.id) list.previousElementSibling.hidden = list.hidden;
    }
    this.sort(chosen.get("sort")?.values[0] ?? "");
    this.report(chosen, shown, filters.length);
  }

  sort(order) {
    if (order === this.order) return;
    this.order = order;
    const keys = [...order.split(","), "name"].map((key) => [key.replace("-", ""), key[0] === "-" ? -1 : 1]);
    const compare = (a, b) => {
      for (const [key, sign] of keys) {
        const difference = collator.compare(a.facets[key] ?? "", b.facets[key] ?? "");
        if (difference) return sign * difference;
      }
      return 0;
    };
    if (order) this.found.append(...[...this.cards].sort(compare).map((card) => card.element));
    else for (const card of this.cards) card.home.append(card.element);
    this.found.hidden = !order;
    this.groups.hidden = Boolean(order);
  }

  report(chosen, shown, filters) {
    this.querySelector("output").value = fill(this.dataset.count, { shown, total: this.cards.length });
    this.querySelector(".empty").hidden = shown > 0;
    this.querySelector("[type=reset]").hidden = !chosen.size;
    Object.assign(this.querySelector("summary .count"), { hidden: !filters, textContent: filters });
    const address = new URL(location);
    for (const { name } of this.fields) address.searchParams.delete(name);
    for (const [name, { values }] of chosen) address.searchParams.set(name, values.join(","));
    history.replaceState(history.state, "", address);
  }
}

customElements.define("rulebook-catalogue", Catalogue);
