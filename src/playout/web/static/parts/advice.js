// Hearthstone advice in words, live or in a review.

import { bar, count, h, percent } from "../dom.js";

export function showOn(board, advice) {
  board.show(advice.picture);
  board.mark(advice.line.map((step) => step.spots));
}

export function bestLine(advice) {
  const step = ({ text, think_again }) => h("li", text, think_again && h("em.muted", " (chance: think again)"));
  return [
    advice.lethal && h("div.lethal", "Lethal!"),
    h("ol.steps", advice.line.map(step)),
    h(
      "div.odds",
      h("strong", `${percent(advice.win_probability)} to win`),
      bar(advice.win_probability),
      advice.risk >= 0.005 && h("span.bad", `${percent(advice.risk)} to die next turn`),
    ),
  ];
}

export function alternatives(advice) {
  const most = Math.max(1, ...advice.moves.map((move) => move.visits));
  const row = ({ text, visits, win_probability }) =>
    h("tr", h("td", text), h("td.visits", bar(visits / most)), h("td.number", percent(win_probability)));
  return [
    !advice.lethal && h("table", h("tr", h("th", "First move"), h("th.number", "Visits"), h("th.number", "Win")), advice.moves.map(row)),
    advice.notes.map((note) => h("p.note", note)),
    advice.simulations > 1 && h("p.muted", `${count(advice.simulations)} simulations${advice.is_final ? "" : ", and thinking…"}`),
  ];
}
