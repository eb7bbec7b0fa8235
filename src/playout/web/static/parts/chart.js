// Curves on one pair of axes.

import { h, s, short } from "../dom.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [380, 190, 44, 14, 10, 34];
const COLOURS = 6;

/**
 * Each curve has a `name` and `points`. `across` names the horizontal axis, and `ticks` may give its
 * places with their texts. `over(x, y)` draws on top, given the two scales.
 */
export function chart(curves, { across, ticks, range, shown = short, over }) {
  const [xs, ys] = [0, 1].map((axis) => curves.flatMap(({ points }) => points.map((point) => point[axis])));
  const last = Math.max(...xs) || 1;
  const levels = round(...(range ?? [Math.min(...ys), Math.max(...ys)]));
  const [low, high] = [levels[0], levels.at(-1)];
  const x = (value) => LEFT + (value / last) * (WIDTH - LEFT - RIGHT);
  const y = (value) => TOP + ((high - value) / (high - low)) * (HEIGHT - TOP - BOTTOM);
  const level = (value) => [
    s("line.grid", { x1: LEFT, x2: WIDTH - RIGHT, y1: y(value), y2: y(value) }),
    s("text", { x: LEFT - 6, y: y(value), dy: "0.35em", "text-anchor": "end" }, shown(value)),
  ];
  const tick = ([value, text]) => value <= last && s("text", { x: x(value), y: HEIGHT - BOTTOM + 15 }, text);
  const curve = ({ points }, index) =>
    s(
      `g.curve.colour-${index % COLOURS}`,
      s("polyline", { points: points.map(([a, b]) => `${x(a)},${y(b)}`).join(" ") }),
      !over && points.length <= 20 && points.map(([a, b]) => s("circle", { cx: x(a), cy: y(b), r: 2.5 })),
    );
  const legend = curves.map(({ name }, index) => name && h(`span.colour-${index % COLOURS}`, name));
  const drawing = s(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}` },
    levels.map(level),
    (ticks ?? round(0, last).map((value) => [value, short(value)])).map(tick),
    s("text", { x: (WIDTH + LEFT) / 2, y: HEIGHT - 4 }, across),
    curves.map(curve),
    over?.(x, y),
  );
  return h("figure.chart", drawing, h("figcaption", legend));
}

/** A few round numbers that span the range. */
function round(low, high) {
  const span = Math.max(high - low, Math.abs(high) / 20) || 1;
  const unit = 10 ** Math.floor(Math.log10(span / 4));
  const step = unit * [1, 2, 2.5, 5, 10].find((factor) => factor * unit >= span / 4);
  const first = Math.floor(low / step);
  const steps = Math.max(Math.ceil(high / step) - first, 1);
  return Array.from({ length: steps + 1 }, (_, index) => (first + index) * step);
}
