// Who sits where: the rows of the new-game form, and the same question for a game taken up midway.

import { art, seal } from "../art/art.js";
import { field, h } from "../page/dom.js";
import { explain } from "../page/notices.js";
import { makeGame } from "../page/routes.js";
import { about, askOnce, Refusal, transport, upload } from "../page/transport.js";
import { lang, o, t } from "../page/words.js";
import { openDialog } from "./dialogs.js";
import { botNote, botOptions, portraitButton } from "./levels.js";

/** A row of the form. `kind` is "person", "friend" or a bot's level.
 * @typedef {{kind: string, name: string}} Row */

/** @param {Row[]} rows @returns {SeatRequest[]} */
export function seatRequests(rows) {
  const seats = rows.map(({ kind, name }, seat) => {
    if (kind === "person") return { name: name.trim() || t("numbered_name", { n: seat + 1 }) };
    return kind === "friend" ? { open: true } : { bot: kind };
  });
  const { compare } = new Intl.Collator(lang, { sensitivity: "accent" });
  const names = seats.flatMap((seat) => seat.name ?? []).sort(compare);
  const name = names.find((one, index) => index > 0 && compare(one, names[index - 1]) === 0);
  if (name) throw new Refusal(t("same_name", { name }), 422);
  return seats;
}

/** @param {string} symbol @param {string} label @param {boolean} enabled @param {() => void} onclick */
export const rowTool = (symbol, label, enabled, onclick) =>
  h(
    "button.tool",
    { type: "button", "aria-label": label, disabled: !enabled, onclick },
    art(symbol),
  );

/** @param {Row[]} rows changed in place @param {About} server @param {() => void} redraw
 * @param {(seat: number) => Child} [tools] only for a new deal, to which friends may be invited */
export function seatRows(rows, server, redraw, tools) {
  const items = rows.map((row, seat) => {
    const n = seat + 1;
    /** @param {string} kind */
    function become(kind) {
      row.kind = kind;
      redraw();
    }
    const kind = {
      value: row.kind,
      "aria-label": t("seat_kind", { n }),
      onchange: (/** @type {Event} */ event) => become(field(event).value),
    };
    const name = {
      type: "text",
      value: row.name,
      maxlength: server.limits.name,
      placeholder: t("numbered_name", { n }),
      "aria-label": t("seat_name", { n }),
      oninput: (/** @type {Event} */ event) => {
        row.name = field(event).value;
        redraw();
      },
    };
    return h(
      "li",
      seal(seat),
      h(
        "select",
        kind,
        h("option", { value: "person" }, t("person")),
        tools && transport.can.online && h("option", { value: "friend" }, o("friend")),
        botOptions(server, row.kind),
      ),
      server.bots.includes(row.kind) && portraitButton(server, row.kind, become),
      row.kind === "person"
        ? h("input", name)
        : h("small", row.kind === "friend" ? o("friend_note") : botNote(row.kind)),
      tools?.(seat),
    );
  });
  return h("ol.seats", items);
}

/**
 * A dialog whose form makes a game. A refusal is shown in it, and nothing typed is lost.
 * @param {() => string} title
 * @param {(redraw: () => void, attempt: (work: () => Promise<unknown>) => void) => Child} fields
 * @param {() => Promise<Created>} create
 * @param {() => string} [action] what its button says
 */
export function openGameForm(title, fields, create, action = () => t("start_game")) {
  let problem = "";
  let busy = false;
  return openDialog("setup", ({ redraw }) => {
    /** @param {() => Promise<unknown>} work */
    async function attempt(work) {
      if (busy) return;
      busy = true;
      problem = await work().then(() => "", explain);
      busy = false;
      redraw();
    }
    /** @param {Event} event */
    function onsubmit(event) {
      event.preventDefault();
      attempt(() => makeGame(create));
    }
    const start = h("button.button.primary", { type: "submit" }, action());
    const foot = h("div.submit", h("p.problem", { role: "alert" }, problem), start);
    return { title: title(), body: h("form", { onsubmit }, fields(redraw, attempt), foot) };
  });
}

/** @param {SeatRequest[] | Seat[]} seats @param {(seats: SeatRequest[]) => Promise<Created>} create */
async function askWhoPlays(seats, create) {
  const server = await about();
  const rows = seats.map(({ name, bot }) => ({
    kind: bot ?? "person",
    name: bot ? "" : (name ?? ""),
  }));
  openGameForm(
    () => t("who_plays"),
    (redraw) => [h("p", t("who_plays_note")), seatRows(rows, server, redraw)],
    async () => create(seatRequests(rows)),
  );
}

/** @param {string} id a finished game @param {number} at @param {Seat[]} seats */
export const openPlayOn = (id, at, seats) =>
  askWhoPlays(seats, (chosen) => askOnce("play_on", { id, at, seats: chosen }));

/** @param {File} file */
export async function openRecord(file) {
  const record = await upload("check_record", file);
  if (record.is_over) await makeGame(() => askOnce("open_record", { file }));
  else await askWhoPlays(record.seats, (chosen) => askOnce("open_record", { file, seats: chosen }));
}
