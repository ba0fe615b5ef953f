// A call to rokoko.pocket.

import { byId } from "../page/dom.js";
import { Refusal } from "../page/transport.js";
import { wordsOf } from "../page/words.js";
import { adapter, become, loading, prepare, prepareAfterPaint } from "./workers.js";

export const p = wordsOf("pocket");

const BACKGROUND = ["summaries", "progress", "documents", "keep_document", "restore"];

/** @type {Transport["call"]} */
export async function callPython(name, { lang, token, file, ...fields }) {
  if (loading.status !== "ready") {
    // Background calls fill in a drawn page unnoticed. For any other, the person is shown the wait.
    const isDrawn = !location.hash.slice(2) || byId("app").firstChild;
    const isTap = navigator.userActivation?.isActive && !["summaries", "progress"].includes(name);
    const tapped = BACKGROUND.includes(name) && isDrawn && !isTap ? 0 : 1;
    // The worker is started first, as showing the wait takes the page a layout.
    const prepared = tapped ? prepare() : prepareAfterPaint();
    become({ awaited: loading.awaited + tapped });
    await prepared;
    become({ awaited: loading.awaited - tapped });
  }
  const args = JSON.stringify([lang, token, JSON.stringify(fields)]);
  const bytes = file && new Uint8Array(await file.arrayBuffer());
  const told = await adapter.call("call", name, args, bytes).catch((error) => {
    console.error(error);
    throw new Refusal(p("failed"), 500);
  });
  const { answer, detail, status, key } = JSON.parse(told);
  if (status) throw new Refusal(detail, status, key);
  return answer;
}
