// A game's drawing, to click on and to mark.

import { button, capital, fill, h, picture } from "../dom.js";
import { arrows } from "./arrows.js";
import { Gesture } from "./gesture.js";
import { Panning } from "./panning.js";

const MOST_BUTTONS = 40;

export class Board {
  #frame = h("div.frame");
  #buttons = h("div.choices");
  #tip = h("p.tip");
  #panning = new Panning(() => this.mark(this.#marked));
  #gesture = new Gesture([]);
  #spots = new Map();
  #marked = [];
  #pressed;
  #wantsFocus = false;

  /** A spot among the `regulars` keeps its button, so that the others stay in their places. */
  constructor(play, regulars = []) {
    this.play = play;
    this.regulars = regulars;
    this.element = h("div.board", this.#frame, this.#buttons, this.#tip);
    const spotAt = (event) => document.elementFromPoint(event.x, event.y)?.closest("[data-spot]");
    this.#frame.addEventListener("pointerdown", (event) => {
      this.#pressed = event.button === 0 && event.target.closest("svg") && { spot: spotAt(event)?.dataset.spot };
    });
    this.#frame.addEventListener("pointerup", (event) => this.#release(spotAt(event)?.dataset.spot));
    this.#frame.addEventListener("keydown", (event) => {
      if (!event.target.dataset.spot || !["Enter", " "].includes(event.key)) return;
      event.preventDefault();
      this.pick(event.target.dataset.spot);
    });
    for (const type of ["pointerover", "focusin"]) {
      this.#frame.addEventListener(type, (event) => {
        this.#tip.textContent = event.target.closest("[data-spot]")?.querySelector("title")?.textContent ?? "";
      });
    }
  }

  show(markup, gestures = []) {
    const svg = picture(markup);
    const { width, height } = svg.viewBox.baseVal;
    this.#wantsFocus ||= document.activeElement.matches(".board :focus-visible");
    this.#frame.style.setProperty("--shape", width / height);
    this.#spots = new Map([...svg.querySelectorAll("[data-spot]")].map((spot) => [spot.dataset.spot, spot]));
    this.#marked = [];
    this.#tip.textContent = "";
    this.#tip.hidden = !svg.querySelector("title");
    fill(this.#frame, svg, this.#panning.controls);
    this.#panning.attach(svg);
    this.#set(new Gesture(gestures));
  }

  /** Each step is a list of spots. */
  mark(steps) {
    const svg = this.#frame.firstElementChild;
    this.#marked = steps;
    svg.querySelector(".arrows")?.remove();
    if (steps.length) svg.append(arrows(svg, steps.map((spots) => spots.flatMap((name) => this.#spots.get(name) ?? []))));
    for (const each of this.#buttons.children) each.classList.toggle("marked", steps[0]?.includes(each.value) ?? false);
  }

  pick(spot) {
    const next = this.#gesture.after(spot);
    if (next.move !== undefined && !next.open.size) this.#finish(next.move);
    else this.#set(next);
  }

  clear() {
    this.#set(this.#gesture.with([]));
  }

  /** Someone who plays by the keyboard goes on from the first thing that can be picked. */
  #keepFocus() {
    const first = this.element.querySelector(".open, .choices :enabled");
    if (!(this.#wantsFocus && first)) return;
    if (document.activeElement.matches("body, .board *")) first.focus({ preventScroll: true });
    this.#wantsFocus = false;
  }

  /** A drag picks both its ends, but never plays a move by its start alone. */
  #release(spot) {
    const pressed = this.#pressed;
    this.#pressed = null;
    if (!pressed) return;
    if (pressed.spot === spot) return this.pick(spot);
    const isHeld = this.#gesture.picked.at(-1) === pressed.spot;
    const begun = isHeld ? this.#gesture : this.#gesture.after(pressed.spot);
    if (!begun.picked.length || !begun.open.has(spot)) return;
    this.#gesture = begun;
    this.pick(spot);
  }

  #finish(move) {
    this.clear();
    this.play(move);
  }

  #set(gesture) {
    this.#gesture = gesture;
    this.#wantsFocus ||= document.activeElement.matches(".board :focus-visible");
    this.#frame.classList.toggle("begun", gesture.picked.length > 0);
    for (const [name, spot] of this.#spots) {
      const isOpen = gesture.open.has(name);
      spot.classList.toggle("open", isOpen);
      spot.classList.toggle("picked", gesture.picked.includes(name));
      const label = spot.querySelector("title")?.textContent ?? name;
      for (const [key, value] of Object.entries({ tabindex: 0, role: "button", "aria-label": label })) {
        if (isOpen) spot.setAttribute(key, value);
        else spot.removeAttribute(key);
      }
    }
    const unseen = [...new Set([...this.regulars, ...gesture.open])].filter((name) => !this.#spots.has(name));
    const choice = (name) => button(capital(name), () => this.pick(name), { value: name, disabled: !gesture.open.has(name) });
    fill(
      this.#buttons,
      unseen.slice(0, MOST_BUTTONS).map(choice),
      unseen.length > MOST_BUTTONS && h("span.muted", "Type any other move."),
      gesture.move !== undefined && button(capital(gesture.move), () => this.#finish(gesture.move)),
    );
    this.mark(this.#marked);
    this.#keepFocus();
  }
}
