// The new-game form.

import { art } from "../art/art.js";
import { freshNumber } from "../dialogs/fresh-box.js";
import { suggestedBot } from "../dialogs/ladder.js";
import { openGameForm, rowTool, seatRequests, seatRows } from "../dialogs/seating.js";
import { limitField } from "../online/limit.js";
import { field, h } from "../page/dom.js";
import { loadDocuments } from "../page/memory.js";
import { account, c, enrol } from "../page/player.js";
import { recall, remember } from "../page/storage.js";
import { about, askOnce, Refusal, transport } from "../page/transport.js";
import { o, say, t } from "../page/words.js";
import {
  chooseSet,
  chosenComponents,
  chosenSet,
  importSet,
  s,
  setToPlay,
  whyNotChosen,
} from "../sets/library.js";
import { fileButton, freshFields, setSelect } from "../sets/picker.js";

const FEWEST = 2;
const MOST = 5;

/**
 * @typedef {object} Form
 * @property {import("../dialogs/seating.js").Row[]} rows
 * @property {boolean} shuffle
 * @property {number | null} turnSeconds
 * @property {boolean} hints
 * @property {boolean} rated
 * @property {string} warehouse
 * @property {string} set which component set
 * @property {string} refused the name of a file that was chosen as the set, and is not a valid one
 */

/** @param {Form} form */
const invites = ({ rows }) => rows.some((row) => row.kind === "friend");

/** Nobody may hold two seats of a rated game. @param {Form} form */
const mayRate = ({ rows }) => rows.filter((row) => row.kind === "person").length === 1;

/** @param {Form} form @param {() => void} redraw */
function rating(form, redraw) {
  const onchange = (/** @type {Event} */ event) => {
    form.rated = field(event).checked;
    redraw();
  };
  const box = h("input", { type: "checkbox", checked: form.rated, onchange });
  return (
    mayRate(form) && [
      h("label.check", box, c("rated_game")),
      form.rated && h("p.hint", c("rated_note")),
    ]
  );
}

/** @param {Form} form @param {About} server @param {() => void} redraw */
function seats(form, server, redraw) {
  const { rows } = form;
  /** @param {number} at @param {number} count @param {typeof rows} others */
  const splice =
    (at, count, ...others) =>
    () => {
      rows.splice(at, count, ...others);
      redraw();
    };
  /** @param {number} seat */
  const tools = (seat) => [
    rowTool(
      "up",
      t("seat_up", { n: seat + 1 }),
      seat > 0,
      splice(seat - 1, 2, rows[seat], rows[seat - 1]),
    ),
    rowTool("close", t("seat_remove", { n: seat + 1 }), rows.length > FEWEST, splice(seat, 1)),
  ];
  const add = {
    type: "button",
    disabled: rows.length === MOST,
    onclick: splice(rows.length, 0, {
      kind: invites(form) ? "friend" : suggestedBot(),
      name: "",
    }),
  };
  const shuffle = {
    type: "checkbox",
    checked: form.shuffle,
    onchange: (/** @type {Event} */ event) => (form.shuffle = field(event).checked),
  };
  // Someone who plays alone may always ask for hints, so only several people need the option.
  const several = rows.filter((row) => !server.bots.includes(row.kind)).length > 1;
  const hints = {
    type: "checkbox",
    checked: form.hints,
    onchange: (/** @type {Event} */ event) => (form.hints = field(event).checked),
  };
  return h(
    "fieldset",
    h("legend", t("seats_in_order")),
    seatRows(rows, server, redraw, tools),
    h(
      "div.spread",
      h("button.button", add, art("plus"), t("seat_add")),
      h("label.check", h("input", shuffle), t("shuffle_seats")),
    ),
    rating(form, redraw),
    several &&
      !(form.rated && mayRate(form)) &&
      h("label.check", h("input", hints), say("coach.hint.allow")),
  );
}

/** @param {Form} form */
function warehouse(form) {
  const radios = ["refresh", "keep"].map((value) => {
    const props = {
      type: "radio",
      name: "warehouse",
      value,
      checked: form.warehouse === value,
      onchange: () => (form.warehouse = value),
    };
    return h("label.check", h("input", props), t(`warehouse_${value}`));
  });
  return h("fieldset", h("legend", t("warehouse")), radios);
}

/** @param {Form} form @param {(work: () => Promise<unknown>) => void} attempt
 * @param {() => void} redraw */
function components(form, attempt, redraw) {
  /** @param {() => Promise<string>} find @param {string} [name] */
  const adopt = (find, name = "") =>
    attempt(async () => {
      form.refused = name;
      form.set = await find();
      form.refused = "";
      chooseSet(form.set);
    });
  const choose = (/** @type {string} */ id) => adopt(async () => id);
  return h(
    "fieldset",
    h("legend", t("components")),
    h(
      "div.spread",
      setSelect(form.refused ? "" : form.set, choose, true),
      fileButton((file) => adopt(() => importSet(file), file.name)),
      h("a.button", { href: "#/sets" }, s("manage")),
    ),
    !form.refused && freshNumber(form.set) && freshFields(form.set, choose, redraw),
    whyNotChosen() && h("p.hint", whyNotChosen()),
  );
}

/** @param {"friend" | "person"} [rivals] who sits in the other seats, if not bots */
export async function openNewGame(rivals) {
  const [server] = await Promise.all([about(), chosenComponents()]);
  const rival = () => ({ kind: rivals ?? suggestedBot(), name: "" });
  // Kept until it makes a game, so that Esc, Back or a reload loses nothing.
  const draft = rivals ? `${rivals}s_form` : "form";
  let made = false;
  /** @type {Form} */
  const form = {
    rows: [{ kind: "person", name: recall("name", "") }, rival(), rival()],
    turnSeconds: null,
    shuffle: false,
    hints: false,
    rated: false,
    warehouse: "refresh",
    refused: "",
    ...recall(draft, {}),
    set: chosenSet(),
  };
  const dialog = openGameForm(
    () => t("new_game"),
    (redraw, attempt) => [
      seats(form, server, redraw),
      invites(form) && limitField(form, server),
      warehouse(form),
      components(form, attempt, redraw),
    ],
    async () => {
      const { rows, hints, shuffle, warehouse, set, refused } = form;
      if (refused) throw new Refusal(t("choose_set", { name: refused }), 422);
      const people = rows.filter((row) => row.kind === "person");
      const rated = form.rated && mayRate(form);
      const enrolled = enrol(people[0]?.name ?? "");
      // Only a rated game needs its player.
      await (rated ? enrolled : enrolled.catch(() => {}));
      if (rated && transport.can.online && !account) throw new Refusal(c("rated_needs_name"), 422);
      const game = await askOnce("create", {
        seats: seatRequests(rows),
        hints: hints && !rated,
        rated,
        shuffle,
        warehouse: warehouse === "keep" ? "keep" : "refresh",
        components: setToPlay(set),
        takebacks: people.length === 1 && !invites(form) && !rated,
        turn_seconds: invites(form) ? form.turnSeconds : null,
      });
      if (people.length === 1) remember("name", people[0].name.trim());
      made = true;
      return game;
    },
    () => (invites(form) ? o("make_table") : t("start_game")),
  );
  loadDocuments("sets").then(dialog.redraw, () => {});
  const keep = () => remember(draft, made ? null : form);
  const open = new AbortController();
  addEventListener("pagehide", keep, open);
  dialog.element.addEventListener("close", () => {
    open.abort();
    keep();
  });
}
