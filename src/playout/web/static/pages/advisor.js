// Live advice from the client's log, after setting the client up if need be.

import * as api from "../api.js";
import { button, capital, fill, h } from "../dom.js";
import { alternatives, bestLine, showOn } from "../parts/advice.js";
import { Board } from "../parts/board.js";

export async function advisorPage(main, signal) {
  const client = await api.get("client", signal);
  let waiting = "Waiting for your turn";
  if (client.problem) return fill(main, notFound(client.problem));
  if (client.changes.length) {
    const isAgreed = await new Promise((answer) => fill(main, consent(client, answer)));
    if (isAgreed) await api.post("client/setup", {}, signal);
    if (isAgreed) waiting = "Restart Hearthstone if it is running, and begin a game";
  }
  await watch(main, signal, waiting);
}

function consent({ changes, is_logging }, answer) {
  return h(
    "section.card.alone",
    h("h2", "Let Hearthstone write its log"),
    h("p", "The advisor reads only the log that the client writes. These settings turn it on, and any file that changes is kept as a backup."),
    changes.map(({ file, lines }) => [h("p.path", file), h("pre", lines.join("\n"))]),
    h("div.row", button("Make these changes", () => answer(true), { class: "primary" }), is_logging && button("Not now", () => answer(false))),
  );
}

function notFound(problem) {
  return h(
    "section.card.alone",
    h("h2", "Where is Hearthstone?"),
    h("p", `${capital(problem)}.`),
    h("p", "Start the app again with the folder of the game or of its logs:"),
    h("pre", "playout serve --hearthstone FOLDER"),
    h("p", "A log from another computer can go to ", h("a", { href: "#/review" }, "Review"), "."),
  );
}

async function watch(main, signal, waiting) {
  const board = new Board();
  const notice = h("p.notice");
  const welcome = h("section.card.alone", h("h2.thinking", waiting), h("p", "The advice will appear here."), notice);
  const [line, others] = [h("div.advice"), h("section.card.others")];
  fill(main, welcome);
  for await (const event of api.lines("client/watch", {}, signal)) {
    main.classList.toggle("stale", "notice" in event);
    if ("notice" in event) {
      fill(notice, event.notice, " ", event.review && h("a", { href: `#/review/${event.review}` }, "Open it"));
      continue;
    }
    if (welcome.isConnected) fill(main, h("div.columns.advisor", board.element, h("section.card.lead", notice, line), others));
    fill(notice, h("strong", event.title));
    fill(line, bestLine(event));
    fill(others, alternatives(event));
    showOn(board, event);
  }
}
