"""The page's client, with no interface around it, in real browsers."""

import base64
import hashlib
import io
import json
import shutil
import zipfile

import pytest

from lessonkit import node
from support.reading import Site

pytestmark = pytest.mark.slow

HELPERS = """
const run = async (source) => {
    try {
        const outputs = await python.run({ source, name: "cellule", session: "s" });
        return outputs.map((output) => output.text ?? JSON.stringify(output.data)).join("");
    } catch (error) {
        return error.message;
    }
};"""
FAILED = "Le téléchargement de Python a échoué"


def wheel(source):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(zipfile.ZipInfo("far/__init__.py"), source)
    return content.getvalue()


@pytest.fixture
def site(project, served, tmp_path):
    """A bare page, whose manifest also has a package `far` on another origin."""
    folder = tmp_path / "site"
    (folder / "assets/python").mkdir(parents=True)
    for name, path in served.files.items():
        (folder / name).symlink_to(path)
    bundle = node.bundle(
        project,
        "python/client",
        sources=[project.src / "web"],
        entryPoints=["src/web/python/client.ts"],
        format="iife",
        globalName="python",
    )
    shutil.copy(bundle / "client.js", folder)
    manifest = json.loads(json.dumps(served.manifest))
    sha256 = base64.b64encode(hashlib.sha256(wheel("x = 42")).digest()).decode()
    far = {"file": "http://127.0.0.1:1234/far.whl", "bytes": 1000, "integrity": f"sha256-{sha256}"}
    manifest["packages"]["far"], manifest["imports"]["far"] = {"hot": far}, ["far"]
    config = json.dumps({"base": "./", "python": manifest})
    (folder / "index.html").write_text(
        f'<meta charset="utf-8"><script id="lk-config" type="application/json">{config}</script>'
        f'<script src="client.js"></script><script>{HELPERS}</script>'
    )
    with Site(folder) as site:
        yield site


@pytest.fixture
def page(browser, site):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(site.url)
        yield page


def run(page, source):
    return page.evaluate("source => run(source)", source)


def pending(page, source):
    return page.evaluate("source => python.pendingDownload([source])", source)


def test_a_rest_archive_is_retried_and_a_later_visit_downloads_nothing(page, site):
    source = "import difflib; print(difflib.get_close_matches('seuil', ['deuil', 'x']))"
    site.broken["python-rest"] = "cut"
    assert run(page, source).startswith(FAILED)
    site.broken["python-rest"] = 404
    assert run(page, source).startswith("Le site a été mis à jour")
    site.broken.clear()
    assert run(page, source) == "['deuil']\n"
    page.evaluate("""async () => {
        const cache = await caches.open((await caches.keys())[0]);
        await cache.put("assets/python/old.bin", new Response("old"));
    }""")

    page.reload()
    site.requests.clear()
    assert pending(page, source) == {"bytes": 0, "packages": [], "foreign": False}
    assert run(page, source) == "['deuil']\n"
    assert site.requested("assets/python") == []
    assert page.evaluate("caches.match('assets/python/old.bin').then(Boolean)") is False


def test_without_cache_storage_python_runs_and_recovers_from_a_crash(page, site):
    page.add_init_script("delete window.caches; delete Crypto.prototype.subtle")
    page.reload()
    assert page.evaluate("typeof caches") == "undefined"
    assert run(page, "x = 1; print(x)") == "1\n"
    site.requests.clear()
    assert run(page, "import os; os.abort()").startswith("Python s'est interrompu")
    assert page.evaluate("python.generation()") == 1
    assert run(page, "print('x' in globals())") == "False\n"
    assert site.requested("assets/python") == []


def test_a_wheel_from_another_origin_is_used_only_with_the_right_hash(page):
    def serve(source):
        headers = {"Access-Control-Allow-Origin": "*"}
        page.route("**/far.whl", lambda route: route.fulfill(body=wheel(source), headers=headers))

    assert pending(page, "from far import x")["foreign"]
    serve("x = 0")
    assert run(page, "import far; print(far.x)").startswith(FAILED)
    serve("x = 42")
    assert run(page, "import far; print(far.x)") == "42\n"


def test_a_function_is_called_on_a_file_and_reports_its_progress(page):
    function = (
        "import json\n"
        "def measure(path, progress):\n"
        "    progress('Lecture', 0.5)\n"
        "    return {'text': open(path).read(), 'mean': float('nan')}\n"
        "json.measure = measure"
    )
    assert run(page, function) == ""
    value, heard, error = page.evaluate("""async () => {
        const path = "é.csv", heard = [];
        python.putFile(path, new Blob(["défaut"]));
        const value = await python.call("json.measure", { path }, (step) => heard.push(step));
        const error = await python.call("json.loads", { s: "{" }).catch((e) => e.problem.name);
        return [value, heard, error];
    }""")
    assert value == {"text": "défaut", "mean": None}
    assert {"phase": "run", "message": "Lecture", "fraction": 0.5} in heard
    assert error == "JSONDecodeError"


def test_pyodide_can_tell_an_ipad_from_a_mac(page):
    page.add_init_script("Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 })")
    page.reload()
    assert run(page, "import js; print(js.navigator.maxTouchPoints)") == "5\n"
