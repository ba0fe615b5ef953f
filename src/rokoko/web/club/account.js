// A player's name, devices, recovery code and data.

import { confirm } from "../dialogs/confirm.js";
import { button, buttons, link, primary } from "../dialogs/controls.js";
import { fileOpener } from "../dialogs/copies.js";
import { openDialog } from "../dialogs/dialogs.js";
import { sharedLink } from "../online/links.js";
import { download, h } from "../page/dom.js";
import { account, adopt, c } from "../page/player.js";
import { remember } from "../page/storage.js";
import { ask } from "../page/transport.js";
import { say } from "../page/words.js";
import { day, named, openForm, section, summary } from "./frame.js";
import { askForCode, nameField } from "./signing.js";

/** @param {string} code */
const printed = (code) => h("p.code.paper.centred", { translate: "no" }, code);

/** @param {Account} mine */
function rename({ player }) {
  const values = { name: player.name };
  openForm(
    { draft: `name ${player.name}`, title: "rename", values },
    (typed) => [nameField(typed), h("p.hint", c("rename_note"))],
    async ({ name }) => {
      await adopt(await ask("rename", { name }));
      remember("name", account?.player.name);
    },
  );
}

/** @param {ClubPage} page */
async function addDevice(page) {
  const { code, seconds } = await ask("link_code");
  const until = new Date(Date.now() + 1000 * seconds);
  const dialog = openDialog("sharing", () => {
    const time = until.toLocaleTimeString(document.documentElement.lang, { timeStyle: "short" });
    return {
      title: c("add_device"),
      body: [
        sharedLink(["device", code], c("add_device"), c("add_device_note", { time })),
        h("p", c("or_type_code")),
        printed(code),
      ],
    };
  });
  dialog.element.addEventListener("close", page.reload);
}

async function makeRecoveryCode() {
  const code = await ask("recovery_code");
  const save = () => download("rokoko.txt", `${c("recovery")}: ${code}\n${document.baseURI}\n`);
  openDialog("small recovery", ({ close }) => {
    const choices = buttons(button(c("save_file"), save), primary(c("kept_it"), close));
    // A form, so that a stray tap outside does not close it.
    const body = h("form", h("p", c("recovery_shown")), printed(code), choices);
    return { title: c("recovery"), body };
  });
}

/** @param {Device} device @param {Account} mine @param {ClubPage} page */
function deviceRow(device, mine, page) {
  const signOut = async () => adopt(await ask("sign_out", { device: device.id }), device.this);
  const isLastWayIn = mine.devices.length === 1 && !mine.has_recovery;
  const warning = [
    c(device.this ? "sign_out_here" : "sign_out_there"),
    isLastWayIn && ` ${c("last_way_in")}`,
  ];
  const seen = device.this ? c("this_device") : c("last_seen", { day: day(device.seen) });
  const out = link(c("sign_out"), () => confirm(c("sign_out"), warning, page.does(signOut)));
  return h(
    "li",
    { key: device.id },
    summary(h("b", device.label || c("unknown_device")), seen),
    out,
  );
}

/** @param {Account} mine @param {ClubPage} page */
export function accountParts(mine, page) {
  const { does } = page;
  const save = async () => download("rokoko.json", /** @type {Blob} */ (await ask("export")));
  const erase = async () => adopt(await ask("delete_player"), true);
  const replace = () =>
    confirm(c("new_recovery"), c("new_recovery_warning"), does(makeRecoveryCode));
  const recovery = mine.has_recovery
    ? button(c("new_recovery"), replace)
    : primary(c("make_recovery"), does(makeRecoveryCode));
  const devices = mine.devices.map((device) => deviceRow(device, mine, page));
  const [renaming, adding] = [() => rename(mine), does(() => addDevice(page))];
  const haveCode = link(c("have_code"), () => askForCode(page));
  return [
    h("div.spread", h("p.own-name", named(mine.player.name)), button(c("rename"), renaming)),
    section(
      c("devices"),
      h("ul.item-list", devices),
      h("div.cluster.loose", button(c("add_device"), adding), haveCode),
    ),
    section(
      c("recovery"),
      h("p", c(mine.has_recovery ? "has_recovery" : "no_recovery")),
      h("div", recovery),
    ),
    section(
      c("your_data"),
      h("p", c("your_data_note")),
      h(
        "div.cluster.loose",
        button(c("download"), does(save)),
        fileOpener(say("copy.restore")),
        link(c("delete"), () => confirm(c("delete"), c("delete_warning"), does(erase))),
      ),
    ),
  ];
}
