"""What browser tests share: a server, a watch on the page, axe-core, and cells to type in."""

import os
import re
import shutil
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import nbformat
import pytest
from playwright.sync_api import expect

from support.scratch import ROOT

BASE = "/un/cours/"
PATIENCE = 120_000  # milliseconds: Python may have to start on a busy machine
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def needs_wheel(package):
    kept = any(ROOT.glob(f".cache/wheels/{package}-*"))
    return pytest.mark.skipif(not kept, reason=f"no wheel of {package}: run `make wheels`")


def chromium_path():
    """None stands for Playwright's own. The shell draws no window, and so starts much sooner."""
    found = filter(None, map(shutil.which, ["chromium-headless-shell", "chromium"]))
    return os.environ.get("BROWSER_PATH") or next(found, None)


class Site:
    """A built folder, served on loopback under a base path. Changing `folder` redeploys it."""

    def __init__(self, folder):
        self.folder = folder
        self.requests = []  # paths from the site's root, a worker's included
        self.broken = {}  # a pattern in the path: an HTTP status, or "cut" for half the file
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), self._handler())
        self._server.handle_error = lambda *_: None  # a closed page drops its connections
        self.url = f"http://127.0.0.1:{self._server.server_port}{BASE}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def lesson(self, name):
        return f"{self.url}lecons/{name}/"

    def requested(self, pattern):
        return [path for path in self.requests if re.search(pattern, path)]

    def _handler(self):
        site = self

        class Handler(SimpleHTTPRequestHandler):
            fault = None

            def send_head(self):
                if not self.path.startswith(BASE):
                    return self.send_error(404)
                path = self.path.removeprefix(BASE)
                site.requests.append(path)
                self.fault = next((f for p, f in site.broken.items() if re.search(p, path)), None)
                if isinstance(self.fault, int):
                    return self.send_error(self.fault)
                return super().send_head()

            def translate_path(self, path):
                self.directory = str(site.folder)
                return super().translate_path("/" + path.removeprefix(BASE))

            def copyfile(self, source, destination):
                content = source.read()
                destination.write(content[: len(content) // 2] if self.fault == "cut" else content)

            def end_headers(self):
                self.send_header("Cache-Control", "no-store")
                super().end_headers()

            def log_message(self, *_):
                pass

        return Handler


class Watch:
    """Blocks and records requests to other origins; records console and page errors."""

    def __init__(self):
        self._seen = []
        self._expected = []

    def attach(self, context):
        context.route(re.compile(r"^https?://(?!127\.0\.0\.1:)"), lambda route: route.abort())
        context.on("request", self._request)
        context.on("console", self._console)
        context.on("weberror", lambda error: self._seen.append(f"page error: {error.error}"))

    def expect(self, *patterns):
        """Let the problems that match these regular expressions pass."""
        self._expected += patterns

    def problems(self):
        return [seen for seen in self._seen if not any(re.search(p, seen) for p in self._expected)]

    def _request(self, request):
        address = urlsplit(request.url)
        if address.scheme in ("http", "https") and address.hostname != "127.0.0.1":
            self._seen.append(f"request to another origin: {request.url}")

    def _console(self, message):
        if message.type == "error":
            self._seen.append(f"console error: {message.text} ({message.location.get('url')})")


def axe_violations(page, selector="html"):
    """What axe-core holds against WCAG 2.2 AA, one line for each element at fault."""
    page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8") + ";0")
    violations = page.evaluate(
        """async ([selector, runOnly]) =>
            (await axe.run(selector, { runOnly, resultTypes: ["violations"] })).violations""",
        [selector, WCAG],
    )
    return [
        f"{violation['id']}: {node['html'][:120]} {node['failureSummary']}"
        for violation in violations
        for node in violation["nodes"]
    ]


class Cell:
    """A cell or a code exercise, handled as a reader would."""

    def __init__(self, root, verb="Exécuter"):
        self.root, self.page, self._verb = root, root.page, verb
        self.code = root.get_by_role("textbox")
        self.editor = root.locator(".cm-content")
        self.outputs = root.locator(".lk-outputs")
        self.origin = root.locator(".lk-origin")
        self.notices = root.locator(".lk-notices")
        self.size = root.locator(".lk-size")
        self.feedback = root.locator(".lk-feedback")

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def text(self):
        # In one step: the editor may take the built code's place at any moment.
        return self.root.evaluate(
            """(root) => [...root.querySelectorAll(".cm-line")].map((line) => line.textContent).join("\\n")
                || root.querySelector("[role=textbox]").textContent.replace(/\\n$/, "")"""
        )

    def open(self):
        self.code.click()
        expect(self.editor).to_be_focused()
        return self

    def type(self, code):
        """Replace all the code."""
        self.open()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(code)
        expect(self.editor).to_have_text(code.replace("\n", ""))
        return self

    def replace(self, old, new):
        code = self.text()
        assert old in code
        return self.type(code.replace(old, new, 1))

    def start(self):
        self.button(self._verb).click()
        return self

    def wait(self):
        expect(self.button(self._verb)).to_be_enabled(timeout=PATIENCE)
        return self

    def run(self):
        return self.start().wait()


def downloaded(page, control):
    """The name and the bytes of the file that a click on `control` gives."""
    with page.expect_download() as download:
        control.click()
    return download.value.suggested_filename, download.value.path().read_bytes()


def handed_in(page):
    """The notebook that « Télécharger mon travail » gives."""
    name, content = downloaded(
        page, page.get_by_role("button", name="Télécharger mon travail").first
    )
    assert name.endswith("-mon-travail.ipynb")
    notebook = nbformat.reads(content.decode(), as_version=4)
    nbformat.validate(notebook)
    return notebook


def give(page, control, name, content):
    with page.expect_file_chooser() as chooser:
        control.click()
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})


def cells(page):
    return [Cell(root) for root in page.locator(".lk-cell").all()]


def experiment(page):
    """The page's first standalone cell."""
    return Cell(page.locator(".lk-cell[data-standalone]").first)


def code_exercise(page, name):
    return Cell(page.locator(f"#exercice-{name}"), verb="Vérifier")
