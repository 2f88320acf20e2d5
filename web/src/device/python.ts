/** Starts Python in a worker, from the files that site/build.js makes. */
import type { PyodideAPI } from "pyodide";
import NETWORK_FILES from "./late_files.json";

const SUSPICIOUS_MS = 10_000;

const folder = new URL("../python/", location.href).href;

const bytesOf = async (name: string) => (await fetch(folder + name)).arrayBuffer();

/** Pyodide never answers if the browser cannot compile it, so a long wait has that checked. */
function failureToCompile(signal: AbortSignal): Promise<never> {
  return new Promise((_, reject) => {
    const check = () => bytesOf("pyodide.asm.wasm").then(WebAssembly.compile).catch(reject);
    setTimeout(() => signal.aborted || check(), SUSPICIOUS_MS);
  });
}

export async function startPython(): Promise<PyodideAPI> {
  const started = new AbortController();
  const loader: Promise<typeof import("pyodide")> = import(
    /* @vite-ignore */ `${folder}pyodide.mjs`
  );
  const loading = loader.then(({ loadPyodide }) => loadPyodide({ indexURL: folder }));
  const [python, libraries, hoitoi] = await Promise.all([
    Promise.race([loading, failureToCompile(started.signal)]),
    bytesOf("libraries.zip"),
    bytesOf("hoitoi.zip"),
  ]).finally(() => started.abort());
  python.FS.writeFile("/libraries.zip", new Uint8Array(libraries));
  python.FS.writeFile("/hoitoi.zip", new Uint8Array(hoitoi));
  python.runPython(`
    import sys, zipfile
    zipfile.ZipFile("/libraries.zip").extractall("/libraries")  # machine code needs a real file
    sys.path[:0] = ["/hoitoi.zip", "/libraries"]
  `);
  return python;
}

/** NumPy and the games' networks, which take too long to load before anything needs them. */
export async function addNetworks(python: PyodideAPI): Promise<void> {
  for (const name of NETWORK_FILES) {
    python.FS.writeFile(`/${name}`, new Uint8Array(await bytesOf(name)));
  }
  python.runPython(`
    import importlib, zipfile
    zipfile.ZipFile("/numpy.zip").extractall("/libraries")
    with zipfile.ZipFile("/networks.zip") as networks, zipfile.ZipFile("/hoitoi.zip", "a") as ours:
        for name in networks.namelist():
            ours.writestr(name, networks.read(name))
    importlib.invalidate_caches()
    import hoitoi.network.file
  `);
}
