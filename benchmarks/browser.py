"""The browser app: `python -m benchmarks.browser`. Needs Chromium, Playwright and a quiet machine.

Each figure is from a move to the next frame that shows it, while an analysis runs.
"""

import random
import shutil
import statistics
import subprocess
import sys

import httpx
from playwright.sync_api import sync_playwright

from benchmarks.table import Figure, show_parts
from playout import registry

CLICKS, MOST_MS = 20, 100
TIMED_MOVE = """async (move) => {
  const field = document.querySelector("[name=move]");
  const played = new Promise((done) => new MutationObserver(done).observe(
    document.querySelector(".history"), {childList: true}));
  const start = performance.now();
  field.value = move;
  field.form.requestSubmit();
  await played;
  await new Promise(requestAnimationFrame);
  return performance.now() - start;
}"""


def delays(page, api, game):
    """The first move may load compiled code, and is left out."""
    view = api.post("api/tables", json={"game": game, "agents": ["human"] * 4, "seed": 1}).json()
    dice = random.Random(1)
    page.goto(f"{api.base_url}#/play/{view['id']}")
    page.get_by_label("For how long").select_option("30")
    page.get_by_text("Analyse").click()
    while view["gestures"] and view["ply"] <= CLICKS:
        page.wait_for_selector(".found table", timeout=0)
        delay = page.evaluate(TIMED_MOVE, dice.choice(view["gestures"])["move"])
        yield from [delay] * bool(view["ply"])
        view = api.get(f"api/tables/{view['id']}").json()
    page.goto("about:blank")


def clicks():
    command = [sys.executable, "-m", "playout", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        address = next(word for word in server.stdout.readline().split() if "://" in word)
        try:
            with (
                sync_playwright() as playwright,
                httpx.Client(base_url=address, timeout=None) as api,
            ):
                page = playwright.chromium.launch(
                    executable_path=shutil.which("chromium")
                ).new_page()
                for game in registry.GAMES:
                    found = [*delays(page, api, game)]
                    yield Figure(f"{game}: median ms", statistics.median(found), most=MOST_MS)
                    yield Figure("  the longest", max(found), most=MOST_MS)
        finally:
            server.terminate()


if __name__ == "__main__":
    show_parts(clicks)
