// Live advice from the client's log, after setting the client up if need be.

import * as api from "../api.js";
import { button, capital, fill, h } from "../dom.js";
import { alternatives, bestLine, showOn } from "../parts/advice.js";
import { Board } from "../parts/board.js";

const RETRY_SECONDS = 2;

export async function advisorPage(main, signal) {
  let client = await api.get("client", signal);
  if (client.problem) return fill(main, notFound(client.problem));
  if (client.changes.length) {
    const isAgreed = await new Promise((answer) => fill(main, consent(client, answer)));
    if (isAgreed) client = await api.post("client/setup", {}, signal);
  }
  if (!client.is_logging) fill(main, stage(2, "Restart Hearthstone", "If it is running, quit it and start it again. Then begin a game, and the advice will appear here."));
  while (!client.is_logging) {
    await api.sleep(RETRY_SECONDS, signal);
    client = await api.get("client", signal);
  }
  await watch(main, signal, client.folder);
}

function stage(number, title, text, ...rest) {
  return h("section.card.alone", h("p.muted", `Setting up: step ${number} of 2`), h("h2", title), h("p", text), rest);
}

function consent({ changes, is_logging }, answer) {
  return stage(
    1,
    "Let Hearthstone write its log",
    "The advisor reads only the log that the client writes. These settings turn it on, and any file that changes is kept as a backup.",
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

async function watch(main, signal, folder) {
  const board = new Board();
  const notice = h("p.notice.thinking", "Waiting for your turn");
  const [line, others] = [h("div.advice"), h("section.card.others", h("p.muted", "Watching ", h("span.path", folder)))];
  fill(main, h("div.columns.advisor", board.element, h("section.card.lead", notice, line), others));
  for await (const event of api.lines("client/watch", {}, signal)) {
    notice.classList.remove("thinking");
    main.classList.toggle("stale", "notice" in event);
    if ("notice" in event) {
      fill(notice, event.notice, " ", event.review && h("a", { href: `#/review/${event.review}` }, "Open it"));
      continue;
    }
    fill(notice, h("strong", event.title));
    fill(line, bestLine(event));
    fill(others, alternatives(event));
    showOn(board, event);
  }
}
