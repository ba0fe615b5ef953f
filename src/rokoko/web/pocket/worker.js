// A Web Worker that runs rokoko.pocket. One answers the page, and a second does the thinking.

import { channel } from "./channel.js";

const FOLDER = new URL("../python/", import.meta.url).href;
const loader = () => import(`${FOLDER}pyodide.js`);

/** The module rokoko.pocket.browser. @type {any} */
let python;

const page = channel(/** @type {any} */ (self), {
  download,
  start,
  call: (name, args, file) => python.call(name, args, file),
  think: (job) => python.think(job),
  ping() {},
  /** The lock is let go when this worker ends, whatever ends it. */
  hold: (name) =>
    new Promise((held) => navigator.locks.request(name, () => new Promise(() => held(true)))),
});

/** @returns {Promise<Runtime>} */
async function download() {
  const total = Object.values(DOWNLOADS).reduce((sum, size) => sum + size);
  let [bytes, told] = [0, 0];
  const files = Object.entries(DOWNLOADS).map(async ([name, size]) => {
    const counter = new TransformStream({
      transform(chunk, output) {
        bytes += chunk.length;
        if (bytes > told + total / 100) {
          told = bytes;
          page("progress", bytes / total);
        }
        output.enqueue(chunk);
      },
    });
    const { body } = await fetch(FOLDER + name);
    const file = await new Response(body?.pipeThrough(counter)).blob();
    // A host may answer with a page of its own for a file that it lacks.
    if (file.size !== size) throw new TypeError(`${name} did not arrive whole`);
    if (name !== "interpreter.gzip") return [name, file];
    return [name, await WebAssembly.compileStreaming(unzipped(file, "application/wasm"))];
  });
  const [runtime] = await Promise.all([Promise.all(files), loader()]);
  return Object.fromEntries(runtime);
}

/** @param {Blob} file @param {string} type */
const unzipped = (file, type) =>
  new Response(file.stream().pipeThrough(new DecompressionStream("gzip")), {
    headers: { "Content-Type": type },
  });

/** tools/site/runtime.py has the format. @param {any} FS @param {Uint8Array} archive */
function unpack(FS, archive) {
  let end = archive.indexOf(10);
  const sizes = JSON.parse(new TextDecoder().decode(archive.subarray(0, end++)));
  for (const [path, size] of Object.entries(sizes)) {
    FS.mkdirTree(`${FS.cwd()}/${path.replace(/[^/]+$/, "")}`);
    FS.writeFile(path, archive.subarray(end, end + size), { canOwn: true });
    end += size;
  }
}

/** @param {Runtime} runtime */
async function start(runtime) {
  const interpreter = runtime["interpreter.gzip"];
  const game = unzipped(runtime["game.gzip"], "application/octet-stream").arrayBuffer();
  // Pyodide takes its library only by fetching it, and its interpreter only by compiling it anew.
  self.fetch = async () => new Response(runtime["library.zip"]);
  const script = await unzipped(runtime["emscripten.gzip"], "text/javascript").blob();
  const { default: createPyodideModule } = await import(URL.createObjectURL(script));
  const { loadPyodide } = await loader();
  const pyodide = await new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const made = WebAssembly.instantiate(interpreter, imports);
      // Of a failure here, Pyodide only warns, and then waits for ever.
      made.catch(reject);
      return { module: interpreter, instance: await made };
    };
    const lockFileContents = { info: PYODIDE, packages: {} };
    loadPyodide({ indexURL: FOLDER, createPyodideModule, lockFileContents }).then(resolve, reject);
  });
  unpack(pyodide.FS, new Uint8Array(await game));
  // Python cannot go on after running out of memory or stack, so the page starts another.
  pyodide._api.on_fatal = () => page("crashed");
  python = pyodide.pyimport("rokoko.pocket.browser");
  python.connect(page);
}
