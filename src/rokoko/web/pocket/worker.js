// A Web Worker that runs rokoko.pocket. One holds the door, and a second does the thinking.

import { channel } from "./channel.js";

const FOLDER = new URL("../python/", import.meta.url).href;
const fromNetwork = fetch.bind(self);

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

/** @returns {Promise<Record<string, Blob>>} */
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
    const { body } = await fromNetwork(FOLDER + name);
    const file = await new Response(body?.pipeThrough(counter)).blob();
    // A host may answer with a page of its own for a file that it lacks.
    if (file.size !== size) throw new TypeError(`${name} did not arrive whole`);
    return [name, file];
  });
  return Object.fromEntries(await Promise.all(files));
}

/** @param {Blob} file */
const unzipped = (file) =>
  new Response(file.stream().pipeThrough(new DecompressionStream("gzip")), {
    headers: { "Content-Type": "application/wasm" },
  });

/** @param {Record<string, Blob>} files */
async function start(files) {
  const interpreter = unzipped(files["interpreter.gzip"]);
  const game = unzipped(files["game.gzip"]).arrayBuffer();
  // Pyodide takes its two files by fetching them, and by no other way.
  self.fetch = async (url) =>
    `${url}`.endsWith(".wasm") ? interpreter : new Response(files["library.zip"]);
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) => import(FOLDER + name)),
  );
  const pyodide = await new Promise((resolve, reject) => {
    // Of a browser that cannot compile it, Pyodide only warns, and then waits for ever.
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...args) => {
      const made = instantiate(...args);
      made.catch(reject);
      return made;
    };
    loadPyodide({
      indexURL: FOLDER,
      createPyodideModule,
      lockFileContents: { info: PYODIDE, packages: {} },
      fsInit: async (/** @type {any} */ disk, /** @type {any} */ { sitePackages }) =>
        unpack(new Uint8Array(await game), disk, sitePackages),
    }).then(resolve, reject);
  });
  // Python cannot go on after running out of memory or stack, so the page starts another.
  pyodide._api.on_fatal = () => page("crashed");
  python = pyodide.pyimport("rokoko.pocket.browser");
  python.connect(page);
}

/** A line of JSON with each file's size, and then the files.
 * @param {Uint8Array} archive @param {any} disk @param {string} folder */
function unpack(archive, disk, folder) {
  let at = archive.indexOf(10) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(archive.subarray(0, at)));
  for (const [name, size] of Object.entries(sizes)) {
    const path = `${folder}/${name}`;
    disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    disk.writeFile(path, archive.subarray(at, at + size), { canOwn: true });
    at += size;
  }
}
