// The pad's steps, from the players' names to what each holds.

import { art, SEAT_COLOURS, seal, sign } from "../art/art.js";
import { printed } from "../draw/bonuses.js";
import { field, h, range } from "../page/dom.js";
import { say, t } from "../page/words.js";
import { bonusFields } from "../sets/bonus-fields.js";
import {
  amount,
  captioned,
  heading,
  line,
  livres,
  majority,
  prestige,
  text,
  toggle,
} from "../sets/fields.js";
import { panel } from "../sets/frame.js";
import { s } from "../sets/library.js";
import { setSelect } from "../sets/picker.js";
import { hall } from "./hall.js";
import { LONGEST_ROW, p, playerName, playing } from "./notes.js";
import { owners } from "./owners.js";

/** @typedef {import("./owners.js").Pad} Pad */

/** @param {Pad} pad */
function players(pad) {
  const rows = pad.data.players.map((player, colour) => {
    const path = ["players", colour];
    const label = p(`colour_${SEAT_COLOURS[colour]}`);
    const join = () => pad.set([...path, "playing"], !player.playing);
    /** Typing a name also marks that colour as playing. @param {Event} event */
    const oninput = (event) =>
      pad.set(path, { ...player, name: field(event).value, playing: true }, true);
    const props = { placeholder: label, enterkeyhint: "next", autocapitalize: "words", oninput };
    return h(
      "div.sitter.inline.tight",
      { class: !player.playing && "absent" },
      toggle(p("plays", { colour: label }), player.playing, join, seal(colour)),
      text(pad, [...path, "name"], p("name_of", { colour: label }), 24, props),
    );
  });
  const select = setSelect(pad.data.set, (id) => pad.set(["set"], id));
  return [h("p.hint", p("note_players")), rows, line(s("set"), select)];
}

/** @param {Pad} pad @param {string} row @param {string} symbol */
function spaces(pad, row, symbol) {
  const list = ["board", row];
  const title = say(`set.sheet.${row}`);
  /** @type {PadSpace[]} */
  const all = pad.get(list);
  const lines = all.map((_, at) =>
    line(
      prestige(pad, [...list, at, "prestige"]),
      row === "fireworks" &&
        amount(pad, [...list, at, "multiplier"], heading("multiplier"), sign("×"), 1),
      owners(pad, [...list, at, "owner"], `${title} ${at + 1}`),
    ),
  );
  const longer = () => pad.set(list, [...all, { prestige: 1, ...all.at(-1), owner: undefined }]);
  const shorter = () => pad.set(list, all.slice(0, -1));
  const ends = [
    all.length < LONGEST_ROW && h("button.link", { onclick: longer }, s("add_space")),
    all.length > 0 && h("button.link", { onclick: shorter }, s("remove_space")),
  ];
  return panel([art(symbol), title], lines, h("div.row-ends.spread", ends));
}

/** @param {Pad} pad */
const fireworks = (pad) => [
  h("p.hint", p("note_fireworks")),
  spaces(pad, "fireworks", "rockets"),
  line(p("majority"), majority(pad, ["board"], "fireworks_majority")),
];

/** @param {Pad} pad */
const garden = (pad) => [
  h("p.hint", p("note_garden")),
  spaces(pad, "statues", "statue"),
  spaces(pad, "upper_fountain", "fountain"),
  spaces(pad, "lower_fountain", "fountain"),
  spaces(pad, "all_halls", "shell"),
];

/** @param {Pad} pad */
function crowns(pad) {
  const cards = (pad.data.board?.crowns ?? []).map(({ bonus }, at) => {
    const path = ["board", "crowns", at];
    const [, caption] = printed({ id: "", rank: "apprentice", bonus });
    const figures = bonusFields(pad, [...path, "bonus"], true);
    return panel(
      [art("crown"), caption],
      owners(pad, [...path, "owner"], caption),
      h("details", h("summary", p("correct_card")), figures),
    );
  });
  return [panel([art("queen"), p("favour")], owners(pad, ["board", "favour"], p("favour"))), cards];
}

/** Yarn, lace and the staff are asked only of those whose crowns count them. @param {Pad} pad */
function holdings(pad) {
  const rows = playing(pad.data).map((colour) => {
    const at = (/** @type {string} */ key) => ["players", colour, key];
    const bonuses = (pad.data.board?.crowns ?? []).flatMap((it) =>
      it.owner === colour ? it.bonus : [],
    );
    const counts = bonuses.flatMap((bonus) => bonus.gains?.map((gain) => gain.per) ?? bonus.kind);
    /** @param {string} key @param {string} label */
    const good = (key, label) => captioned(label, amount(pad, at(key), label, art(key)));
    return h(
      "section.panel",
      { "aria-label": playerName(pad.data, colour) },
      h("h3", seal(colour), h("bdi", playerName(pad.data, colour))),
      line(
        captioned(heading("livres"), livres(pad, at("livres"))),
        captioned(heading("prestige"), prestige(pad, at("prestige"))),
        counts.includes("trim_pairs") && ["yarn", "lace"].map((key) => good(key, heading(key))),
        counts.includes("staff") && good("staff", say("set.sheet.employees")),
      ),
    );
  });
  return [h("p.hint", p("note_holdings")), rows];
}

/** @param {Pad} pad @param {import("./hall.js").Selected} selection
 * @returns {{title: string, draw(): Child}[]} */
export const stepsOf = (pad, selection) => [
  { title: heading("players"), draw: () => players(pad) },
  ...range(5).map((index) => ({
    title: index ? t("hall", { n: index + 1 }) : t("kings_hall"),
    draw: () => hall(pad, index, selection),
  })),
  { title: say("set.sheet.fireworks"), draw: () => fireworks(pad) },
  { title: t("garden"), draw: () => garden(pad) },
  { title: p("crowns"), draw: () => crowns(pad) },
  { title: p("holdings"), draw: () => holdings(pad) },
];

/** The step that shows a value. @param {Path} path from the board, or to a player's holdings */
export function stepOf([key, index, holding]) {
  if (key === "halls") return 1 + Number(index);
  if (key === "players") return !holding || holding === "playing" ? 0 : 9;
  const steps = [/^fireworks/, /^statues|_fountain|^all_halls/, /^crowns|^favour/];
  const found = steps.findIndex((keys) => keys.test(`${key}`));
  return found < 0 ? 0 : 6 + found;
}
