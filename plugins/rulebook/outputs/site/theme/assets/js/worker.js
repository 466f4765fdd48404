// Runs the engines' own Python. The first message says where Pyodide is; the rest are calls.
const ALL_BYTES = 13_000_000;
const WASM = "application/wasm";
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
    const url = String(request[0]);
    const failed = (reason) => fail(reason, [url]);
    const response = await plainFetch(...request).catch(failed);
    if (!response) return new Promise(() => {}); // The page is about to end this worker.
    const type = response.headers.get("Content-Type") ?? "";
    const wasm = url.endsWith(".wasm");
    if (!response.ok) failed(`${url}: ${response.status}`);
    // Some hosts answer a missing file with their front page.
    else if (!type.startsWith(WASM) && (wasm || type.startsWith("text/html"))) failed(`${url}: ${type}`);
    count(response.clone().body).catch(failed);
    // A browser refuses even the right type if the host adds a charset to it.
    return wasm && type !== WASM ? new Response(response.body, { headers: { "Content-Type": WASM } }) : response;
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
    // Imports do not go through `fetch`, so any other failure may be theirs.
    const modules = ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => data.pyodide + name);
    const fail = (reason, files = modules) => postMessage({ failed: String(reason), files });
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
