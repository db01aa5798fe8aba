// Runs packing.py in the site's own Python, since bytecode fits only the version that made it.

import { pathToFileURL } from "node:url";

const stage = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(`${stage}/runtime/pyodide.mjs`));
const python = await loadPyodide({ env: { BANKER_HOME: "/nothing-yet", PYTHONHASHSEED: "0" } });
python.mountNodeFS("/stage", stage);
try {
  python.runPython("import runpy; runpy.run_path('/stage/packing.py', run_name='__main__')");
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
