// The club's pages: `#/me`, `#/me/leagues`, `#/me/account`, `#/device/CODE` and `#/league/ID`.

import { h } from "../page/dom.js";
import { sendChanges } from "../page/memory.js";
import { account, c, refreshAccount } from "../page/player.js";
import { ask, transport } from "../page/transport.js";
import { accountParts } from "./account.js";
import { openPage } from "./frame.js";
import { History } from "./history.js";
import { openLeague } from "./league.js";
import { leagueList } from "./leagues.js";
import { openDeviceLink, welcome } from "./signing.js";

const TABS = { "": "history", leagues: "leagues", account: "account" };

/** @param {HTMLElement} root @param {string[]} route @returns {Page} */
export function open(root, [place, id = "", secret = ""]) {
  if (place === "league") return openLeague(root, id, secret);
  if (place === "device") return openDeviceLink(root, id);
  const { online } = transport.can;
  const tab = online && id in TABS ? id : "";
  const history = new History();

  async function load() {
    await refreshAccount();
    if (tab && account) return;
    await sendChanges();
    await history.load(await ask("profile"));
  }

  return openPage(root, load, (_, page) => {
    if (!online) return { title: c("history"), body: history.draw(page) };
    if (!account) return { title: c("profile"), body: [welcome(page), history.draw(page)] };
    const links = Object.entries(TABS).map(([each, label]) =>
      h("a", { href: `#/me/${each}`, "aria-current": each === tab && "page" }, c(label)),
    );
    const parts = tab === "account" ? accountParts : tab ? leagueList : undefined;
    return {
      title: account.player.name,
      body: [h("nav.leaves", links), parts ? parts(account, page) : history.draw(page)],
    };
  });
}
