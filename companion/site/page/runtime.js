// Loads Python and the banker's bytecode.

import built from "./built.js";

const here = (name) => new URL(name, import.meta.url).href;
const RUNTIME = here(`../${built.runtime}/`);
const LARGE = ["pyodide.asm.wasm", "stdlib.zip", "banker.pack"];

/** Pyodide fetches its own files, so they are counted as they pass. */
function countDownloads(onShare) {
  const fetchUncounted = self.fetch.bind(self);
  const total = LARGE.reduce((sum, name) => sum + built.sizes[name], 0);
  let come = 0;
  async function count(reader) {
    for (let part = await reader.read(); !part.done; part = await reader.read()) onShare((come += part.value.length) / total);
  }
  self.fetch = async (...asked) => {
    const response = await fetchUncounted(...asked);
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    count(response.clone().body.getReader()).catch(() => {});
    return response;
  };
}

async function fetchPack() {
  const { body } = await fetch(here("banker.pack"));
  return new Uint8Array(await new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

/** A line that lists the files with their sizes, then all their bytes. */
function unpack(files, pack, folder) {
  let at = pack.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(pack.subarray(0, at)))) {
    const path = `${folder}/${name}`;
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, pack.subarray(at, (at += size)), { canOwn: true });
  }
}

/** `onShare` hears how much has been downloaded, from 0 to 1. */
export async function startPython(env, onShare) {
  countDownloads(onShare);
  const lockFileContents = { info: built.lock, packages: {} };
  const options = { indexURL: RUNTIME, packageBaseUrl: RUNTIME, stdLibURL: here("stdlib.zip"), lockFileContents, env };
  const loading = import(`${RUNTIME}pyodide.mjs`).then(({ loadPyodide }) => loadPyodide(options));
  const [python, pack] = await Promise.all([loading, fetchPack()]);
  unpack(python.FS, pack, "/banker");
  // Importing makes much and frees nothing, so the collector waits until the first screen.
  python.runPython("import gc, sys; gc.disable(); sys.path[0] = '/banker'");
  return python;
}
