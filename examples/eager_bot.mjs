// A bot in another language, for the arena:
//
//   rokoko arena "exec:node examples/eager_bot.mjs" random --games 20

import { createInterface } from "node:readline";

// It plays the first of these that it can, and so sews whenever it has the silk.
const LIKED = ["sew", "rent", "collect", "keep", "fund", "buy", "favour", "pass"];

for await (const line of createInterface({ input: process.stdin })) {
  const { legal_moves: moves } = JSON.parse(line); // There are also seat, view and events.
  const liked = LIKED.flatMap((verb) => moves.filter((move) => move.startsWith(verb)));
  console.log(liked[0] ?? moves[0]);
}
