// The rivals' lines. Python chooses them, and sends each with an event.

import { speak } from "../motion/flourishes.js";
import { recall } from "../page/storage.js";

/** A takeback may bring a line's occasion back. @type {Set<string>} */
const heard = new Set();

/** @param {TableView | undefined} table @param {GameEvent[]} events */
export function sayRemark(table, events) {
  const remark = events.findLast((event) => event.remark)?.remark;
  if (!table || !remark || table.study || !recall("remarks", true)) return;
  const line = `${table.state.id} ${remark.text}`;
  if (!heard.has(line)) speak(table, remark.seat, remark.text);
  heard.add(line);
}
