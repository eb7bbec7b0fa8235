// Dropping in a log, and stepping through the review of one of its games.

import * as api from "../api.js";
import { acceptFiles, button, capital, field, fill, h, onKeys, percent, s, select } from "../dom.js";
import { alternatives, bestLine, showOn } from "../parts/advice.js";
import { Board } from "../parts/board.js";
import { chart } from "../parts/chart.js";

const MOST_BYTES = 512 << 20;
const SECONDS = [[5, "Quick: 5 s"], [20, "Usual: 20 s"], [120, "Deep: 2 minutes"]];
const GRADES = {
  best: "The best move",
  fine: "Fine",
  mistake: "A mistake",
  missed_lethal: "A missed lethal",
  unsure: "Unsure: a card is not modelled",
  no_move: "The log shows no move",
};

let log; // the last one dropped, whose other games can be picked

export function reviewPage(main, signal, id, place) {
  return id ? showReview(main, signal, encodeURIComponent(id), place) : askForLog(main, signal);
}

function askForLog(main, signal) {
  const file = h("input", { type: "file", hidden: true });
  const [seconds, games, progress] = [select(SECONDS, 20), h("div"), h("div")];
  const nextJob = api.turns(signal);

  async function upload(picked) {
    if (picked.size > MOST_BYTES) throw new Error(`${picked.name} is over the limit of ${MOST_BYTES >> 20} MB`);
    const query = new URLSearchParams({ name: picked.name, age: (Date.now() - picked.lastModified) / 1000 });
    fill(progress, h("p", `Reading ${picked.name}`), h("progress"));
    log = { ...(await api.post(`logs?${query}`, picked, nextJob()).finally(() => fill(progress))), name: picked.name };
    listGames();
    await review(null);
  }

  async function review(game) {
    const meter = h("progress", { value: 0 });
    fill(progress, h("p", `Weighing each decision of ${game ? `game ${game}` : "the last game"}`), meter);
    try {
      for await (const event of api.lines(`logs/${log.id}/review`, { game, seconds: Number(seconds.value) }, nextJob())) {
        meter.value = event.done;
        if (event.review) location.hash = `#/review/${event.review}`;
      }
    } finally {
      if (meter.isConnected) fill(progress);
    }
  }

  function listGames() {
    const numbers = Array.from({ length: log?.games ?? 0 }, (_, index) => index + 1);
    fill(games, log && [h("p", "Games in ", h("span.path", log.name)), h("div.row", numbers.map((n) => button(n, () => review(n))))]);
  }

  const drop = h("div.drop", h("p", "Drop a Power.log or an HSReplay file here"), button("Choose a file…", () => file.click(), { class: "primary" }), file);
  fill(main, h("section.card.alone", h("h2", "Review a Hearthstone game"), drop, field("Thinking time", seconds), games, progress));
  acceptFiles(main, file, upload);
  listGames();
}

async function showReview(main, signal, id, first) {
  const { game, result, decisions, mistakes, notes } = await api.get(`reviews/${id}`, signal);
  if (!decisions.length) throw new Error("that game has no decision to review");
  const board = new Board();
  const [curve, verdict, advice] = [h("div"), h("div.verdict"), h("div")];
  const nextLook = api.turns(signal);
  let place;
  const back = button("‹", () => goTo(place - 1), { "aria-label": "Back" });
  const on = button("›", () => goTo(place + 1), { "aria-label": "On" });

  async function goTo(next) {
    place = Math.min(Math.max(next, 0), decisions.length - 1);
    history.replaceState(null, "", `#/review/${id}/${place}`);
    [back.disabled, on.disabled] = [place === 0, place === decisions.length - 1];
    fill(curve, winCurve(decisions, place, goTo));
    const found = await api.get(`reviews/${id}/${place}`, nextLook());
    const { played, grade, loss } = decisions[place];
    const cost = grade === "mistake" ? `, which cost ${points(loss)}` : "";
    fill(verdict, h("h2", found.title), played && h("p", `You played: ${played}`), h(`p.${grade}`, GRADES[grade] + cost));
    fill(advice, bestLine(found), alternatives(found));
    showOn(board, found);
  }

  async function playOn() {
    location.hash = `#/play/${(await api.post(`reviews/${id}/${place}/table`, {}, signal)).id}`;
  }

  function mistake(index) {
    const { turn, played, best, grade, loss } = decisions[index];
    const head = h(`strong.${grade}`, `${turnName(turn)}: ${grade === "mistake" ? points(loss) : "missed lethal"}`);
    return h("li", button([head, h("span", played), h("span.muted", `Better: ${best}`)], () => goTo(index)));
  }

  const summary = h(
    "section.card",
    h("div.row", h("h2", `Game ${game}: ${capital(result)}`), h("a.end", { href: "#/review" }, "Another game")),
    curve,
    h("div.row.steps", back, on, button("Play on from here", playOn)),
  );
  const wrong = h(
    "section.card",
    h("h2", mistakes.length ? "Mistakes, the biggest first" : "No mistake was found"),
    h("ul.mistakes", mistakes.map(mistake)),
    notes.map((note) => h("p.note", note)),
  );
  fill(main, h("div.columns", board.element, h("div.stack", summary, h("section.card", verdict, advice), wrong)));
  onKeys(signal, (key) => ({ ArrowLeft: () => back.click(), ArrowRight: () => on.click() })[key]);
  await goTo(Number.parseInt(first ?? mistakes[0]) || 0);
}

const turnName = (turn) => (turn ? `Turn ${turn}` : "Mulligan");
const points = (loss) => `${Math.round(100 * loss)} points`;

function winCurve(decisions, place, goTo) {
  const turns = decisions.flatMap(({ turn }, index) => (turn === decisions[index - 1]?.turn ? [] : [[index, `${turn}`]]));
  const ticks = turns.filter(([index], n) => index - (turns[n - 1]?.[0] ?? -Infinity) > decisions.length / 25);
  const over = (x, y) => [
    s("line.cursor", { x1: x(place), x2: x(place), y1: y(0), y2: y(1) }),
    decisions.map(({ win_probability, grade, turn }, index) => [
      s(`circle.dot.${grade}`, { cx: x(index), cy: y(win_probability), r: grade.startsWith("mis") ? 4.5 : 2 }),
      s(
        "rect.reach",
        { x: x(index - 0.5), y: y(1), width: x(1) - x(0), height: y(0) - y(1), onclick: () => goTo(index) },
        s("title", `${turnName(turn)}: ${percent(win_probability)}`),
      ),
    ]),
  ];
  const curve = { points: decisions.map(({ win_probability }, index) => [index, win_probability]) };
  return chart([curve], { across: "Your chance of winning, by turn", ticks, range: [0, 1], shown: percent, over });
}
