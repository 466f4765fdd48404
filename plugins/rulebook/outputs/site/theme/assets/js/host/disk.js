// For a site opened from disk, where a browser loads no module. So this is not one.
{
  const notice = /** @type {HTMLElement} */ (document.getElementById("_notice"));
  const root = new URL(document.documentElement.dataset.root ?? "./", location.href);
  const isWindows = navigator.userAgent.includes("Windows");
  const path = decodeURIComponent(root.pathname);
  const address = `http://localhost:8000/${location.pathname.slice(root.pathname.length).replace(/index\.html$/, "")}`;
  /** @param {string} tag @param {string} textContent */
  const made = (tag, textContent, more = {}) => Object.assign(document.createElement(tag), { textContent }, more);
  /** @type {Record<string, HTMLElement>} */
  const slots = {
    command: made("code", `${isWindows ? "py" : "python3"} -m http.server`),
    folder: made("code", isWindows ? path.slice(1).replaceAll("/", "\\") : path),
    address: made("a", address, { href: address }),
  };
  const parts = (notice.dataset.disk ?? "").split(/\{(\w+)\}/);
  notice.querySelector("[data-action=reload-page]")?.remove();
  notice.role = "alert";
  notice.showPopover();
  notice.querySelector("p")?.append(...parts.map((part, n) => (n % 2 ? (slots[part] ?? "") : part)));

  // With no server to find a folder's page, its link would open a list of files.
  const mendLinks = () => {
    for (const link of document.links) {
      if (link.protocol === "file:" && link.pathname.endsWith("/")) link.pathname += "index.html";
    }
  };
  mendLinks();
  addEventListener("DOMContentLoaded", mendLinks);
}
