// Opens the search dialog. Every page loads this, and the search itself only when it is wanted.

/** @param {string} [query] */
const openSearch = async (query) => (await import("../search.js")).open(query);

const button = document.querySelector("[data-action=search]");
button?.addEventListener("click", () => openSearch());
addEventListener("keydown", (event) => {
  if (!button) return;
  const typing = event.target instanceof Element && event.target.closest("input, textarea, select");
  if ((event.key === "/" && !typing) || (event.key === "k" && (event.ctrlKey || event.metaKey))) {
    event.preventDefault();
    openSearch();
  }
});
const query = new URLSearchParams(location.search).get("q");
if (query !== null && button) openSearch(query);
