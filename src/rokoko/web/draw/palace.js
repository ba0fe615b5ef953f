// The terrace and the five halls.

import { art, bale, coin, figure, seal, shield, trims } from "../art/art.js";
import { SPARKS } from "../art/paints.js";
import { h } from "../page/dom.js";
import { listed, t } from "../page/words.js";
import { dressOf } from "./box.js";
import { garden } from "./garden.js";
import { partShown, scoring } from "./parts.js";
import { capital, piece, plaque } from "./piece.js";
import { decoration, majority, namesOf } from "./spaces.js";
import { isNews } from "./turns.js";
import { welcome } from "./welcome.js";

/** A phone fits this many spaces in a row at a size for fingers. */
const PHONE_ROW = 8;

/** @param {number} count */
const columns = (count) => ({ count, columns: count > PHONE_ROW ? Math.ceil(count / 2) : count });

/** The dresses that have risen to the terrace. @param {TableView} table */
const lifts = (table) => (partShown(table, "terrace") ? table.standings.terrace : []);

/** @param {TableView} table @param {string} id */
const wearer = (table, id) => figure(dressOf(table, id), { "data-piece": `dress:${id}` });

/** @param {TableView} table @param {Decoration} space @param {number} index */
function launch(table, space, index) {
  const name = `fireworks.${index + 1}`;
  const owner = table.view.decorations[name];
  const lift = lifts(table).find((entry) => entry.space === name);
  return decoration(
    table,
    ".launch",
    name,
    space,
    owner === undefined
      ? art("rockets", "i rockets")
      : art("fireworks", "i burst", { color: SPARKS[owner] }),
    lift && wearer(table, lift.dress),
    h("span.times", `×${space.multiplier}`),
  );
}

/** @param {GuestSpace} space */
function reward(space) {
  const gifts = [
    space.livres && coin(`+${space.livres}`),
    ...trims(space),
    space.tile && art("tile"),
  ].filter(Boolean);
  return gifts.length > 0 && h("span.gift", { class: gifts.length > 1 && "several" }, gifts);
}

/** @param {TableView} table @param {GuestSpace} space @param {string} name */
function bay(table, space, name) {
  const risen = lifts(table).some((lift) => lift.guest === name);
  const guest = risen ? undefined : table.view.guests[name];
  const place = capital(table.box.words.spaces[name]);
  const move = `rent ${name}`;
  const { dresses, space_notes } = table.box.words;
  const title = guest ? t("rented_by", { place, name: namesOf(table, [guest.seat]) }) : place;
  const detail = guest ? dresses[guest.dress] : space_notes[name];
  const spoken = detail ? `${title}. ${detail}` : title;
  const about = guest
    ? {
        title,
        spoken,
        lines: [capital(detail)],
        picture: () => figure(dressOf(table, guest.dress)),
      }
    : {
        move,
        title,
        spoken,
        lines: [t(space.master ? "about_master_space" : "about_guest_space")],
      };
  return piece(
    table,
    guest ? ".bay.taken" : ".bay",
    { ...about, anchor: `space:${name}`, props: { class: isNews(table, name) && "news" } },
    art(space.master ? "canopy" : "window", "arch"),
    art("chandelier", "i lamp"),
    guest
      ? [
          wearer(table, guest.dress),
          seal(guest.seat),
          // A guest is too small for the weave of the dress to be seen.
          bale(dressOf(table, guest.dress).colour),
          shield(dressOf(table, guest.dress).prestige ?? 0),
        ]
      : [h("span.spot"), reward(space)],
    space.master && art("thimble-gold", "i mark"),
  );
}

/** @param {number} number */
const hallName = (number) => (number === 1 ? t("kings_hall") : t("hall", { n: number }));

/** @param {TableView} table @param {Hall} hall @param {number} index */
function storey(table, hall, index) {
  const number = index + 1;
  const musician = `musician.${number}`;
  const playing = musician in table.view.decorations;
  const name = hallName(number);
  const gallery = hall.guests.length === PHONE_ROW;
  return h(
    `div.hall.hall-${number}`,
    {
      role: "group",
      "aria-label": name,
      // Where the guests fill a phone's row, the musician stands above them.
      class: gallery && "gallery",
      vars: columns(hall.guests.length + Number(!gallery)),
    },
    index % 2 === 1 && [art("mansard", "roof"), art("mansard", "roof flip")],
    h(
      "div.frieze.inline",
      h("h3", name),
      art("crest", "crest"),
      majority(table, hall.majority, table.standings.halls[index], name, t("about_halls")),
    ),
    h(
      "div.room",
      hall.guests.map((space, at) => bay(table, space, `hall${number}.${at + 1}`)),
      decoration(
        table,
        ".bay.alcove",
        musician,
        hall.musician,
        art("shell", "hood"),
        playing ? art("musician", "figure") : art("violin", "idle"),
      ),
    ),
  );
}

/** The prizes for being in every hall, with the seals of those who took them. @param {TableView} table */
function allHalls(table) {
  const { view, state, box } = table;
  const unplaced = new Set(view.players.keys());
  const prizes = box.board.all_halls.map((points) => {
    const seat = [...unplaced].find((other) => view.players[other].all_halls === points);
    if (seat === undefined) return shield(points);
    unplaced.delete(seat);
    return seal(seat);
  });
  const holders = view.players.map(
    ({ all_halls }, seat) =>
      all_halls !== null && `${namesOf(table, [seat])}: ${t("amount_prestige", { n: all_halls })}`,
  );
  const absent = table.outlook.halls_lacking;
  const wanting = !state.is_over && absent.length > 0;
  const lacks =
    wanting && t("halls_lacking", { n: absent.length, halls: listed(absent.map(String)) });
  return plaque(
    table,
    ".banner.all-halls",
    {
      title: t("all_halls"),
      lines: [t("about_all_halls"), ...holders, lacks],
      anchor: "all_halls",
    },
    art("crown"),
    h("b.title", t("all_halls")),
    h("span.prizes", prizes),
    wanting && h("small", t("halls_reached", { n: box.board.halls.length - absent.length })),
  );
}

/** @param {TableView} table */
export function palace(table) {
  const { board } = table.box;
  const widest = Math.max(...board.halls.map((hall) => hall.guests.length));
  const launches = board.fireworks.map((space, index) => launch(table, space, index));
  const storeys = board.halls.map((hall, index) => storey(table, hall, index));
  const pyro = t("terrace_fireworks");
  return h(
    "section.palace",
    {
      "aria-label": t("palace"),
      "data-scoring": scoring(table),
      tabindex: table.compact && 0,
      class: [widest > 6 && "grand", table.choices.scored !== null && "ball"],
    },
    h("h2.unseen", t("palace")),
    art("sky", "sky cover"),
    h("canvas.show.cover", { "aria-hidden": true }),
    table.layout !== "single" && welcome(table),
    h(
      "div.banner.pyro",
      art("rockets"),
      h("h3.title", pyro),
      majority(table, board.fireworks_majority, table.standings.fireworks, pyro, t("about_pyro")),
    ),
    h(
      "div.terrace",
      { vars: columns(launches.length), class: launches.length > 7 && "crowded" },
      art("cupola", "cupola"),
      art("urn", "urn"),
      h("div.launches", launches),
      art("urn", "urn"),
    ),
    h("div.halls", storeys, h("div.steps")),
    allHalls(table),
    garden(table),
  );
}
