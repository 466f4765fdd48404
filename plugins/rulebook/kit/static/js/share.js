// The Share button of templates/draft_file.html, and values that travel in an address.

const MOST_BYTES = 1024 * 1024;

/**
 * @param {import("./tool.js").Tool} tool
 * @param {() => Promise<URL | null> | URL | null} address `null` if there is nothing to share yet.
 * @returns {() => void} Takes the link away, once it is out of date.
 */
export function wireShare(tool, address) {
  const box = tool.find("[data-link]");
  const field = /** @type {HTMLInputElement} */ (box.querySelector("input"));
  tool.find("[data-action=share]").addEventListener("click", async () => {
    const link = await address();
    if (!link) return;
    field.value = link.href;
    box.hidden = false;
    field.focus();
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      tool.tell(box.dataset.copied);
    } catch {
      tool.tell(box.dataset.copyByHand);
    }
  });
  return () => {
    if (!box.hidden) tool.tell();
    box.hidden = true;
  };
}

/** @param {unknown} value */
export const packed = (value) => packedText(JSON.stringify(value));

/** Compressed with zlib, in URL-safe Base64. @param {string} text */
export async function packedText(text) {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const letters = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return letters.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The inverse of `packedText`, as a stream of bytes. @param {string} text */
export function unpacking(text) {
  const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (it) => it.charCodeAt(0));
  return new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
}

/** It throws if the text is damaged, which zlib's checksum shows. @param {string} text */
export async function unpacked(text) {
  let size = 0;
  const bounded = new TransformStream({
    transform: (piece, stream) => ((size += piece.length) > MOST_BYTES ? stream.error(new RangeError()) : stream.enqueue(piece)),
  });
  return new Response(unpacking(text).pipeThrough(bounded)).json();
}
