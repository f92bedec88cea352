import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright

FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-gpu",
    # Nothing beyond this machine can be reached. Playwright's routes would turn the cache off.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
]
SUB_PATH = "/kursy/klasyfikacja/"
# Playwright's 5 s would make these timed tests: on busy cores a chapter takes longer to load.
PATIENCE_MS = 120_000

expect.set_options(timeout=PATIENCE_MS)


class SubPathHandler(SimpleHTTPRequestHandler):
    """Serves a folder under SUB_PATH and nothing outside it, as GitHub Pages does."""

    def send_head(self):
        if not self.path.startswith(SUB_PATH):
            return self.send_error(404)
        self.path = "/" + self.path.removeprefix(SUB_PATH)
        return super().send_head()

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=3600")
        super().end_headers()

    def log_message(self, *args):
        pass


@pytest.fixture(scope="session")
def site_url(site):
    """The address of the built book, ending in a slash."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SubPathHandler, directory=site)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        server.shutdown()


# Not "session": Playwright's event loop would stay in the way of nbval's and nbclient's.
@pytest.fixture(scope="module")
def browser(program):
    # The same engine with no window around it, which loads a page in half the processor time.
    path = program("chromium-headless-shell", "google-chrome", "chromium", "chromium-browser")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


@pytest.fixture(scope="module")
def context(browser):
    """One for a file's tests, so that the scripts are fetched and compiled once."""
    with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
        context.set_default_timeout(PATIENCE_MS)
        yield context


@pytest.fixture
def page(context):
    yield context.new_page()
    for opened in context.pages:
        opened.close()
