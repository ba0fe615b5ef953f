// Reads a saved copy of any size in little memory. A browser has no JSON parser that streams.

/** Windows may have saved it again as UTF-16. @param {Blob} file */
async function encodingOf(file) {
  const [first] = new Uint8Array(await file.slice(0, 1).arrayBuffer());
  return first === 0xff ? "utf-16le" : "utf-8";
}

/** Whether the file is a saved copy, whatever order its keys were saved in. @param {Blob} file */
export async function isCopy(file) {
  const start = new TextDecoder(await encodingOf(file)).decode(
    await file.slice(0, 2 ** 20).arrayBuffer(),
  );
  return /"format":\s*"rokoko-pocket"/.test(start);
}

/** Yields each object in the file's top-level lists, and returns the rest of the document, in
 * which those are zeros. It throws a `SyntaxError` if the file is not whole.
 * @param {Blob} file @returns {AsyncGenerator<any, any>} */
export async function* listedObjects(file) {
  const reader = file
    .stream()
    .pipeThrough(new TextDecoderStream(await encodingOf(file)))
    .getReader();
  let [open, rest, item] = ["", "", ""];
  let [inString, escaped] = [false, false];
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const text = chunk.value;
    let from = 0;
    for (let at = 0; at < text.length; at++) {
      const letter = text[at];
      if (escaped) escaped = false;
      else if (letter === '"') inString = !inString;
      else if (inString) escaped = letter === "\\";
      else if (letter === "{" || letter === "[") {
        open += letter;
        if (open !== "{[{") continue;
        rest += `${text.slice(from, at)}0`;
        from = at;
      } else if (letter === "}" || letter === "]") {
        if (open === "{[{") {
          yield JSON.parse(item + text.slice(from, at + 1));
          [item, from] = ["", at + 1];
        }
        open = open.slice(0, -1);
      }
    }
    if (open.startsWith("{[{")) item += text.slice(from);
    else rest += text.slice(from);
  }
  return JSON.parse(rest);
}
