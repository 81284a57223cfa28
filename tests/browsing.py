"""Pyodide under Node, and `arbitre.html` in a browser. `scripts/dev.py web test` builds both.

A test module that says `pytest_plugins = ["jupyter_lab", "browsing"]` gets the fixture `visit`.
"""

import contextlib
import functools
import http.server
import json
import os
import subprocess
import threading
from pathlib import Path

import pytest

from conftest import ROOT

PAGE = ROOT / "dist" / "arbitre.html"
PATIENCE = 60  # seconds

NODE = os.environ.get("ARBITRE_TEST_NODE")
NEEDS_A_BUILD = [
    pytest.mark.web,
    pytest.mark.skipif(not NODE, reason="`scripts/dev.py web test` builds what this test needs"),
]


def under_pyodide(abi, script, *args, cwd, node=NODE):
    """The JSON that a script prints last."""
    command = [node, ROOT / "web" / "tools" / "pyodide.ts", abi, script, *args]
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    return json.loads(done.stdout.splitlines()[-1])


@contextlib.contextmanager
def served(folder):
    """A static host on loopback. Yields its address, and the paths that are asked of it."""
    asked = []

    class Handler(http.server.SimpleHTTPRequestHandler):
        def parse_request(self):
            asked.append(self.raw_requestline.decode("latin-1").split()[1])
            return super().parse_request()

        def log_message(self, *_):
            pass

    handler = functools.partial(Handler, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", asked
        server.shutdown()


class Visitor:
    """Does what a user of the page does."""

    def __init__(self, page, folder):
        self.page, self.folder = page, folder

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).last.click()

    def wait(self):
        self.page.locator(".activity.busy").wait_for(state="detached")

    def do(self, name):
        self.press(name)
        self.wait()

    def step(self, number):
        self.page.locator(".steps button", has_text=str(number)).first.click()

    def write(self, code):
        self.page.locator(".writing .cm-content:visible").click()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(code)

    def text(self, selector):
        return self.page.locator(f"{selector}:visible").inner_text().replace("\xa0", " ")

    @property
    def code(self):
        return self.text(".writing .cm-content")

    @property
    def states(self):
        buttons = self.page.locator(".steps button[title]").all()
        return [button.get_attribute("class") for button in buttons]

    def save(self, name):
        with self.page.expect_download() as download:
            self.press(name)
        path = self.folder / download.value.suggested_filename
        download.value.save_as(path)
        return path

    def give(self, name, *paths):
        with self.page.expect_file_chooser() as chooser:
            self.press(name)
        chooser.value.set_files(paths)

    def screenshot(self, name):
        if folder := os.environ.get("ARBITRE_TEST_SCREENSHOTS"):
            self.page.screenshot(path=Path(folder, f"page-{name}.png"))


@pytest.fixture
def visit(browser, tmp_path):
    """Opens the page in a new browser profile. No script of the page may raise."""
    errors = []
    with contextlib.ExitStack() as stack:

        def visit(address=None, *, before="", **options):
            options = {"viewport": {"width": 1366, "height": 768}, "locale": "en-GB", **options}
            context = stack.enter_context(browser.new_context(**options))
            context.set_default_timeout(PATIENCE * 1000)
            context.add_init_script(f"if (window === top) {{ {before} }}")
            page = context.new_page()
            page.on("pageerror", lambda error: errors.append(str(error)))
            page.goto(address or PAGE.as_uri())
            return Visitor(page, tmp_path)

        yield visit
    assert not errors
