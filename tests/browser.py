"""Real Chromium on a built site, served from this machine."""

import contextlib
import functools
import http.server
import os
import shutil
import threading

import pytest

from project import REPOSITORY

NODE_MODULES = REPOSITORY / "node_modules"
_FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def require(present, what):
    if not present and os.environ.get("CI"):
        pytest.fail(f"CI must have {what}")
    if not present:
        pytest.skip(f"needs {what}")


@contextlib.contextmanager
def chromium():
    playwright = pytest.importorskip("playwright.sync_api")
    playwright.expect.set_options(timeout=60_000)
    with playwright.sync_playwright() as driver:
        names = ("chromium", "chromium-browser", "google-chrome", driver.chromium.executable_path)
        path = next(filter(None, map(shutil.which, names)), None)
        require(path, "Chromium: install it, or run `playwright install chromium`")
        require((NODE_MODULES / "pyodide").exists(), "Pyodide and axe-core: run `npm install`")
        yield driver.chromium.launch(executable_path=path, args=_FLAGS)


class _Quiet(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextlib.contextmanager
def served(folder):
    handler = functools.partial(_Quiet, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@contextlib.contextmanager
def visiting(browser, address, **options):
    """A page that must log no error and ask no other host for anything."""
    context = browser.new_context(
        base_url=address, permissions=["clipboard-read", "clipboard-write"], **options
    )
    context.set_default_timeout(60_000)
    faults = []

    def refuse(route):
        faults.append(route.request.url)
        route.abort()

    context.route(lambda url: url.startswith("http") and not url.startswith(address), refuse)
    page = context.new_page()
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("pageerror", lambda error: faults.append(str(error)))
    yield page
    context.close()
    assert faults == [], faults


def lesson_on(page, lesson_id):
    return page.locator(f'bh-lesson[data-lesson="{lesson_id}"]')


def button(within, name):
    return within.get_by_role("button", name=name, exact=True).first


def axe_violations(page):
    page.add_script_tag(path=NODE_MODULES / "axe-core" / "axe.min.js")
    found = page.evaluate("axe.run('bh-lesson').then(result => result.violations)")
    return [(v["id"], node["html"][:160]) for v in found for node in v["nodes"][:3]]


def cut_off(page):
    """The lines of maths that are wider than their room. A matrix may scroll."""
    return page.evaluate("""() =>
        [...document.querySelectorAll(".bh-work, .bh-display, p:has(math)")]
        .filter(line => line.scrollWidth > line.clientWidth + 1 && !line.querySelector("mtable"))
        .map(line => line.textContent.slice(0, 60))""")


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")
