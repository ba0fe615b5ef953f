// A call to rokoko.pocket.

import { Refusal } from "../page/transport.js";
import { say } from "../page/words.js";
import { become, door, loading, prepare } from "./door.js";

/** @param {string} key @param {Record<string, string | number>} [args] */
export const p = (key, args) => say(`pocket.${key}`, args);

/** @param {string} name @param {Args} args @returns {Promise<any>} */
export async function callDoor(name, { file, ...args }) {
  if (loading.status !== "ready") {
    // The list of games fills in by itself. For anything else somebody has tapped, and waits.
    const tapped = name === "summaries" && !location.hash.slice(2) ? 0 : 1;
    become({ awaited: loading.awaited + tapped });
    await prepare();
    become({ awaited: loading.awaited - tapped });
  }
  const bytes = file && new Uint8Array(await file.arrayBuffer());
  const told = await door.call("call", name, JSON.stringify(args), bytes).catch((error) => {
    console.error(error);
    throw new Refusal(p("failed"), 500);
  });
  const { answer, refusal, status } = JSON.parse(told);
  if (refusal) throw new Refusal(refusal, status);
  return answer;
}
