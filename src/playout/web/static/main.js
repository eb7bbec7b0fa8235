// The frame around the pages: which one shows, the theme, and what is told of errors and waits.

import * as api from "./api.js";
import { capital, fill, h } from "./dom.js";
import { advisorPage } from "./pages/advisor.js";
import { newGamePage } from "./pages/new-game.js";
import { reviewPage } from "./pages/review.js";
import { tablePage } from "./pages/table.js";
import { trainingPage } from "./pages/training.js";

// A page takes its element, a signal that is aborted when it is left, and the rest of the address.
const PAGES = {
  play: (main, signal, id) => (id ? tablePage(main, signal, id) : newGamePage(main, signal)),
  advisor: advisorPage,
  review: reviewPage,
  training: trainingPage,
};

const trouble = document.querySelector("#trouble");
const nextVisit = api.turns(new AbortController().signal);

async function route() {
  const [first, ...rest] = location.hash.slice(2).split("/");
  const name = Object.hasOwn(PAGES, first) ? first : "play";
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.hash === `#/${name}` ? "page" : null;
  }
  const main = h("main");
  document.querySelector("main").replaceWith(main);
  trouble.hidden = true;
  try {
    await PAGES[name](main, nextVisit(), ...rest.map(decodeURIComponent));
  } catch (error) {
    if (main.hasChildNodes() || error.name === "AbortError") throw error;
    const back = h("a", { href: `#/${name}`, onclick: () => setTimeout(route) }, "Start again");
    fill(main, h("section.card.alone", h("p", `${capital(error.message)}.`), back));
  }
}

function tell(event) {
  if (event.reason.name === "Error" || event.reason.name === "AbortError") event.preventDefault();
  if (event.reason.name === "AbortError") return;
  trouble.firstElementChild.textContent = capital(event.reason.message);
  trouble.hidden = false;
}

async function showCompiling() {
  const preparing = document.querySelector("#preparing");
  for (;;) {
    const status = api.waiting && (await api.get("status").catch(() => null));
    const task = status && status.preparing.at(-1);
    preparing.hidden = !task;
    if (task) {
      const seconds = Math.round(task.seconds);
      preparing.firstElementChild.textContent = `${task.doing}: ${seconds} s. This happens only once.`;
    }
    await api.sleep(0.5);
  }
}

function switchTheme() {
  const root = document.documentElement;
  const isDark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  localStorage.theme = root.dataset.theme = isDark ? "light" : "dark";
}

if (localStorage.theme) document.documentElement.dataset.theme = localStorage.theme;
document.querySelector("#theme").addEventListener("click", switchTheme);
addEventListener("unhandledrejection", tell);
addEventListener("click", () => (trouble.hidden ||= getSelection().isCollapsed), { capture: true });
addEventListener("hashchange", route);
addEventListener("pagehide", nextVisit);
addEventListener("pageshow", route);
showCompiling();
