// Who sits where: the rows of the new-game form, and the same question for a game taken up midway.

import { seal } from "../art/art.js";
import { h } from "../page/dom.js";
import { makeGame } from "../page/routes.js";
import { about, askOnce, Refusal, transport, upload } from "../page/transport.js";
import { Task } from "../page/views.js";
import { lang, o, t } from "../page/words.js";
import { form, input, option, select } from "./controls.js";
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

/** @param {Row[]} rows changed in place
 * @param {(seat: number) => Child} [tools] only for a new deal, to which friends may be invited */
export function seatRows(rows, tools) {
  const items = rows.map((row, seat) => {
    const n = seat + 1;
    const become = (/** @type {string} */ kind) => (row.kind = kind);
    const kinds = [
      option("person", t("person")),
      tools && transport.can.online && option("friend", o("friend")),
      botOptions(row.kind),
    ];
    const words = { placeholder: t("numbered_name", { n }), "aria-label": t("seat_name", { n }) };
    return h(
      "li.inline",
      seal(seat),
      select(t("seat_kind", { n }), row.kind, become, kinds),
      about.bots.includes(row.kind) && portraitButton(row.kind, become),
      row.kind === "person"
        ? input(row, "name", { ...words, required: false, maxlength: about.limits.name })
        : h("small.hint", row.kind === "friend" ? o("friend_note") : botNote(row.kind)),
      tools?.(seat),
    );
  });
  return h("ol.seats.stack", items);
}

/**
 * A dialog whose form makes a game. A refusal is shown in it, and nothing typed is lost.
 * @param {() => string} title
 * @param {(task: Task) => Child} fields
 * @param {() => Promise<Created>} create
 * @param {() => string} [action] what its button says
 */
export function openGameForm(title, fields, create, action = () => t("start_game")) {
  const [task, send] = [new Task(), () => makeGame(create)];
  const body = () => form(task, { action: action(), send }, fields(task));
  return openDialog("setup", () => ({ title: title(), body: body() }));
}

/** @param {SeatRequest[] | Seat[]} seats @param {(seats: SeatRequest[]) => Promise<Created>} create */
function askWhoPlays(seats, create) {
  const rows = seats.map(({ name, bot }) => ({
    kind: bot ?? "person",
    name: bot ? "" : (name ?? ""),
  }));
  openGameForm(
    () => t("who_plays"),
    () => [h("p", t("who_plays_note")), seatRows(rows)],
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
  else askWhoPlays(record.seats, (chosen) => askOnce("open_record", { file, seats: chosen }));
}
