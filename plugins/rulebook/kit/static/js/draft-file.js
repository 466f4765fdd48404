// The file that a tool has written, in templates/draft_file.html: to copy, download or propose.
import { coded, download, el } from "./dom.js";
import { redraw } from "./drafting.js";

// GitHub refuses an address of much over 8,000 characters, and signing in lengthens it.
const LONGEST_ADDRESS = 6000;

/** Whether the book needs each text in all its languages. @param {HTMLElement} tool */
export const needsAllLanguages = (tool) => Boolean(tool.querySelector("[data-all-languages]"));

/**
 * Wire the file's buttons, and return the function that shows a file.
 * @param {import("./tool.js").Tool} tool
 * @param {() => Promise<unknown>} upToDate
 * @returns {(shown: {file?: string | null, yaml: string, corrects?: boolean, notes?: string[], is_withheld?: boolean}) => void}
 */
export function filePanel(tool, upToDate) {
  const pre = tool.find("[data-yaml]");
  let name = "";
  /** @param {() => unknown} action */
  const whenSettled = (action) => async () => {
    if ("working" in tool.dataset) await upToDate();
    if (name) action();
  };
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(pre.textContent);
      tool.tell(tool.say("copied"));
    } catch {
      getSelection()?.selectAllChildren(pre);
      tool.tell(tool.say("selected"));
    }
  };
  tool.find("[data-action=copy]").addEventListener("click", whenSettled(copy));
  tool.find("[data-action=download]").addEventListener("click", whenSettled(() => download(name, pre.textContent)));
  tool.addEventListener("input", () => tool.tell());

  return ({ file: path, yaml, corrects = false, notes = [], is_withheld = false }) => {
    const file = is_withheld ? null : path;
    name = file?.split("/").pop() ?? "";
    pre.textContent = yaml;
    tool.find("[data-file]").hidden = !file;
    const where = tool.say(file ? (corrects ? "replaces" : "goes") : is_withheld ? "untranslated" : "unnamed", { file });
    redraw(tool.find("[data-notes]"), notes.map((it) => el("p", { class: "hint" }, coded(it))));
    redraw(tool.find("[data-path]"), coded(where));
    const link = file && gitHubLink(tool.find("[data-edit-url]").dataset.editUrl ?? "", file, yaml, corrects);
    tool.find(".github").hidden = !link;
    if (!link) return;
    tool.find("[data-action=github]").setAttribute("href", link.href);
    tool.find("[data-github-step]").textContent = tool.say(`github.${link.step}`);
  };
}

/**
 * The branch, and the book's folder in the repository, are those of the pages' edit links.
 * @param {string} editUrl
 * @param {string} file
 * @param {string} yaml
 * @param {boolean} corrects
 */
function gitHubLink(editUrl, file, yaml, corrects) {
  const { repo } = document.documentElement.dataset;
  if (!repo) return null;
  const [, branch = "main", folder = ""] = editUrl.slice(repo.length).match(/^\/(?:edit|blob)\/([^/]+)\/(.*)$/) ?? [];
  const path = folder + file.split("/").map(encodeURIComponent).join("/");
  if (corrects) return { href: `${repo}/edit/${branch}/${path}`, step: "replace" };
  // The whole path goes in `filename`: GitHub has been known to drop a folder given before the `?`.
  const empty = `${repo}/new/${branch}?filename=${path}`;
  const full = `${empty}&value=${encodeURIComponent(yaml)}`;
  return full.length > LONGEST_ADDRESS ? { href: empty, step: "paste" } : { href: full, step: "commit" };
}
