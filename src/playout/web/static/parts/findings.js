// What a search has found so far.

import { bar, capital, count, h, percent, s, short } from "../dom.js";

/** A click on a move gives it to `play`, and pointing at one gives it to `point`. */
export function findings(found, play, point) {
  const most = Math.max(...found.moves.map((each) => each.visits));
  const scores = found.moves.flatMap((each) => each.distribution.map(([score]) => score));
  const range = scores.length > 0 && [Math.min(...scores), Math.max(...scores)];
  const row = ({ move, label, visits, shown, distribution }) =>
    h(
      "tr.pointable",
      { onpointerdown: () => play(move), onpointerenter: () => point(move), onpointerleave: () => point() },
      h("td", label),
      range && h("td", histogram(distribution, range)),
      most > 0 && h("td.visits", !range && bar(visits / most), h("span.figure", short(visits))),
      h("td.number", shown),
    );
  const head = h(
    "tr",
    h("th", "Move"),
    range && h("th", `Chance of ${range[0]} … ${range[1]}`),
    most > 0 && h("th.number", "Visits"),
    h("th.number", capital(found.measure.split(" ").at(-1))),
  );
  const effort = found.depth ? `Depth ${found.depth}` : `${count(found.simulations)} simulations`;
  return [
    h("p.muted", `${effort} in ${found.seconds.toFixed(1)} s`),
    found.line.length > 1 && h("p.line", { title: found.line.join(", ") }, found.line.join(" › ")),
    h("table", head, found.moves.map(row)),
  ];
}

function histogram(distribution, [low, high]) {
  const column = ([score, chance]) => {
    const height = Math.sqrt(chance); // so that a rare disaster can be seen
    const tip = s("title", `${score}: ${percent(chance)}`);
    return s("rect", { x: score - low, y: 1 - height, width: 0.85, height }, tip);
  };
  return s("svg.histogram", { viewBox: `0 0 ${high - low + 1} 1`, preserveAspectRatio: "none" }, distribution.map(column));
}
