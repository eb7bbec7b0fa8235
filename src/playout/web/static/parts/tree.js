// A search's tree, to unfold, beside the position at the chosen node.

import * as api from "../api.js";
import { count, fill, h, picture, s } from "../dom.js";

const [GAP, ROW, LETTER, LETTERS, UNFOLDED] = [44, 30, 6.8, 32, 3];

/** `twigs` are the edges. A node may be reached by several, so what unfolds is a path. */
export function tree(twigs, path, pageSignal) {
  const from = Map.groupBy(twigs.toSorted((a, b) => b.visits - a.visits), (twig) => twig.source);
  const most = Math.max(...twigs.map((twig) => twig.visits));
  const letters = Math.max(...twigs.map(({ label, shown }) => Math.min(label.length, LETTERS) + figure(shown).length));
  const width = 28 + LETTER * letters;
  const root = { twig: { target: 0, label: "Now", shown: "" } };
  const [branches, position] = [h("div.branches"), h("div.position")];
  const nextLook = api.turns(pageSignal);
  let chosen = root;

  const unfold = (node) => (node.children = from.get(node.twig.target)?.map((twig) => ({ twig })));

  async function choose(node) {
    if (!node.children) unfold(node);
    else if (node === chosen && node !== root) node.children = null;
    chosen = node;
    const hadFocus = branches.contains(document.activeElement);
    draw();
    if (hadFocus) branches.querySelector(".chosen").focus();
    const found = await api.get(`${path}/tree/${node.twig.target}`, nextLook());
    fill(position, picture(found.picture));
  }

  function draw() {
    const [edges, nodes] = [[], []];
    let [rows, columns] = [0, 0];
    function place(node, column) {
      const [x, y] = [column * (width + GAP) + 2, (rows + 0.5) * ROW];
      columns = Math.max(columns, column);
      nodes.push(pill(node, x, y));
      for (const child of node.children ?? []) {
        const [start, end, below] = [x + width, x + width + GAP, (rows + 0.5) * ROW];
        const d = `M${start} ${y}C${end} ${y} ${start} ${below} ${end} ${below}`;
        edges.push(s("path", { d, "stroke-width": 1 + 15 * (child.twig.visits / most) }));
        place(child, column + 1);
      }
      if (!node.children) rows++;
    }
    place(root, 0);
    fill(branches, s("svg", { width: columns * (width + GAP) + width + 16, height: rows * ROW }, edges, nodes));
  }

  function pill(node, x, y) {
    const { label, shown, visits, target } = node.twig;
    const onkeydown = (event) => event.key === "Enter" && choose(node);
    const actions = { tabindex: 0, role: "button", onclick: () => choose(node), onkeydown };
    return s(
      node === chosen ? "g.node.chosen" : "g.node",
      { transform: `translate(${x} ${y})`, ...actions },
      visits && s("title", `${label}: ${shown}, ${count(visits)} visits`),
      s("rect", { y: -12, width, height: 24, rx: 6 }),
      s("text", { x: 8, dy: "0.35em" }, label.length > LETTERS ? `${label.slice(0, LETTERS - 1)}…` : label),
      s("text.value", { x: width - 6, dy: "0.35em" }, figure(shown)),
      !node.children && from.has(target) && s("text.more", { x: width + 3, dy: "0.35em" }, "+"),
    );
  }

  for (let node = root, depth = 0; node && depth < UNFOLDED; depth++) node = unfold(node)?.[0];
  choose(root);
  const about = h("p.muted", "Wider edges had more visits. A value is for the player who makes the move.");
  return h("section.card.tree", h("h2", "Search tree"), about, h("div.both", branches, position));
}

const figure = (shown) => shown.split(" ")[0];
