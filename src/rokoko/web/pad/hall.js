// One hall: choose a player, then tap each of their dresses.

import { art, figure, SEAT_COLOURS, seal, shield } from "../art/art.js";
import { tool } from "../dialogs/controls.js";
import { h } from "../page/dom.js";
import { say, t } from "../page/words.js";
import { COLOURS } from "../sets/bonus-fields.js";
import { flag, heading, line, majority, prestige } from "../sets/fields.js";
import { s } from "../sets/library.js";
import { LONGEST_ROW, p, playerName, playing } from "./notes.js";
import { owners } from "./owners.js";

/** The selection: the player whose dresses are being added, and the guest that was touched last.
 * @typedef {{colour: number, guest: number}} Selected */

/** @param {Colour} colour @param {number} n */
const dressName = (colour, n) => `${say(`game.dress.${colour}`)}, ${t("amount_prestige", { n })}`;

/** @param {Colour} colour @param {number} value */
const dress = (colour, value) =>
  h(
    "span.worn",
    { "aria-hidden": true },
    figure({ id: colour, colour, prestige: value }),
    shield(value),
  );

/** @param {import("./owners.js").Pad} pad @param {Path} list @param {Selected} selection */
function guestList(pad, list, selection) {
  /** @type {PadGuest[]} */
  const guests = pad.get(list);
  const standing = guests.map(({ owner, colour, prestige, master }, at) => {
    const facts = [playerName(pad.data, owner), dressName(colour, prestige)];
    const props = {
      "aria-label": [...facts, ...(master ? [heading("master")] : [])].join(", "),
      "aria-pressed": at === selection.guest,
      onclick: () => (selection.guest = at),
    };
    return (
      pad.data.players[owner].playing &&
      h(
        "button.guest",
        props,
        dress(colour, prestige),
        seal(owner),
        master && art("thimble-gold", "i mark"),
      )
    );
  });
  const path = [...list, selection.guest];
  function remove() {
    const rest = guests.toSpliced(selection.guest, 1);
    selection.guest = -1;
    pad.set(list, rest);
  }
  const tools = guests[selection.guest]
    ? [
        flag(pad, [...path, "master"], heading("master"), [art("thimble-gold"), heading("master")]),
        prestige(pad, [...path, "prestige"]),
        tool("close", p("remove_dress"), remove),
      ]
    : h("p.hint", p(guests.length ? "touch_dress" : "empty_hall"));
  return [h("div.ballroom", standing), h("div.of-guest.inline.tight", tools)];
}

/** @param {import("./owners.js").Pad} pad @param {Path} list @param {Selected} selection */
function dressPicker(pad, list, selection) {
  const colours = playing(pad.data);
  if (!colours.includes(selection.colour)) selection.colour = colours[0];
  const wearers = colours.map((colour) => {
    const onclick = () => (selection.colour = colour);
    return h(
      `button.${SEAT_COLOURS[colour]}`,
      { "aria-pressed": colour === selection.colour, "data-wearer": colour, onclick },
      seal(colour),
      h("bdi.truncate", playerName(pad.data, colour)),
    );
  });
  const dresses = (pad.data.values ?? []).map((value) =>
    COLOURS.map((colour) => {
      const onclick = () => {
        const guests = pad.get(list);
        selection.guest = guests.length;
        pad.set(list, [...guests, { owner: selection.colour, colour, prestige: value }]);
      };
      const props = { "aria-label": dressName(colour, value), "data-dress": `${colour} ${value}` };
      return h(
        "button",
        { ...props, onclick, disabled: pad.get(list).length >= LONGEST_ROW },
        dress(colour, value),
      );
    }),
  );
  return h(
    `div.wardrobe.${SEAT_COLOURS[selection.colour]}`,
    h("div.wearers.inline", { role: "group", "aria-label": p("whose") }, wearers),
    h("div.rack", { role: "group", "aria-label": p("add_dress") }, dresses),
  );
}

/** @param {import("./owners.js").Pad} pad @param {number} index @param {Selected} selection */
export function hall(pad, index, selection) {
  const path = ["board", "halls", index];
  const musician = [...path, "musician"];
  return [
    guestList(pad, [...path, "guests"], selection),
    dressPicker(pad, [...path, "guests"], selection),
    line(
      art("violin"),
      prestige(pad, [...musician, "prestige"], heading("musician_prestige")),
      owners(pad, [...musician, "owner"], s("musician")),
    ),
    line(p("majority"), majority(pad, path, "majority")),
    index === 0 && h("p.hint", p("note_kings_hall")),
  ];
}
