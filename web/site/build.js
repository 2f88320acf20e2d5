/** Builds the site that needs no server: `node site/build.js FOLDER [PYTHON]`, with Python's pip. */
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";
import { build } from "vite";

const WEB = path.dirname(import.meta.dirname);
const PYODIDE = path.join(WEB, "node_modules/pyodide");
const FROM_PYODIDE = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"];
const AT_THE_ROOT = ["index.html", "icon.png", "manifest.webmanifest"];
/** Only the learned bots need these, so a first visit does not wait for them. */
const LATER = JSON.parse(fs.readFileSync(path.join(WEB, "src/device/late_files.json")));
const WORTH_PACKING = 10_000; // bytes
const TYPES = {
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".json": "application/json",
  ".wasm": "application/wasm",
  ".zip": "application/zip",
};

const read = (...parts) => fs.readFileSync(path.join(...parts));
const hashOf = (content) => createHash("sha256").update(content).digest("hex").slice(0, 12);

function buildPages(outDir) {
  const handler = (html) => html.replace("/src/main.tsx", "/src/device/main.tsx");
  return build({
    root: WEB,
    mode: "device",
    base: "./",
    logLevel: "warn",
    plugins: [{ name: "device-entry", transformIndexHtml: { order: "pre", handler } }],
    worker: { format: "es" },
    build: { outDir },
  });
}

function downloadWheels(python, folder) {
  const { abi_version, python: version } = JSON.parse(read(PYODIDE, "pyodide-lock.json")).info;
  const pip = ["-m", "pip", "download", "--quiet", "--disable-pip-version-check", "--no-deps"];
  const target = [`--platform=pyemscripten_${abi_version}_wasm32`, `--python-version=${version}`];
  const wanted = ["--only-binary=:all:", "--requirement", path.join(WEB, "site/requirements.txt")];
  execFileSync(python, [...pip, ...target, ...wanted, "--dest", folder], { stdio: "inherit" });
}

/** Python and all that runs in it, by the names under which the workers ask for them. */
async function pythonFiles(python) {
  const wheels = fs.mkdtempSync(path.join(os.tmpdir(), "hoitoi-wheels-"));
  try {
    downloadWheels(python, wheels);
    // The same bytecode at each build, and a fifth less of it
    const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
    pyodide.mountNodeFS("/repository", path.dirname(WEB));
    pyodide.mountNodeFS("/wheels", wheels);
    pyodide.FS.mkdir("/out");
    await pyodide.runPythonAsync(`${read(WEB, "site/pack.py")}\nawait pack()`);
    const made = pyodide.FS.readdir("/out").filter((name) => !name.startsWith("."));
    return [
      ...FROM_PYODIDE.map((name) => [name, read(PYODIDE, name)]),
      ...made.map((name) => [name, pyodide.FS.readFile(`/out/${name}`)]),
    ];
  } finally {
    fs.rmSync(wheels, { recursive: true });
  }
}

/** Compressed here, since a host may not. The service worker unpacks it. */
function writePacked(outDir, name, content, folder = "python") {
  const packed = gzipSync(content, { level: 9 });
  const url = `python/${name}.${hashOf(content)}.bin`;
  fs.writeFileSync(path.join(outDir, url), packed);
  const unpackAs = TYPES[path.extname(name)];
  return {
    name: `${folder}/${name}`,
    url,
    size: packed.length,
    unpackAs,
    later: LATER.includes(name),
  };
}

/** Under a name of its own: a host's cache may answer the plain name with an older version. */
function writeCopy(outDir, name) {
  const content = read(outDir, name);
  const url = `assets/${hashOf(content)}.${name}`;
  fs.writeFileSync(path.join(outDir, url), content);
  return { name, url, size: content.length };
}

function pageFiles(outDir) {
  const firstPage = read(outDir, "index.html");
  const assets = fs.readdirSync(path.join(outDir, "assets")).map((file) => {
    const name = `assets/${file}`;
    const content = read(outDir, name);
    // What the first page has fetched as it is would come twice.
    const isLazy =
      file.endsWith(".js") && !firstPage.includes(file) && !/worker|^texts|^en-|^zh-/.test(file);
    return isLazy && content.length > WORTH_PACKING
      ? writePacked(outDir, file, content, "assets")
      : { name, url: name, size: content.length };
  });
  return [...assets, ...AT_THE_ROOT.map((name) => writeCopy(outDir, name))];
}

// Node would quote the line that threw, and Pyodide is one line of a megabyte.
process.on("uncaughtException", (error) => {
  console.error(`The site could not be built: ${error.message}`);
  process.exit(1);
});

const [folder, python = "python3"] = process.argv.slice(2);
const outDir = path.resolve(folder);
const unpacked = await pythonFiles(python);
await buildPages(outDir);
fs.mkdirSync(path.join(outDir, "python"));
fs.copyFileSync(path.join(WEB, "site/NOTICE.txt"), path.join(outDir, "NOTICE.txt"));
const files = [...pageFiles(outDir), ...unpacked.map((file) => writePacked(outDir, ...file))];
fs.writeFileSync(
  path.join(outDir, "service-worker.js"),
  `const FILES = ${JSON.stringify(files)};\n${read(WEB, "site/service-worker.js")}`,
);
process.exit(); // Python's event loop still has timers
