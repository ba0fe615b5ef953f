// The transport to a server: HTTP for calls, and a WebSocket for changes.

import { Refusal } from "../page/transport.js";
import { t } from "../page/words.js";
import { Socket } from "./socket.js";

/** Arguments fill the path. The others are a POST's body, unless a `file` is, or else the query.
 * @type {Record<Call, string>} */
const ROUTES = {
  about: "GET web/about",
  words: "GET web/words",
  rules: "GET web/rules",
  lesson: "GET web/games/{id}/lesson",
  start_lesson: "POST web/lesson",
  summaries: "POST web/summaries",
  create: "POST v1/games",
  check_set: "POST web/component-sets",
  workbench: "POST web/workbench",
  check_record: "POST web/records/check",
  open_record: "POST web/records",
  state: "GET web/games/{id}",
  box: "GET web/games/{id}/box",
  position: "GET web/games/{id}/positions/{at}",
  record: "GET v1/games/{id}/record",
  play: "POST web/games/{id}/moves",
  release: "POST web/games/{id}/release",
  undo: "POST web/games/{id}/undo",
  hints: "POST web/games/{id}/hints",
  attempt: "POST web/games/{id}/attempt",
  review: "POST web/games/{id}/review",
  study: "POST web/study",
  study_link: "POST web/games/{id}/study",
  play_on: "POST web/games/{id}/play-on",
  rematch: "POST web/games/{id}/rematch",
  join: "POST v1/games/{id}/join",
  start: "POST v1/games/{id}/start",
  reseat: "POST web/games/{id}/seats/{seat}",
  away: "POST web/games/{id}/away",
  limit: "POST web/games/{id}/limit",
  chat: "POST web/games/{id}/chat",
  alerts: "POST web/games/{id}/alerts",
  qr: "POST web/qr",
  account: "GET web/me",
  enrol: "POST web/me",
  rename: "POST web/me/name",
  claim: "POST web/me/seats",
  link_code: "POST web/me/link",
  recovery_code: "POST web/me/recovery",
  sign_in: "POST web/me/sign-in",
  sign_out: "POST web/me/sign-out",
  export: "GET web/me/export",
  delete_player: "POST web/me/delete",
  profile: "GET web/me/profile",
  history: "GET web/me/history",
  open_tables: "GET web/open-tables",
  listing: "POST web/games/{id}/listing",
  new_link: "POST web/games/{id}/seats/{seat}/link",
  found_league: "POST web/leagues",
  league: "GET web/leagues/{id}",
  standings: "GET web/leagues/{id}/seasons/{season}.csv",
  join_league: "POST web/leagues/{id}/join",
  remove_member: "POST web/leagues/{id}/remove",
  plan_rounds: "POST web/leagues/{id}/rounds",
  close_season: "POST web/leagues/{id}/close",
  enter_result: "POST web/leagues/{id}/results",
  correct_result: "POST web/leagues/{id}/results/{result}",
};

/** @type {Transport["call"]} */
async function call(name, { token, file, lang, ...rest }, signal) {
  const [method, route] = ROUTES[name].split(" ");
  const path = route.replace(/\{(\w+)\}/g, (_, key) => encodeURIComponent(`${rest[key]}`));
  const others = Object.entries(rest).filter(([key]) => !route.includes(`{${key}}`));
  const json = method === "POST" && !file;
  const query = new URLSearchParams({ lang: `${lang}` });
  for (const [key, value] of json ? [] : others) query.set(key, JSON.stringify(value));
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  if (method === "POST")
    headers.set("Content-Type", `application/${json ? "json" : "octet-stream"}`);
  const body = json ? JSON.stringify(Object.fromEntries(others)) : file;
  const response = await fetch(`api/${path}?${query}`, { method, headers, signal, body }).catch(
    () => null,
  );
  // A record stays text: its seed may be past what JavaScript's numbers hold.
  const text = (name === "record" || name === "standings") && response?.ok;
  const answer = await (text ? response.text() : response?.json())?.catch(() => null);
  if (response?.ok && answer) return answer;
  const detail = typeof answer?.detail === "string" ? answer.detail : t("unreachable");
  throw new Refusal(detail, response?.status ?? 0);
}

/** @type {Transport} */
export const server = {
  can: { online: true },
  call,
  follow: (id, request, receive) => new Socket(id, request, receive),
};
