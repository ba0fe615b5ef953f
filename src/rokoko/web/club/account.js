// A player's name, devices, recovery code and data.

import { confirm } from "../dialogs/confirm.js";
import { fileOpener } from "../dialogs/copies.js";
import { openDialog } from "../dialogs/dialogs.js";
import { Link } from "../online/links.js";
import { download, h } from "../page/dom.js";
import { account, adopt, c } from "../page/player.js";
import { remember } from "../page/storage.js";
import { about, ask } from "../page/transport.js";
import { say } from "../page/words.js";
import { button, day, named, openForm, section } from "./frame.js";
import { askForCode, nameField } from "./signing.js";

/** @param {string} code */
const printed = (code) => h("p.code", { translate: "no" }, code);

/** @param {Account} mine @param {ClubPage} page */
async function rename({ player }, page) {
  const { limits } = await about();
  const values = { name: player.name };
  openForm(
    { draft: `name ${player.name}`, title: () => c("rename"), action: () => c("save"), values },
    (typed) => [nameField(typed, limits.name), h("p.hint", c("rename_note"))],
    async ({ name }) => {
      await adopt(await ask("rename", { name }));
      remember("name", account?.player.name);
      page.redraw();
    },
  );
}

/** @param {ClubPage} page */
async function addDevice(page) {
  const { code, seconds } = await ask("link_code");
  const until = new Date(Date.now() + 1000 * seconds);
  const link = new Link(["device", code], () => dialog.redraw());
  const dialog = openDialog("sharing", () => {
    const time = until.toLocaleTimeString(document.documentElement.lang, { timeStyle: "short" });
    return {
      title: c("add_device"),
      body: [
        link.draw(c("add_device"), c("add_device_note", { time })),
        h("p", c("or_type_code")),
        printed(code),
      ],
    };
  });
  dialog.element.addEventListener("close", page.reload);
}

async function makeRecoveryCode() {
  const { code } = await ask("recovery_code");
  const save = () => download("rokoko.txt", `${c("recovery")}: ${code}\n${document.baseURI}\n`);
  openDialog("recovery", (dialog) => ({
    title: c("recovery"),
    // A form, so that a stray tap outside does not close it.
    body: h(
      "form",
      h("p", c("recovery_shown")),
      printed(code),
      h(
        "div.button-row.centred",
        button(c("save_file"), save),
        button(c("kept_it"), dialog.close, "button.primary"),
      ),
    ),
  }));
}

/** @param {Device} device @param {Account} mine @param {ClubPage} page */
function deviceRow(device, mine, page) {
  async function signOut() {
    await adopt(await ask("sign_out", { device: device.id }), device.this);
  }
  const isLastWayIn = mine.devices.length === 1 && !mine.has_recovery;
  const warning = [
    c(device.this ? "sign_out_here" : "sign_out_there"),
    isLastWayIn && ` ${c("last_way_in")}`,
  ];
  return h(
    "li",
    { key: device.id },
    h(
      "span.summary",
      h("b", device.label || c("unknown_device")),
      h("small", device.this ? c("this_device") : c("last_seen", { day: day(device.seen) })),
    ),
    button(
      c("sign_out"),
      () => confirm(c("sign_out"), warning, () => page.attempt(signOut)),
      "link",
    ),
  );
}

/** @param {Account} mine @param {ClubPage} page */
export function accountParts(mine, page) {
  /** @param {() => Promise<unknown>} work */
  const does = (work) => () => page.attempt(work);
  const save = async () => download("rokoko.json", /** @type {Blob} */ (await ask("export")));
  const erase = async () => adopt(await ask("delete_player"), true);
  const recover = mine.has_recovery
    ? () => confirm(c("new_recovery"), c("new_recovery_warning"), does(makeRecoveryCode))
    : does(makeRecoveryCode);
  return [
    h(
      "div.spread",
      h("p.own-name", named(mine.player.name)),
      button(
        c("rename"),
        does(() => rename(mine, page)),
      ),
    ),
    section(
      c("devices"),
      h(
        "ul.item-list",
        mine.devices.map((device) => deviceRow(device, mine, page)),
      ),
      h(
        "div.button-row",
        button(
          c("add_device"),
          does(() => addDevice(page)),
        ),
        button(c("have_code"), () => askForCode(page), "link"),
      ),
    ),
    section(
      c("recovery"),
      h("p", c(mine.has_recovery ? "has_recovery" : "no_recovery")),
      h(
        "div.button-row",
        mine.has_recovery
          ? button(c("new_recovery"), recover)
          : button(c("make_recovery"), recover, "button.primary"),
      ),
    ),
    section(
      c("your_data"),
      h("p", c("your_data_note")),
      h(
        "div.button-row",
        button(c("download"), does(save)),
        fileOpener(say("copy.restore"), page.reload),
        button(c("delete"), () => confirm(c("delete"), c("delete_warning"), does(erase)), "link"),
      ),
    ),
  ];
}
