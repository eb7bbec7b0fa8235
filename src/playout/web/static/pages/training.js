// The training runs and matches in the server's folder, as they go on.

import * as api from "../api.js";
import { capital, count, fill, h, percent, short } from "../dom.js";
import { chart } from "../parts/chart.js";

const [REFRESH_SECONDS, LIVE_SECONDS] = [2, 90];
const TITLES = { elo: "Elo over the first version", score: "Score against each baseline", loss: "Losses" };

export async function trainingPage(main, signal, kind, name) {
  const [menu, detail] = [h("section.card"), h("div.stack")];
  for (let shown; ; await api.sleep(REFRESH_SECONDS, signal)) {
    const { folder, runs, matches } = await api.get("progress", signal);
    const entries = [...runs.map((run) => ({ ...run, kind: "run" })), ...matches.map((match) => ({ ...match, kind: "match" }))];
    if (!entries.length) {
      fill(main, nothing(folder));
      continue;
    }
    const chosen = entries.find((entry) => entry.kind === kind && entry.name === name) ?? entries[0];
    ({ kind, name } = chosen);
    const view = await api.get(`progress/${kind}?${new URLSearchParams({ name })}`, signal).catch((error) => ({ error: error.message }));
    signal.throwIfAborted();
    const now = JSON.stringify([view, entries.map((entry) => [entry.name, entry.age < LIVE_SECONDS])]);
    if (now === shown) continue;
    shown = now;
    fill(menu, links("Runs", "run", entries, chosen), links("Matches", "match", entries, chosen));
    fill(detail, view.error ? h("section.card", h("p", capital(view.error))) : (kind === "run" ? run : match)(name, view));
    if (!menu.isConnected) fill(main, h("div.columns.menu", menu, detail));
  }
}

function nothing(folder) {
  return h(
    "section.card.alone",
    h("h2", "No run or match yet"),
    h("p", "They appear here as they go on. Start one in ", h("span.path", folder), ":"),
    h("pre", "playout train connect4 --out run\nplayout match chess best mcts --records match.jsonl"),
    h("p.muted", "playout serve --runs FOLDER looks elsewhere."),
  );
}

function links(title, kind, entries, chosen) {
  const link = (entry) => {
    const attributes = { href: `#/training/${kind}/${encodeURIComponent(entry.name)}`, "aria-current": entry === chosen && "true" };
    return h("li", h("a", attributes, entry.name), entry.age < LIVE_SECONDS && h("span.live", "live"));
  };
  const own = entries.filter((entry) => entry.kind === kind);
  return own.length > 0 && [h("h2", title), h("ul.listing", own.map(link))];
}

function run(name, { game, learner, iteration, seconds, curves }) {
  const renamed = curves.map(({ name, points }) => ({ name: name.replace(/^baseline\/(.*)/s, "score/$1, its own"), points }));
  const shared = (curve) => Object.keys(TITLES).find((group) => curve.name.split("/")[0] === group);
  const groups = Map.groupBy(renamed, (curve) => shared(curve) ?? curve.name);
  const order = [...new Set([...Object.keys(TITLES).filter((group) => groups.has(group)), ...groups.keys()])];
  const card = (group) => {
    const named = groups.get(group).map((curve) => ({ ...curve, name: curve.name.slice(group.length + 1) }));
    const title = TITLES[group] ?? capital(group.replace("/", ": ").replaceAll("_", " ").replace("selfplay", "self-play"));
    return h("section.card", h("h3", title), chart(named, { across: "minutes" }));
  };
  const about = `${game} by ${learner}: ${count(iteration)} iterations in ${short(seconds / 60)} minutes`;
  return [h("section.card", h("h2", name), h("p.muted", about)), h("div.charts", order.map(card))];
}

function match(name, { game, games, measure, standings, curves }) {
  const shown = measure ? short : percent;
  const signed = (elo) => (elo === null ? "∞" : Math.round(elo).toLocaleString("en", { signDisplay: "exceptZero" }));
  const within = (text) => h("div.muted", text);
  const row = ({ spec, games, score, interval, elo, elo_interval: [low, high] = [] }) =>
    h(
      "tr",
      h("td", spec),
      h("td.number", count(games)),
      h("td.number", score !== null && shown(score), interval && within(interval.map(shown).join(" to "))),
      h("td.number", elo !== null && [signed(elo), low !== high && within(`${low === null ? "-∞" : signed(low)} to ${signed(high)}`)]),
    );
  const head = h("tr", h("th", "Agent"), ["Games", capital(measure ?? "score"), "Elo"].map((text) => h("th.number", text)));
  const rows = standings.map((each) => row({ ...each, elo_interval: each.elo_interval ?? [] }));
  return [
    h("section.card", h("h2", name), h("p.muted", `${game}: ${count(games)} games, with 95% intervals`), h("table", head, rows)),
    h("div.charts", h("section.card", h("h3", `${capital(measure ?? "score")} so far`), chart(curves, { across: "games", shown }))),
  ];
}
