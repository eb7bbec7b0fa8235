import contextlib
import shutil
import threading
import time

import pytest
from playwright.sync_api import expect, sync_playwright

from playout.web import server
from playout.web.offer import Offer
from tests.web.visitor import PATIENCE, Visitor


@contextlib.contextmanager
def serving(offer):
    with server.listen(0) as listener:
        running = server.new_server(offer, listener)
        (thread := threading.Thread(target=running.run, args=[[listener]], daemon=True)).start()
        while thread.is_alive() and not running.started:
            time.sleep(0.01)
        with Visitor("http://{}:{}/".format(*listener.getsockname())) as visitor:
            yield visitor
        running.should_exit = True
        thread.join()


@pytest.fixture
def serve(tmp_path):
    """Starts a server with those fields of its `Offer`, and gives a `Visitor`."""
    with contextlib.ExitStack() as stack:
        usual = {"runs": tmp_path, "client": tmp_path}
        yield lambda **fields: stack.enter_context(serving(Offer(**usual | fields)))


@pytest.fixture
def app(serve):
    return serve()


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("the browser tests need `chromium` on the path")
    expect.set_options(timeout=1000 * PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def complaints():
    """What the console holds. A test that expects any takes them out."""
    yield (found := [])
    assert not found


@pytest.fixture
def page(browser, complaints):
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        page = context.new_page()
        page.set_default_timeout(1000 * PATIENCE)
        page.on("pageerror", complaints.append)
        page.on("console", lambda said: said.type == "error" and complaints.append(said.text))
        page.on("request", lambda sent: "//127.0.0.1:" in sent.url or complaints.append(sent.url))
        yield page
        assert complaints or page.locator("#trouble").is_hidden(), page.inner_text("#trouble")
