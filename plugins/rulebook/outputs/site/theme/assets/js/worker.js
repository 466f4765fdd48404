// Runs the engines' own Python. The first message says where Pyodide is; the rest are calls.
const WASM_BYTES = 9_600_000;
const REST_PATIENCE = 120_000;
const WASM = "application/wasm";
let call;

/** Count the bytes of whatever is fetched, Pyodide's own files included, and report failures. */
function watchFetches(fail) {
  const plainFetch = self.fetch;
  let bytes = 0;
  let total = WASM_BYTES;
  let told = 0;
  const count = async (body) => {
    const reader = body.getReader();
    for (let piece; (piece = (await reader.read()).value); ) {
      bytes += piece.length;
      if (performance.now() - told > 100 && !call) {
        told = performance.now();
        postMessage({ progress: Math.min(bytes / total, 0.95) });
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
    // A host compresses the interpreter, and then gives a length that is not the one counted here.
    if (!wasm) total += Number(response.headers.get("Content-Length"));
    count(response.clone().body).catch(failed);
    // A browser refuses even the right type if the host adds a charset to it.
    return wasm && type !== WASM ? new Response(response.body, { headers: { "Content-Type": WASM } }) : response;
  };
}

/** The rest of the standard library. An `import` cannot wait for a promise, so this blocks. */
function fetchRest(python, fail) {
  const url = new URL("../python_stdlib_rest.zip", import.meta.url).href;
  const request = new XMLHttpRequest();
  postMessage({ fetching: true });
  try {
    request.open("GET", url, false);
    Object.assign(request, { responseType: "arraybuffer", timeout: REST_PATIENCE }).send();
    if (request.status !== 200 || /^text\/html/.test(request.getResponseHeader("Content-Type"))) throw new Error(`${url}: ${request.status}`);
  } catch (error) {
    fail(error, [url]);
    throw error;
  }
  python.FS.writeFile("/rest.zip", new Uint8Array(request.response));
  return "/rest.zip";
}

async function load({ pyodide: indexURL, rehearsals }, fail) {
  const engines = fetch(new URL("../engine.zip", import.meta.url)).then((it) => it.arrayBuffer());
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  const python = await loadPyodide({ indexURL });
  python.FS.writeFile("/engine.zip", new Uint8Array(await engines));
  python.runPython("import sys; sys.path.insert(0, '/engine.zip')");
  python.pyimport("rulebook.outputs.site.stdlib.finder").install(() => fetchRest(python, fail));
  call = python.pyimport("rulebook.core.bridge").call;
  for (const [module, name, ...given] of rehearsals) {
    postMessage({ progress: 0.97 });
    try {
      if (name) call(module, name, ...given);
      else python.pyimport(module);
    } catch (error) {
      console.warn(String(error)); // The reader is told if a real call meets it.
    }
  }
  // Or a full collection would now and then go through every module, in the middle of an action.
  python.runPython("import gc; gc.freeze()");
  postMessage({ ready: true });
}

onmessage = ({ data }) => {
  if (data.pyodide) {
    // Imports do not go through `fetch`, so any other failure may be theirs.
    const modules = ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => data.pyodide + name);
    const fail = (reason, files = modules) => postMessage({ failed: String(reason), files });
    watchFetches(fail);
    load(data, fail).catch(fail);
    return;
  }
  try {
    postMessage({ id: data.id, answer: call(...data.call) });
  } catch (error) {
    postMessage({ id: data.id, error: String(error) });
  }
};
