// Dragging and zooming the part of a drawing that is marked `data-pans`.

import { button, h } from "../dom.js";

const [LEAST, MOST, STEP] = [0.4, 5, 1.25];

export class Panning {
  #matrix = new DOMMatrix();
  #group;

  constructor(moved) {
    this.moved = moved;
    const zoom = (text, title, factor) => button(text, () => this.#zoom(factor), { title, "aria-label": title });
    const fit = button("Fit", () => this.#set(new DOMMatrix()));
    this.controls = h("div.zoom", { hidden: true }, zoom("+", "Zoom in", STEP), zoom("−", "Zoom out", 1 / STEP), fit);
  }

  /** The view carries over from the last drawing. */
  attach(svg) {
    this.#group = svg.querySelector("[data-pans]");
    this.controls.hidden = !this.#group;
    if (!this.#group) return;
    const within = (event) => new DOMPoint(event.x, event.y).matrixTransform(svg.getScreenCTM().inverse());
    let last;
    svg.classList.add("pans");
    svg.addEventListener("pointerdown", (event) => (last = !event.target.closest(".open") && within(event)));
    svg.addEventListener("pointermove", (event) => {
      if (!(last &&= event.buttons && last)) return;
      const now = within(event);
      this.#set(new DOMMatrix().translate(now.x - last.x, now.y - last.y).multiply(this.#matrix));
      last = now;
    });
    const onWheel = (event) => {
      event.preventDefault();
      this.#zoom(STEP ** (-event.deltaY / 200), within(event));
    };
    svg.addEventListener("wheel", onWheel, { passive: false });
    this.#set(this.#matrix);
  }

  #zoom(factor, about) {
    const { width, height } = this.#group.ownerSVGElement.viewBox.baseVal;
    const { x, y } = about ?? { x: width / 2, y: height / 2 };
    const scale = Math.min(Math.max(this.#matrix.a * factor, LEAST), MOST) / this.#matrix.a;
    this.#set(new DOMMatrix().scale(scale, scale, 1, x, y).multiply(this.#matrix));
  }

  #set(matrix) {
    this.#matrix = matrix;
    this.#group.setAttribute("transform", matrix);
    this.moved();
  }
}
