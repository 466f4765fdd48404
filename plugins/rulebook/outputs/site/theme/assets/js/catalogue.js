// Filters and sorts a catalogue's cards, and keeps the choice in the address.
import { filterFor } from "./search/filter.js";
import { LANG } from "./site.js";
import { fill } from "./words.js";

// A longer catalogue is drawn as the reader goes down it, so that a filter stays quick.
const AT_A_TIME = 480;
const collator = new Intl.Collator(LANG, { numeric: true, ignorePunctuation: true });

class Catalogue extends HTMLElement {
  connectedCallback() {
    this.form = this.querySelector("form");
    this.lists = [...this.querySelectorAll(".cards")];
    this.more = this.querySelector("[data-action=more]");
    this.found = this.querySelector(".found");
    this.fields = [...this.form.elements].filter((field) => field.name);
    this.cards = [...this.querySelectorAll(".card")].map((element) => ({
      element,
      home: element.parentElement,
      facets: { ...element.dataset, name: element.querySelector(".card-title").textContent },
    }));
    this.orders = new Map([["", this.cards]]);
    this.readAddress();
    // A browser may empty the form of a page that it has kept alive.
    addEventListener("pageshow", ({ persisted }) => persisted && setTimeout(() => (this.readAddress(), this.update())));
    this.form.addEventListener("submit", (event) => event.preventDefault());
    this.form.addEventListener("input", () => this.update());
    this.form.elements.text.addEventListener("focus", () => this.prepare());
    this.form.addEventListener("reset", () => setTimeout(() => this.update()));
    this.more.onclick = () => this.draw(this.drawn + AT_A_TIME);
    const nearTheEnd = ([entry]) => entry.isIntersecting && this.more.click();
    new IntersectionObserver(nearTheEnd, { rootMargin: "1000px" }).observe(this.more);
    this.update();
    if (location.hash && this.passing) this.draw(Infinity);
  }

  readAddress() {
    const query = new URLSearchParams(location.search);
    for (const field of this.fields) {
      const value = query.getAll(field.name).join(",");
      if (field.type === "checkbox") field.checked ||= value.split(",").includes(field.value);
      // What was typed or chosen before this script arrived stays.
      else if (value) field.value = value;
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

  /** Leave out, whatever the form says, the cards whose facets `allows` refuses. `null` brings them back. */
  narrow(allows) {
    this.allows = allows;
    this.update();
  }

  async prepare() {
    this.filter = await (this.prepared ??= filterFor(this.cards.map((card) => card.element)));
  }

  update() {
    const chosen = this.chosen();
    this.writeAddress(chosen);
    const text = chosen.get("text")?.values[0];
    if (text && !this.filter) return void this.prepare().then(() => this.update());
    const matching = text && this.filter(text);
    const filters = [...chosen].filter(([, { kind }]) => kind);
    const passes = ({ facets, element }) =>
      (!matching || matching.has(element)) &&
      (!this.allows || this.allows(facets)) &&
      filters.every(([name, { kind, values }]) =>
        kind === "most"
          ? Number(facets[name]) <= Number(values[0])
          : facets[name]?.split(" ").some((value) => values.includes(value)));
    this.order = chosen.get("sort")?.values[0] ?? "";
    this.passing = this.sorted(this.order).filter(passes);
    this.draw(AT_A_TIME);
    this.report(chosen, this.passing.length, filters.length);
  }

  sorted(order) {
    if (!this.orders.has(order)) {
      const keys = order.split(",").map((key) => [key.replace("-", ""), key[0] === "-" ? -1 : 1]);
      const compare = ({ facets: a }, { facets: b }) => {
        for (const [key, sign] of keys) {
          if (a[key] === b[key]) continue;
          const difference = a[key] - b[key] || collator.compare(a[key] ?? "", b[key] ?? "");
          if (difference) return sign * difference;
        }
        return 0;
      };
      this.orders.set(order, [...this.sorted(order === "name" ? "" : "name")].sort(compare));
    }
    return this.orders.get(order);
  }

  /** Put the first `count` matches on the page: in their groups, or in one list if sorted. */
  draw(count) {
    const filled = new Map(this.lists.map((list) => [list, []]));
    for (const card of this.passing.slice(0, count)) {
      filled.get(this.order ? this.found : card.home).push(card.element);
    }
    for (const [list, cards] of filled) {
      const wanted = new Set(cards);
      for (const child of [...list.children]) if (!wanted.has(child)) child.remove();
      let next = list.firstElementChild;
      for (const card of cards) {
        if (card === next) next = card.nextElementSibling;
        else list.insertBefore(card, next);
      }
      list.hidden = !cards.length;
      if (list.previousElementSibling?.id) list.previousElementSibling.hidden = list.hidden;
    }
    this.drawn = count;
    this.more.hidden = count >= this.passing.length;
  }

  report(chosen, shown, filters) {
    this.querySelector("output").value = fill(this.dataset.count, { shown, total: this.cards.length });
    this.querySelector(".empty").hidden = shown > 0;
    this.querySelector("[type=reset]").hidden = !chosen.size;
    Object.assign(this.querySelector("summary .count"), { hidden: !filters, textContent: filters });
  }

  writeAddress(chosen) {
    const address = new URL(location);
    for (const { name } of this.fields) address.searchParams.delete(name);
    for (const [name, { values }] of chosen) address.searchParams.set(name, values.join(","));
    history.replaceState(history.state, "", address);
  }
}

customElements.define("rulebook-catalogue", Catalogue);
