// Building elements. Text only ever becomes a text node, so none is read as markup.

const SVG = "http://www.w3.org/2000/svg";

/** An HTML element, as in `h("button.primary", {onclick}, "Start")`. Attributes are optional. */
export function h(name, ...rest) {
  return build((tag) => document.createElement(tag), name, rest);
}

/** The same for SVG. */
export function s(name, ...rest) {
  return build((tag) => document.createElementNS(SVG, tag), name, rest);
}

/** Replaces an element's children. Lists are flattened, and what is false or null is left out. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

function build(create, name, rest) {
  const [tag, ...classes] = name.split(".");
  const element = create(tag);
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(key, value === true ? "" : value);
  }
  if (classes.length) element.classList.add(...classes);
  return fill(element, rest);
}

/** One of the server's drawings. */
export function picture(markup) {
  return new DOMParser().parseFromString(markup, "image/svg+xml").documentElement;
}

export function button(text, onclick, attributes = {}) {
  return h("button", { type: "button", onclick, ...attributes }, text);
}

export function field(text, control) {
  return h("label.field", h("span", text), control);
}

/** Each choice is a text, or a value with its text. */
export function select(choices, chosen, attributes = {}) {
  const pairs = choices.map((choice) => (Array.isArray(choice) ? choice : [choice, choice]));
  const option = ([value, text]) => h("option", { value, selected: value === chosen }, text);
  return h("select", attributes, pairs.map(option));
}

/** Something filled to that share of its width. */
export function bar(share) {
  const filled = h("span");
  filled.style.width = `${100 * share}%`;
  return h("span.bar", filled);
}

/** Calls `take` with each file that is picked in the input or dropped on the area. */
export function acceptFiles(area, input, take) {
  input.addEventListener("change", () => {
    const [file] = input.files;
    input.value = "";
    if (file) take(file);
  });
  area.addEventListener("dragover", (event) => event.preventDefault());
  area.addEventListener("drop", (event) => {
    const [file] = event.dataTransfer.files;
    if (!file) return;
    event.preventDefault();
    take(file);
  });
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  h("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** Calls the handler for a key, unless it is typed into a field or with a modifier. */
export function onKeys(signal, handlerFor) {
  const listener = (event) => {
    const isTyping = event.target.matches("input:not([type=checkbox]), textarea, select");
    const handler = !(isTyping || event.ctrlKey || event.metaKey || event.altKey) && handlerFor(event.key);
    if (!handler) return;
    event.preventDefault();
    handler();
  };
  document.addEventListener("keydown", listener, { signal });
}

export const percent = (share) => `${Math.round(100 * share)}%`;
export const count = (number) => number.toLocaleString("en");
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const short = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 }).format;
