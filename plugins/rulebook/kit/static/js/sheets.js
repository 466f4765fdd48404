// Character sheets outside a book: saved in the browser, shared by link, or kept as a file.
// docs/develop/tools.md gives the formats.
// Whatever cannot be read is reported, and never overwritten.
import { download } from "./dom.js";
import { names, read, write } from "./host/storage.js";
import { packedText, unpacking } from "./share.js";

const FORMAT = 1;
const MOST_BYTES = 1024 * 1024;
const MOST_DETAILS = 3;
const YAML = "rulebook.source.browser_files";

/** Its `code` is a `tool.*` phrase, and `details` are more lines for the reader. */
export class SheetError extends Error {
  constructor(code, details = []) {
    super(code);
    Object.assign(this, { code, details });
  }

  tell(tool) {
    tool.tell([tool.say(this.code), ...this.details].join("\n"));
  }
}

const prefix = (game) => `sheet:${game}:`;

const isText = (value) =>
  value?.constructor === Object && Object.values(value).length > 0 && Object.values(value).every((it) => typeof it === "string");

const quoted = (tool) => (tool.config.quoted ?? []).map(([text]) => text);

export const newId = () => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;

/** @returns {{sheets: {id: string, sheet: object}[], unreadable: number}} Oldest first. */
export function savedSheets(game) {
  const found = { sheets: [], unreadable: 0 };
  for (const key of names(prefix(game))) {
    try {
      const { format, sheet } = JSON.parse(read(key));
      if (format !== FORMAT || !isText(sheet.name)) throw new TypeError(key);
      found.sheets.push({ id: key.slice(prefix(game).length), sheet });
    } catch {
      found.unreadable++;
    }
  }
  return found;
}

/** Each sheet has a key of its own, so a failed write leaves every saved sheet as it was. */
export function saveSheet(game, id, sheet) {
  if (!write(prefix(game) + id, JSON.stringify({ format: FORMAT, sheet }))) throw new SheetError("storage-full");
}

export function deleteSheet(game, id) {
  const name = prefix(game) + id;
  if (read(name) !== null && !write(name, null)) throw new SheetError("storage-full");
}

/** A saved sheet with every field of `schema` present and sound, or `null` if it is damaged. */
export const soundSheet = async (tool, schema, value) => (await tool.call(YAML, "read_plain", { schema, value })).value;

/** @param {string} schema A dataclass, as `package.module:Class`. */
export const toYaml = (tool, schema, value) => tool.call(YAML, "write_sheet", { schema, value, quoted: quoted(tool) });

/** So that the first sheet that is opened or imported is as quick as the next. */
export function rehearseSheets(tool, schema, example) {
  tool.rehearse(YAML, "read_plain", { schema, value: example });
  const data = [...new TextEncoder().encode(JSON.stringify(example))];
  tool.rehearse(YAML, "read_sheet", { schema, data, file: "", ids: tool.config.ids, quoted: quoted(tool) });
}

export async function exportFile(tool, schema, value, name) {
  download(name, await toYaml(tool, schema, value));
}

/** With `config.ids`, the file may call a skill by its name, as in a book. @param {File} file */
export async function importFile(tool, schema, file, onMarks = () => {}) {
  const bytes = await file.slice(0, MOST_BYTES + 1).arrayBuffer().catch(() => null);
  if (!bytes) throw new SheetError("bad-file");
  return fromYaml(tool, schema, new Uint8Array(bytes), file.name, "bad-file", onMarks);
}

async function fromYaml(tool, schema, bytes, file, code, onMarks) {
  const { value, findings, has_marks } = await tool.call(YAML, "read_sheet", { schema, data: [...bytes], file, ids: tool.config.ids, quoted: quoted(tool) });
  const said = findings.slice(0, MOST_DETAILS).map((each) => `${each.file}:${each.line}: ${each.message} ${each.hint}`);
  if (value === null) throw new SheetError(code, said);
  if (has_marks) onMarks?.();
  return value;
}

/** The address of `page` with the sheet in it. The checksum of `deflate` exposes a damaged link. */
export async function shareLink(tool, schema, sheet, page = location, name = "sheet") {
  const safe = await packedText(await toYaml(tool, schema, sheet));
  return `${page.origin}${page.pathname}#${name}=${FORMAT}.${safe}`;
}

/** The sheet in this page's address, or `null` if it names none. */
export async function sharedSheet(tool, schema, name = "sheet") {
  if (!location.hash.startsWith(`#${name}=`)) return null;
  const [format, safe = ""] = location.hash.slice(`#${name}=`.length).split(".");
  if (Number(format) > FORMAT) throw new SheetError("newer-link");
  const bytes = [];
  try {
    const reader = unpacking(safe).getReader();
    for (let piece; bytes.length <= MOST_BYTES && (piece = (await reader.read()).value); ) {
      for (const byte of piece) bytes.push(byte);
    }
  } catch {
    throw new SheetError("bad-link");
  }
  return fromYaml(tool, schema, bytes, `#${name}`, "bad-link");
}
