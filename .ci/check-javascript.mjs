// ESLint and TypeScript on the files that are not exempt. .ci/javascript installs both and runs this.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import js from "@eslint/js";
import { ESLint } from "eslint";
import globals from "globals";
import ts from "typescript";

const EXEMPT = ".ci/javascript-exempt.txt";
const TOOLS = path.resolve("build/javascript");

/**
 * Where outputs/site/assets.py publishes each folder. A later one replaces an earlier one's file.
 * @type {[RegExp, string][]}
 */
const PUBLISHED = [
  [/^plugins\/rulebook\/outputs\/site\/theme\/assets\//, ""],
  [/^plugins\/rulebook\/kit\/static\//, ""],
  [/^plugins\/rulebook\/games\/([^/]+)\/static\//, "$1/"],
  [/^overrides\/assets\//, ""],
];

/** @type {ts.CompilerOptions} */
const OPTIONS = {
  allowJs: true,
  checkJs: true,
  strict: true,
  noUncheckedSideEffectImports: true,
  noEmit: true,
  target: ts.ScriptTarget.ES2024,
  module: ts.ModuleKind.Preserve,
  moduleDetection: ts.ModuleDetectionKind.Force,
  typeRoots: [path.join(TOOLS, "node_modules/@types")],
};

const listing = ["ls-files", "-z", "--cached", "--others", "--exclude-standard", "*.js", "*.mjs", "*.cjs"];
const files = [...new Set(execFileSync("git", listing, { encoding: "utf8" }).split("\0"))].filter(existsSync);
const exempt = readFileSync(EXEMPT, "utf8").split(/\r?\n/).filter((line) => line && !line.startsWith("#"));

/** @type {Map<string, string>} */
const addressOf = new Map();
/** @type {Map<string, string>} */
const fileAt = new Map();
for (const [folder, prefix] of PUBLISHED) {
  for (const file of files.filter((each) => folder.test(each))) {
    addressOf.set(path.resolve(file), file.replace(folder, prefix));
    fileAt.set(file.replace(folder, prefix), path.resolve(file));
  }
}

/**
 * A published script can import only what a browser would find from its address.
 * @param {string} name
 * @param {string} importer
 * @returns {ts.ResolvedModuleWithFailedLookupLocations}
 */
function resolveImport(name, importer) {
  const address = addressOf.get(path.resolve(importer));
  const relative = name.startsWith(".");
  if (!address) return ts.resolveModuleName(name, relative ? importer : path.join(TOOLS, "index.js"), OPTIONS, ts.sys);
  const file = relative && fileAt.get(path.posix.join(path.posix.dirname(address), name));
  return { resolvedModule: file ? { resolvedFileName: file, extension: path.extname(file) } : undefined };
}

/**
 * Only `checked` is asked for its errors: what it imports lends its types and no more.
 * @param {string[]} checked
 * @param {string[]} types
 */
function typeErrors(checked, types) {
  const options = { ...OPTIONS, types };
  const host = ts.createCompilerHost(options);
  host.resolveModuleNameLiterals = (names, importer) => names.map(({ text }) => resolveImport(text, importer));
  const program = ts.createProgram(checked, options, host);
  const found = checked.flatMap((file) => ts.getPreEmitDiagnostics(program, program.getSourceFile(file)));
  return ts.sortAndDeduplicateDiagnostics(found).map((each) => ts.formatDiagnostic(each, host).trimEnd());
}

/**
 * @param {string[]} checked
 * @param {Record<string, boolean>} known The global names.
 */
async function lintErrors(checked, known) {
  const overrideConfig = [js.configs.recommended, { languageOptions: { globals: known } }];
  const results = await new ESLint({ overrideConfigFile: true, overrideConfig }).lintFiles(checked);
  return results.flatMap(({ filePath, messages }) =>
    messages.map((it) => `${path.relative(".", filePath)}(${it.line},${it.column}): error ${it.ruleId ?? "eslint"}: ${it.message}`),
  );
}

const checked = files.filter((file) => !exempt.includes(file)).map((file) => path.resolve(file));
const published = checked.filter((file) => addressOf.has(file));
const others = checked.filter((file) => !addressOf.has(file));
const errors = [
  // A line left behind would exempt the next file to take that name.
  ...exempt.filter((file) => !files.includes(file)).map((file) => `${EXEMPT}: ${file} is gone. Remove its line.`),
  ...(published.length ? [...(await lintErrors(published, globals.browser)), ...typeErrors(published, [])] : []),
  ...(await lintErrors(others, { ...globals.browser, ...globals.node })),
  ...typeErrors(others, ["node"]),
];
console.log(errors.join("\n") || `The JavaScript passes: ${checked.length} checked, ${exempt.length} exempt.`);
process.exitCode = errors.length ? 1 : 0;
