// A game being played, watched or analysed. It has one search at a time: a reply, a hint or an analysis.

import * as api from "../api.js";
import { button, download, fill, h, onKeys, select } from "../dom.js";
import { Board } from "../parts/board.js";
import { findings } from "../parts/findings.js";
import { tree } from "../parts/tree.js";

const [HINT_SECONDS, PACE] = [1, 0.6]; // a quick reply waits, so that each move can be seen
const SECONDS = [1, 5, 30, 300];

export async function tablePage(main, signal, id) {
  const path = `tables/${encodeURIComponent(id)}`;
  let [view, catalogue] = await Promise.all([api.get(path, signal), api.get("catalogue", signal)]);
  let [isPaused, isAnalysing] = [false, false];
  const [nextSearch, nextView] = [api.turns(signal), api.turns(signal)];
  const board = new Board(play, Object.values(view.shortcuts));
  const [seats, status, history, found, below] = ["ul.seats", "p.status", "div.history", "div.found", "div"].map((name) => h(name));
  const typed = h("input", { name: "move", list: "moves", placeholder: "Type a move", autocomplete: "off", spellcheck: "false" });
  const names = h("datalist", { id: "moves" });
  const agent = select(catalogue.agents, "best", { "aria-label": "Search", onchange: () => search() });
  const seconds = select(SECONDS.map((each) => [each, `${each} s`]), 5, { "aria-label": "For how long", onchange: () => search() });
  const controls = {
    hint: button("Hint", hint, { title: "H" }),
    undo: button("Undo", () => change(api.post(`${path}/undo`), () => (isPaused = isWatched())), { title: "U" }),
    pause: button("Pause", () => search((isPaused = !isPaused)), { title: "P" }),
    analyse: button("Analyse", () => search((isAnalysing = !isAnalysing)), { title: "A" }),
    tree: button("Tree", () => analyse(nextSearch(), true), { title: "T" }),
    stop: button("Stop", () => api.post(`${path}/stop`), { hidden: true }),
    first: step("«", "First", () => 0),
    back: step("‹", "Back", () => view.ply - 1),
    on: step("›", "On", () => view.ply + 1),
    last: step("»", "Last", () => view.length),
    record: button("Save game", () => save("record", "json")),
  };
  const isWatched = () => view.seats.every((seat) => seat.agent !== "human");
  const isAgentsTurn = () => view.ply === view.length && view.to_move !== null && !view.gestures.length;
  const spotsOf = (move) => view.gestures.find((gesture) => gesture.move === move)?.spots;

  function step(sign, title, ply) {
    return button(sign, () => goTo(ply()), { title, "aria-label": title });
  }

  function goTo(ply) {
    nextSearch();
    return change(api.get(`${path}?ply=${ply}`));
  }

  function play(move) {
    if (!view.gestures.length || main.ariaBusy) return;
    main.ariaBusy = true;
    return change(api.post(`${path}/moves`, { ply: view.ply, move }).finally(() => (main.ariaBusy = null)));
  }

  async function change(request, then) {
    const turn = nextView();
    const next = await request;
    turn.throwIfAborted();
    then?.();
    show(next);
  }

  function show(next) {
    view = next;
    fill(seats, view.seats.map(seatRow));
    fill(history, view.history.map(playedButton));
    fill(names, [...new Set(view.gestures.map(({ move }) => move))].slice(0, 300).map((value) => h("option", { value })));
    history.scrollTop = (history.querySelector("[aria-current]")?.offsetTop ?? 0) - history.clientHeight / 2;
    fill(below);
    search();
  }

  function seatRow({ name, agent }, seat) {
    return h("li", { "aria-current": seat === view.to_move && "true" }, h("span", name), h("span.muted", agent === "human" ? "you" : agent));
  }

  function playedButton({ ply, seat, move }) {
    const attributes = { class: `colour-${seat}`, title: view.seats[seat].name, "aria-current": ply === view.ply && "true" };
    return button(move, () => goTo(ply), { ...attributes, tabindex: -1 });
  }

  /** Starts whatever the position and the switches call for. */
  function search() {
    const turn = nextSearch();
    controls.hint.disabled = typed.disabled = !view.gestures.length;
    controls.tree.disabled = !view.may_analyse;
    controls.undo.disabled = !view.length;
    controls.first.disabled = controls.back.disabled = view.ply === 0;
    controls.last.disabled = controls.on.disabled = view.ply === view.length;
    controls.pause.hidden = view.seats.every((seat) => seat.agent === "human");
    controls.hint.hidden = typed.hidden = isWatched();
    controls.pause.ariaPressed = isPaused;
    controls.analyse.ariaPressed = isAnalysing;
    controls.stop.hidden = true;
    status.classList.toggle("thinking", isAgentsTurn() && !isPaused);
    const isAlone = view.seats.filter((seat) => seat.agent === "human").length === 1;
    fill(status, isAlone && view.gestures.length ? "Your move" : view.status);
    board.show(view.picture, view.gestures);
    fill(found);
    if (isAgentsTurn() && !isPaused) reply(turn);
    else if (isAnalysing && view.may_analyse) analyse(turn, false);
  }

  async function reply(turn) {
    const pace = api.sleep(Math.min(view.seconds, PACE));
    try {
      for await (const event of api.lines(`${path}/reply`, {}, turn)) {
        if (event.sketch) board.show(event.sketch);
        else await pace.then(() => turn.aborted || show(event));
      }
    } catch (error) {
      if (!turn.aborted) search((isPaused = true));
      throw error;
    }
  }

  async function hint() {
    for await (const event of api.lines(`${path}/analysis`, { ply: view.ply, seconds: HINT_SECONDS }, nextSearch())) {
      board.mark([event.spots]);
      fill(status, status.firstChild, h("span.hint", ` Try ${event.moves[0].label}`));
    }
  }

  async function analyse(turn, withTree) {
    const asked = { ply: view.ply, agent: agent.value, seconds: Number(seconds.value), tree: withTree };
    isPaused ||= withTree && isAgentsTurn();
    controls.pause.ariaPressed = isPaused;
    controls.stop.hidden = false;
    for await (const event of api.lines(`${path}/analysis`, asked, turn)) {
      const point = (move) => board.mark([spotsOf(move) ?? event.spots]);
      if (event.sketch) board.show(event.sketch);
      else point();
      fill(found, findings(event, play, point));
      if (withTree && event.is_final) showTree(event.tree);
    }
    controls.stop.hidden = true;
  }

  function showTree(twigs) {
    if (!twigs?.length) throw new Error("this search has no tree to show here; pick another");
    fill(below, tree(twigs, path, signal)).scrollIntoView({ behavior: "smooth", block: "nearest" });
  }

  async function save(what, suffix) {
    const { text } = await api.get(`${path}/${what}?ply=${view.ply}`, signal);
    download(`${view.game}-${what}.${suffix}`, text);
  }

  async function playTyped(event) {
    event.preventDefault();
    await play(typed.value);
    typed.value = "";
  }

  const { hint: H, undo: U, pause: P, analyse: A, tree: T, first, back, on, last, stop, record } = controls;
  const keys = { h: H, u: U, p: P, a: A, t: T, Home: first, ArrowLeft: back, ArrowRight: on, End: last };
  onKeys(signal, (key) => {
    if (key in view.shortcuts) return () => board.pick(view.shortcuts[key]);
    return key === "Escape" ? () => board.clear() : keys[key] && (() => keys[key].click());
  });
  const playing = h("section.card", h("h2", view.title), seats, status, h("div.row", H, U, P, h("form.grows", { onsubmit: playTyped }, typed, names)));
  const analysis = h("section.card", h("div.row", A, T, agent, seconds, stop), found);
  const saving = h("div.row", button("Save position", () => save("position", "txt")), record, h("a.end", { href: "#/play" }, "New game"));
  const moves = h("section.card", history, h("div.row.steps", first, back, on, last), saving);
  fill(main, h("div.columns", board.element, h("div.stack", playing, analysis, moves)), below);
  show(view);
}
