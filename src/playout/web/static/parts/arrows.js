// A line of moves over a drawing: an arrow from each step's first spot to its last.

import { s } from "../dom.js";

const [BADGE, SMALL] = [11, 76];

/** Each step is a list of elements. Steps are numbered where there are several. */
export function arrows(svg, steps) {
  const toDrawing = svg.getScreenCTM().inverse();
  const taken = [];
  const shafts = [];
  const badges = [];
  steps.forEach((spots, index) => {
    if (!spots.length) return;
    const [from, to] = [spots[0], spots.at(-1)].map((spot) => place(spot, toDrawing));
    if (spots.length > 1) shafts.push(arrow(from, to));
    else shafts.push(s("rect.ring", { ...from.box, rx: 8 }));
    if (steps.length === 1) return;
    const at = spots.length > 1 ? tail(from, to) : { x: Math.max(from.box.x, BADGE), y: from.y };
    const axis = spots.length > 1 ? "x" : "y"; // along the edge that it is on
    while (taken.some((other) => Math.hypot(other.x - at.x, other.y - at.y) < 2 * BADGE)) at[axis] += 2;
    taken.push(at);
    const number = s("text", { ...at, dy: "0.35em" }, index + 1);
    badges.push(s("circle", { cx: at.x, cy: at.y, r: BADGE }), number);
  });
  return s("g.arrows", shafts, badges);
}

function place(spot, toDrawing) {
  const { left, top, right, bottom } = spot.querySelector(".outline").getBoundingClientRect();
  const [start, end] = [new DOMPoint(left, top), new DOMPoint(right, bottom)].map((p) => p.matrixTransform(toDrawing));
  const box = { x: start.x, y: start.y, width: end.x - start.x, height: end.y - start.y };
  return { x: box.x + box.width / 2, y: box.y + box.height / 2, box };
}

/** Where an arrow leaves a spot: near its edge, so that what is written there can be read. */
function tail(from, to) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const toEdge = Math.min(from.box.width / 2 / Math.abs(dx), from.box.height / 2 / Math.abs(dy));
  const isSmall = from.box.width < SMALL;
  const share = Math.min(isSmall ? 0.5 * toEdge : toEdge, isSmall ? 0.15 : 0.4);
  return { x: from.x + dx * share, y: from.y + dy * share };
}

function arrow(from, to) {
  const [start, end] = [tail(from, to), tail(to, from)];
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  const d = `M0 -3.5H${length - 18}V-11L${length} 0L${length - 18} 11V3.5H0z`;
  return s("path", { d, transform: `translate(${start.x} ${start.y}) rotate(${degrees})` });
}
