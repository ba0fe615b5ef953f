// The new-game form.

import { art } from "../art/art.js";
import { checkbox, radio, tool } from "../dialogs/controls.js";
import { freshNumber } from "../dialogs/fresh-box.js";
import { suggestedBot } from "../dialogs/ladder.js";
import { openGameForm, seatRequests, seatRows } from "../dialogs/seating.js";
import { limitField } from "../online/limit.js";
import { h } from "../page/dom.js";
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
import { freshFields, setFileButton, setSelect } from "../sets/picker.js";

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

/** @param {Form} form */
function rating(form) {
  const box = checkbox(c("rated_game"), form.rated, (rated) => (form.rated = rated));
  return mayRate(form) && [box, form.rated && h("p.hint", c("rated_note"))];
}

/** @param {Form} form */
function seats(form) {
  const { rows } = form;
  /** @param {number} seat */
  function tools(seat) {
    const [n, remove] = [seat + 1, () => rows.splice(seat, 1)];
    const up = () => rows.splice(seat - 1, 0, ...remove());
    return [
      tool("up", t("seat_up", { n }), up, { disabled: !seat }),
      tool("close", t("seat_remove", { n }), remove, { disabled: rows.length <= FEWEST }),
    ];
  }
  const next = { kind: invites(form) ? "friend" : suggestedBot(), name: "" };
  const add = { type: "button", disabled: rows.length === MOST, onclick: () => rows.push(next) };
  // Someone who plays alone may always ask for hints, so only several people need the option.
  const several = rows.filter((row) => !about.bots.includes(row.kind)).length > 1;
  return h(
    "fieldset",
    h("legend", t("seats_in_order")),
    seatRows(rows, tools),
    h(
      "div.spread",
      h("button.button", add, art("plus"), t("seat_add")),
      checkbox(t("shuffle_seats"), form.shuffle, (shuffle) => (form.shuffle = shuffle)),
    ),
    rating(form),
    several &&
      !(form.rated && mayRate(form)) &&
      checkbox(say("coach.hint.allow"), form.hints, (hints) => (form.hints = hints)),
  );
}

/** @param {Form} form */
function warehouse(form) {
  const radios = ["refresh", "keep"].map((value) => {
    const choose = () => (form.warehouse = value);
    return radio("warehouse", t(`warehouse_${value}`), form.warehouse === value, choose);
  });
  return h("fieldset", h("legend", t("warehouse")), radios);
}

/** @param {Form} form @param {import("../page/views.js").Task} task */
function components(form, task) {
  /** @param {() => Promise<string>} find @param {string} [name] */
  const adopt = (find, name = "") =>
    task.run(async () => {
      form.refused = name;
      form.set = await find();
      form.refused = "";
      chooseSet(form.set);
    });
  const choose = (/** @type {string} */ id) => adopt(async () => id);
  return h(
    "fieldset",
    h("legend", t("components")),
    h("div.spread", setSelect(form.refused ? "" : form.set, choose, true)),
    !form.refused && freshNumber(form.set) && freshFields(form.set, choose),
    h(
      "div.spread",
      setFileButton((file) => adopt(() => importSet(file), file.name)),
      h("a.button", { href: "#/sets" }, s("manage")),
    ),
    whyNotChosen() && h("p.hint", whyNotChosen()),
  );
}

/** @param {"friend" | "person"} [rivals] who sits in the other seats, if not bots */
export async function openNewGame(rivals) {
  await chosenComponents();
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
    (task) => [
      seats(form),
      invites(form) && limitField(form),
      warehouse(form),
      components(form, task),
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
  addEventListener("pagehide", keep, { signal: dialog.closed });
  dialog.element.addEventListener("close", keep);
}
