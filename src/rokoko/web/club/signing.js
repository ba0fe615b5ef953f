// Becoming a player on this device: by a name, by a link from another device, or by a code.

import { button, buttons, input, labelled, primary, radio } from "../dialogs/controls.js";
import { h } from "../page/dom.js";
import { sendChanges } from "../page/memory.js";
import { account, adopt, c, enrol, forgetSeats, refreshAccount } from "../page/player.js";
import { recall, remember } from "../page/storage.js";
import { about, ask, newSecret, Refusal } from "../page/transport.js";
import { o } from "../page/words.js";
import { openForm, openPage } from "./frame.js";

/** Signs in with a code. A nameless profile is always merged in, and a named one if it `joins`.
 * @param {string} code @param {string} request @param {boolean} joins */
async function signIn(code, request, joins) {
  await sendChanges();
  const own = recall("player", "");
  if (!own || (account && !joins)) {
    const said = await ask("sign_in", { code, request });
    if (account && account.player.id !== said.player.id) forgetSeats();
    return adopt(said);
  }
  const joined = await ask("join_profiles", { code, request });
  // It is still the same person, so this browser keeps its seats.
  remember("player", joined.player.id);
  remember("name", joined.player.name);
  return adopt(joined);
}

/** For a device that has a profile: whether the two become one.
 * @param {{joins: boolean}} values changed in place */
function joinOrLeave(values) {
  if (!account) return !!recall("player", "") && h("p.hint", c("comes_along"));
  const { name } = account.player;
  const radios = [true, false].map((joins) => {
    const label = c(joins ? "join_profiles" : "leaves_player", { name });
    return radio("joins", label, values.joins === joins, () => (values.joins = joins));
  });
  const isLastWayIn = account.devices.length === 1 && !account.has_recovery;
  const note = values.joins ? c("join_profiles_note") : isLastWayIn && c("last_way_in");
  const legend = h("legend", c("has_profile", { name }));
  return h("fieldset", legend, radios, note && h("p.caution", note));
}

/** @param {ClubPage} page */
export function askForCode(page) {
  const props = { autocomplete: "off", autocapitalize: "characters", spellcheck: "false" };
  openForm(
    { title: "have_code", action: "sign_in", values: { code: "", joins: true } },
    (values) => [
      h("p", c("code_note")),
      labelled(c("code"), input(values, "code", { ...props, maxlength: 100, autofocus: true })),
      joinOrLeave(values),
    ],
    ({ code, request, joins }) => signIn(code, request, joins).then(page.reload),
  );
}

/** @param {string} name */
export async function becomePlayer(name) {
  await enrol(name);
  await refreshAccount();
  if (!account) throw new Refusal(c("needs_cookies"), 0);
}

/** @param {{name: string}} values */
export const nameField = (values) =>
  labelled(
    o("your_name"),
    input(values, "name", { maxlength: about.limits.name, autocomplete: "nickname" }),
  );

/** For a device with no player. @param {ClubPage} page */
export function welcome(page) {
  const form = { draft: "name", title: "profile", values: { name: "" } };
  const askForName = () =>
    openForm(form, nameField, ({ name }) => becomePlayer(name).then(page.reload));
  const haveCode = button(c("have_code"), () => askForCode(page));
  return [
    h("p.awaiting", c("welcome")),
    h("p.centred", c("welcome_note")),
    buttons(primary(c("give_name"), askForName), haveCode),
  ];
}

/** The page of a device link. It waits for a tap, so that a chat's preview cannot spend the code,
 * nor a stranger sign anyone in. @param {HTMLElement} root @param {string} code @returns {Page} */
export function openDeviceLink(root, code) {
  const [request, values] = [newSecret(), { joins: true }];
  async function accept() {
    await signIn(code, request, values.joins);
    // Replaced, so that the code stays neither in the address bar nor in the history.
    location.replace("#/me");
  }
  return openPage(root, refreshAccount, (_, page) => ({
    title: c("add_device"),
    body: [
      h("p.centred", c("device_link_note")),
      joinOrLeave(values),
      buttons(primary(c("add_this_device"), page.does(accept))),
    ],
  }));
}
