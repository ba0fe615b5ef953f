/** All that the pocket edition stores is rows. The text is Python's, and is never parsed here. */
type Row = { kind: string; id: string; revision: number; text: string; tokens?: string[] };
type Write = { row: Row; over: number | null; deletes: boolean };
/** The size of each file in `python/`. The site's build fills it in. */
declare const DOWNLOADS: Record<string, number>;
/** The heading of Pyodide's lock file, likewise. None of its packages is used. */
declare const PYODIDE: object;
/** What starts Python, by the files' names. Compiled once, the interpreter serves both workers. */
type Runtime = Record<string, Blob> & { "interpreter.gzip": WebAssembly.Module };
// biome-ignore lint/suspicious/noExplicitAny: each method has arguments of its own
type Methods = Record<string, (...args: any[]) => unknown>;
