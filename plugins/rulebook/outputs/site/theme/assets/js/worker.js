// Runs the engines' own Python. The first message says where Pyodide is; the rest are calls.
const ALL_BYTES = 13_000_000;
let call;

/** Count the bytes of whatever is fetched, Pyodide's own files included, and report failures. */
function watchFetches(fail) {
  const plainFetch = self.fetch;
  let bytes = 0;
  let told = 0;
  const count = async (body) => {
    const reader = body.getReader();
    for (let piece; (piece = (await reader.read()).value); ) {
      bytes += piece.length;
      if (performance.now() - told > 100 && !call) {
        told = performance.now();
        postMessage({ progress: Math.min(bytes / ALL_BYTES, 0.95) });
      }
    }
  };
  self.fetch = async (...request) => {
    const response = await plainFetch(...request).catch(fail);
    const type = response.headers.get("Content-Type");
    if (!response.ok) fail(`${response.url}: ${response.status}`);
    if (response.url.endsWith(".wasm") && type !== "application/wasm") fail(`${response.url}: ${type}`);
    count(response.clone().body).catch(fail);
    return response;
  };
}

async function load(indexURL) {
  const engines = fetch(new URL("../engine.zip", import.meta.url)).then((it) => it.arrayBuffer());
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  const python = await loadPyodide({ indexURL });
  python.FS.writeFile("/engine.zip", new Uint8Array(await engines));
  python.runPython("import sys; sys.path.insert(0, '/engine.zip')");
  call = python.pyimport("rulebook.core.bridge").call;
  postMessage({ ready: true });
}

onmessage = ({ data }) => {
  if (data.pyodide) {
    const fail = (reason) => postMessage({ failed: String(reason) });
    watchFetches(fail);
    load(data.pyodide).catch(fail);
    return;
  }
  try {
    postMessage({ id: data.id, answer: call(...data.call) });
  } catch (error) {
    postMessage({ id: data.id, error: String(error) });
  }
};
