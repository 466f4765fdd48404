// A draft's findings and its file.
import { coded, download, el } from "../../js/dom.js";
import { toYaml } from "../../js/sheets.js";
import { redraw } from "./form.js";

// GitHub refuses an address of much over 8,000 characters, and signing in lengthens it.
const LONGEST_ADDRESS = 6000;

/** A value as YAML, and what the checker's reader finds wrong with that text. */
export async function written(tool, schema, value) {
  const yaml = await toYaml(tool, schema, value);
  return { yaml, problems: await tool.call("rulebook.source.browser_checks", "proofread", { schema, text: yaml }) };
}

/** The control of the field at `path`, or the first one inside it. */
function controlOf(form, path) {
  const name = path.join(".");
  const all = [...form.elements].filter((it) => it.name === name || it.name.startsWith(`${name}.`));
  return all.find((it) => it.checked) ?? all[0];
}

/**
 * List the findings, each with a way to its field, and mark the fields that hold an error.
 * @param {{problem: object, excuse?: string[]}[]} remarks
 * @param {(excuse: string[]) => void} [onExcuse]
 */
export function showFindings(tool, form, remarks, onExcuse) {
  for (const each of form.querySelectorAll("[aria-invalid]")) each.removeAttribute("aria-invalid");
  const rows = remarks.map(({ problem, excuse }) => {
    const { code, path, severity, message, hint } = problem;
    const control = controlOf(form, path);
    if (severity === "error" && control?.type !== "radio") control?.setAttribute("aria-invalid", "true");
    const key = [code, ...path, ...(excuse ?? [])].join(" ");
    const visit = () => {
      const target = controlOf(form, path);
      target.closest("details")?.setAttribute("open", "");
      target.focus();
    };
    const button = (action, onclick) =>
      el("button", { type: "button", "data-action": action, "data-key": `${action} ${key}`, onclick }, tool.say(action));
    return el(
      "li",
      { "data-code": code, "data-severity": severity },
      el("p", {}, el("b", {}, tool.say(severity)), " ", coded(message), " ", coded(hint)),
      el("div", { class: "actions" }, control && button("go", visit), excuse && button("excuse", () => onExcuse(excuse))),
    );
  });
  const list = rows.length ? el("ul", { class: "remarks" }, rows) : el("p", { class: "sound" }, tool.say("sound"));
  redraw(tool.find("[data-findings]"), list);
}

/** Wire the file's buttons, and return the function that shows a file. */
export function filePanel(tool, upToDate) {
  const pre = tool.find("[data-yaml]");
  let name = "";
  const whenSettled = (action) => async () => {
    if ("working" in tool.dataset) await upToDate();
    action();
  };
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(pre.textContent);
      tool.tell(tool.say("copied"));
    } catch {
      getSelection().selectAllChildren(pre);
      tool.tell(tool.say("selected"));
    }
  };
  tool.find("[data-action=copy]").addEventListener("click", whenSettled(copy));
  tool.find("[data-action=download]").addEventListener("click", whenSettled(() => download(name, pre.textContent)));
  tool.addEventListener("input", () => tool.tell());

  return ({ file, yaml, corrects = false }) => {
    name = file?.split("/").pop();
    pre.textContent = yaml;
    tool.find("[data-file]").hidden = !file;
    const where = tool.say(file ? (corrects ? "replaces" : "goes") : "unnamed", { file });
    redraw(tool.find("[data-path]"), coded(where));
    const link = file && gitHubLink(tool.find("[data-edit-url]").dataset.editUrl, file, yaml, corrects);
    tool.find(".github").hidden = !link;
    if (!link) return;
    tool.find("[data-action=github]").href = link.href;
    tool.find("[data-github-step]").textContent = tool.say(`github.${link.step}`);
  };
}

/** The branch, and the book's folder in the repository, are those of the pages' edit links. */
function gitHubLink(editUrl, file, yaml, corrects) {
  const { repo } = document.documentElement.dataset;
  if (!repo) return null;
  const [, branch = "main", folder = ""] = editUrl.slice(repo.length).match(/^\/(?:edit|blob)\/([^/]+)\/(.*)$/) ?? [];
  if (corrects) return { href: `${repo}/edit/${branch}/${folder}${file}`, step: "replace" };
  // The whole path goes in `filename`: GitHub has been known to drop a folder given before the `?`.
  const empty = `${repo}/new/${branch}?filename=${folder}${file}`;
  const full = `${empty}&value=${encodeURIComponent(yaml)}`;
  return full.length > LONGEST_ADDRESS ? { href: empty, step: "paste" } : { href: full, step: "commit" };
}
