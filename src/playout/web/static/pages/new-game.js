// Choosing a game and who plays it.

import * as api from "../api.js";
import { acceptFiles, button, capital, field, fill, h, select } from "../dom.js";

const MOST_TEXT = 4 << 20;

export async function newGamePage(main, signal) {
  const [catalogue, tables] = await Promise.all([api.get("catalogue", signal), api.get("tables", signal)]);
  const [games, setup] = [h("div.games"), h("div")];
  const tile = (game) =>
    button([h("strong", game.title), h("span", game.about)], () => choose(game), { value: game.name });

  function choose(game) {
    localStorage.game = game.name;
    for (const each of games.children) each.ariaPressed = each.value === game.name;
    fill(setup, form(game, catalogue, signal));
  }

  fill(games, catalogue.games.map(tile));
  fill(main, h("div.columns.even", games, h("div.stack", setup, tables.length > 0 && openGames(tables))));
  choose(catalogue.games.find((game) => game.name === localStorage.game) ?? catalogue.games[0]);
}

function form(game, catalogue, signal) {
  const seats = game.seats.map((name, seat) => seatField(name, seat ? "best" : "human", catalogue.agents));
  const options = game.options.map(optionField);
  const seconds = h("input", { name: "seconds", type: "number", value: 1, min: 0.001, max: catalogue.most_seconds, step: "any", required: true });
  const seed = h("input", { name: "seed", type: "number", placeholder: "any", max: Number.MAX_SAFE_INTEGER });
  const position = h("textarea", { name: "position", rows: 3, spellcheck: "false", placeholder: "Paste one, or drop a file here" });
  const number = h("input", { name: "number", type: "number", value: 1, min: 1, required: true });
  const file = h("input", { type: "file", hidden: true });
  const start = h("button.primary", "Start");

  async function open(text) {
    const given = options.map(({ control }) => control).filter(({ value, dataset }) => value.trim() && value !== dataset.usual);
    const asked = {
      game: game.name,
      options: Object.fromEntries(given.map(({ name, value }) => [name, value.trim()])),
      agents: seats.map((seat) => seat.spec()),
      seconds: seconds.valueAsNumber,
      seed: seed.value ? seed.valueAsNumber : null,
      position: text,
      number: number.valueAsNumber,
    };
    start.disabled = true;
    const view = await api.post("tables", asked, signal).finally(() => (start.disabled = false));
    location.hash = `#/play/${view.id}`;
  }

  const element = h(
    "form.card",
    h("h2", game.title),
    seats.map((seat) => seat.element),
    field("Seconds a move", seconds),
    options.map((option) => option.element),
    h("details", h("summary", "From a position or a seed"), field("Position", position), field("Game of a match", number), field("Seed", seed)),
    h("div.row", start, button("Open a position or a saved game…", () => file.click()), file),
  );
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    open(position.value);
  });
  acceptFiles(element, file, async (picked) => {
    if (picked.size > MOST_TEXT) throw new Error(`${picked.name} is over the limit of ${MOST_TEXT >> 20} MB`);
    if (!picked.size) throw new Error(`${picked.name} is empty`);
    await open(await picked.text());
  });
  return element;
}

function seatField(name, chosen, agents) {
  const agent = select([["human", "You"], ...agents], chosen, { name: "agent" });
  const options = h("input", { placeholder: "options", title: "As in simulations=1000,threads=2", spellcheck: "false" });
  const update = () => (options.hidden = agent.value === "human");
  agent.addEventListener("change", update);
  update();
  const joined = () => agent.value + (agent.value.includes(":") ? "," : ":") + options.value;
  return {
    element: field(name, h("span.pair", agent, options)),
    spec: () => (options.hidden || !options.value.trim() ? agent.value : joined()),
  };
}

function optionField({ name, default: usual, choices, is_closed }) {
  const attributes = { name, "data-usual": usual };
  const list = h("datalist", { id: `choices-${name}` }, choices.map((value) => h("option", { value })));
  const control = is_closed
    ? select(choices, usual, attributes)
    : h("input", { ...attributes, placeholder: usual || (choices.length ? `such as ${choices.at(-1)}` : "any"), list: list.id, spellcheck: "false" });
  return { control, element: field(capital(name.replaceAll("_", " ")), [control, list]) };
}

function openGames(tables) {
  const row = ({ id, title, status }) => {
    const close = async () => {
      await api.remove(`tables/${id}`);
      element.remove();
    };
    const element = h("li", h("a", { href: `#/play/${id}` }, title), h("span.muted", status), button("Close", close, { class: "quiet" }));
    return element;
  };
  return h("section.card", h("h2", "Open games"), h("ul.listing", tables.map(row)));
}
