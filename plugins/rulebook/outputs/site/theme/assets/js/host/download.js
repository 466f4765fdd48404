// One file over a poor line: what has come is kept as it comes, and a later try asks for the rest.

// sw.js leaves a request with this header alone, since a browser may end a worker at any moment.
const DIRECT = { Accept: "*/*, application/x-rulebook-copy" };
const TRIES = 3;
const PAUSE = 700;
const SILENCE = 45_000;
const KEEP_EVERY = 1500;

/** Its `code` is a phrase of `offline.*`. */
export class SaveError extends Error {
  /** @param {"unreachable" | "missing" | "changed" | "mistyped"} code @param {string} url @param {number} [status] */
  constructor(code, url, status) {
    super(`${code}: ${url}`);
    this.code = code;
    this.url = url;
    this.status = status;
  }
}

/**
 * @typedef {object} Options
 * @property {AbortSignal} signal
 * @property {RequestCache} [mode]
 * @property {Cache} [shelter] Where to keep the pieces of a file that is slow to come.
 * @property {(bytes: number) => void} [report] How much of it has come.
 */

/** @param {string} url @param {number} start */
const pieceAt = (url, start) => `${url}?from=${start}`;

/** @param {string} url @param {Cache | undefined} shelter */
async function piecesOf(url, shelter) {
  const pieces = [];
  for (let start = 0, piece; (piece = await shelter?.match(pieceAt(url, start))); ) {
    const bytes = await piece.arrayBuffer();
    pieces.push({ start, bytes });
    start += bytes.byteLength;
  }
  return pieces;
}

/** @param {string} url @param {Options} options @param {() => void} onKept */
async function tryOnce(url, { signal, mode = "no-cache", shelter, report }, onKept) {
  const before = await piecesOf(url, shelter);
  const starts = before.map(({ start }) => start);
  const dropPieces = () => Promise.all(starts.splice(0).map((start) => shelter?.delete(pieceAt(url, start))));
  let whole = new Blob(before.map(({ bytes }) => bytes));
  /** @type {BlobPart[]} */
  let fresh = [];
  let [size, keptAt] = [whole.size, performance.now()];
  const keep = async () => {
    const piece = new Blob(fresh);
    fresh = [];
    if (shelter && piece.size) {
      await shelter.put(pieceAt(url, whole.size), new Response(piece));
      starts.push(whole.size);
      onKept();
    }
    whole = new Blob([whole, piece]);
    keptAt = performance.now();
  };

  const stalled = new AbortController();
  let timer = setTimeout(() => stalled.abort(), SILENCE);
  try {
    const response = await fetch(url, {
      cache: size ? "no-store" : mode,
      headers: size ? { ...DIRECT, Range: `bytes=${size}-` } : DIRECT,
      priority: "low",
      signal: AbortSignal.any([signal, stalled.signal]),
    });
    const { status, headers } = response;
    // A range of compressed bytes is of no use, and a host need not offer ranges at all.
    if (status === 416 || (status === 206 && headers.has("Content-Encoding"))) {
      await dropPieces();
      throw new RangeError(url);
    }
    if (!response.ok) throw new SaveError(status >= 500 || status === 429 ? "unreachable" : "missing", url, status);
    if (status !== 206) {
      await dropPieces();
      [whole, size] = [new Blob(), 0];
    }
    const reader = response.body?.getReader();
    for (let chunk; (chunk = (await reader?.read())?.value); ) {
      clearTimeout(timer);
      timer = setTimeout(() => stalled.abort(), SILENCE);
      fresh.push(chunk);
      report?.((size += chunk.length));
      if (performance.now() - keptAt > KEEP_EVERY) await keep();
    }
    await dropPieces();
    return { body: new Blob([whole, ...fresh]), headers, resumed: status === 206 };
  } catch (error) {
    await keep();
    throw error;
  } finally {
    clearTimeout(timer);
    stalled.abort();
  }
}

/** Throws a `SaveError`, unless it is stopped or storage is full. @param {string} url @param {Options} options */
export async function download(url, options) {
  for (let failures = 0, most = 0; ; ) {
    let size = 0;
    /** @param {number} bytes */
    const report = (bytes) => options.report?.((size = bytes));
    // A try that got further than any before it does not count.
    const onKept = () => size > most && ([most, failures] = [size, 0]);
    try {
      return await tryOnce(url, { ...options, report }, onKept);
    } catch (error) {
      options.signal.throwIfAborted();
      if (error instanceof SaveError && error.code === "missing") throw error;
      if (error instanceof Error && error.name === "QuotaExceededError") throw error;
      if (++failures === TRIES || !navigator.onLine) throw new SaveError("unreachable", url);
      await new Promise((resolve) => setTimeout(resolve, PAUSE * failures));
    }
  }
}
