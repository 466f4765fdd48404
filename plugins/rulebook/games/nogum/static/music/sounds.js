// The cards' sound files, in IndexedDB. docs/develop/tools.md gives the format.
import { BOOK } from "../../js/host/storage.js";

/** @typedef {{format: number, name: string, sound: Blob}} Sound */

export const DATABASE = `rulebook-music ${BOOK}`;
export const MOST_MEGABYTES = 200;
const FORMAT = 1;
const STORE = "nogum";
// Some browsers give neither sound nor an error for a file that they do not know.
const PATIENCE = 15_000;

/** @param {Sound | undefined} record */
export const isNewer = (record) => Number(record?.format) > FORMAT;
/** @param {Sound | undefined} record */
export const isSound = (record) => record?.format === FORMAT && record.sound instanceof Blob;

/**
 * One transaction, so a failure changes nothing.
 * @template T @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => T} action @returns {Promise<T>}
 */
async function transact(mode, action) {
  const opening = indexedDB.open(DATABASE, FORMAT);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  await new Promise((resolve, reject) => Object.assign(opening, { onsuccess: resolve, onerror: () => reject(opening.error) }));
  try {
    const transaction = opening.result.transaction(STORE, mode);
    const result = action(transaction.objectStore(STORE));
    await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: () => reject(transaction.error) }));
    return result;
  } finally {
    opening.result.close();
  }
}

/** By card. No sound is read until it is played. @returns {Promise<Map<string, Sound>>} */
export async function savedSounds() {
  const [cards, records] = await transact("readonly", (store) => [store.getAllKeys(), store.getAll()]);
  return new Map(cards.result.map((card, n) => [String(card), records.result[n]]));
}

/** @param {string} card */
export const removeSound = (card) => transact("readwrite", (store) => store.delete(card));

/** @param {string} card @param {File} file */
export async function saveSound(card, file) {
  if (file.size > MOST_MEGABYTES * 1e6) throw new RangeError(file.name);
  if (!(await canPlay(file))) throw new DOMException(file.name, "NotSupportedError");
  await transact("readwrite", (store) => store.put({ format: FORMAT, name: file.name, sound: file }, card));
}

/** @param {Blob} file @returns {Promise<boolean>} */
async function canPlay(file) {
  const trial = new Audio(URL.createObjectURL(file));
  const playable = await new Promise((resolve) => {
    trial.oncanplay = () => resolve(trial.duration > 0);
    trial.onerror = () => resolve(false);
    setTimeout(resolve, PATIENCE, false);
    trial.load();
  });
  URL.revokeObjectURL(trial.src);
  return playable;
}

/** The phrase that explains a failure of any of these. @param {unknown} error */
export function causeOf(error) {
  /** @type {Record<string, string>} */
  const causes = { RangeError: "too-large", NotSupportedError: "unplayable", QuotaExceededError: "full", VersionError: "newer" };
  return causes[/** @type {Error | null} */ (error)?.name ?? ""] ?? "forbidden";
}
