"""Small courses to experiment on, which share the checkout's tools but none of its results."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from lessonkit.drift import gate
from lessonkit.project import Project
from lessonkit.run.pages import run_pages

ROOT = Path(__file__).resolve().parents[2]
COPIED = ["src", "data", "browser", "docs/assets"]
FILES = ["package.json", "package-lock.json", "tsconfig.json", "lessons/explanations.yml"]
SHARED = ["node_modules", ".cache/tools", ".cache/wheels"]


class Scratch:
    def __init__(self, root):
        self.root, self.project = root, Project(root)
        for name in COPIED:
            shutil.copytree(ROOT / name, root / name, ignore=shutil.ignore_patterns("__pycache__"))
        for name in FILES:
            self.write(name, (ROOT / name).read_bytes())
        (root / ".cache").mkdir()
        for name in SHARED:
            if (ROOT / name).exists():
                (root / name).symlink_to(ROOT / name)
        settings = (ROOT / "mkdocs.yml").read_text(encoding="utf-8")
        self.write("mkdocs.yml", settings.partition("\nnav:")[0])
        self.write("docs/index.md", "# Accueil\n")

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())

    def read(self, name):
        return (self.root / name).read_text(encoding="utf-8")

    def replace(self, name, old, new):
        text = self.read(name)
        assert old in text
        self.write(name, text.replace(old, new, 1))

    def lesson(self, name, *cells, header=""):
        """A cell that starts with "# %%" is kept as it is; "md:" starts prose; the rest is code."""
        self.write(f"lessons/{name}.py", header + "\n\n".join(map(_cell, cells)) + "\n")

    def start(self, program, *arguments, **environment):
        return subprocess.Popen(
            [Path(sys.executable).parent / program, *arguments],
            cwd=self.root,
            env={**os.environ, "NO_MKDOCS_2_WARNING": "1", **environment},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )

    def run(self, program, *arguments, **environment):
        process = self.start(program, *arguments, **environment)
        output, _ = process.communicate(timeout=600)
        return subprocess.CompletedProcess(process.args, process.returncode, output)

    def accept(self):
        report = gate.accept(self.project)
        assert report.problems == []
        return "\n".join(report.notes)

    def drift(self):
        """What the gate holds against the pages' records, with no build and no Pyodide."""
        runs = run_pages(self.project, fresh=True)
        return "\n".join(gate.compare_with_records(self.project, runs).problems)

    def build(self, **environment):
        return self.run("mkdocs", "build", "--strict", **environment)

    def page(self, name):
        return self.read(f"site/lecons/{name}/index.html")


def end(process):
    """Kill a process that we started, with all that it started."""
    with suppress(psutil.NoSuchProcess):
        for child in psutil.Process(process.pid).children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                child.kill()
    process.kill()
    process.communicate()


@contextmanager
def serving(mkdocs, folder):
    """Run `mkdocs serve` in a folder, and give its address once it answers."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        host = f"127.0.0.1:{probe.getsockname()[1]}"
    environment = {**os.environ, "NO_MKDOCS_2_WARNING": "1"}
    server = subprocess.Popen([mkdocs, "serve", "--quiet", "-a", host], cwd=folder, env=environment)
    try:
        wait_for(f"http://{host}/", "</html>", patience=900, running=server)
        yield f"http://{host}/"
    finally:
        end(server)


def wait_for(address, text, *, patience=90, running=None):
    """The page at this address, as soon as it holds this text."""
    page, deadline = "", time.monotonic() + patience
    while text not in page:
        assert time.monotonic() < deadline, f"{address} never showed « {text} »"
        assert running is None or running.poll() is None, "the server has stopped"
        time.sleep(0.02)
        with suppress(OSError), urllib.request.urlopen(address) as reply:
            page = reply.read().decode()
    return page


def _cell(text):
    if text.startswith("# %%"):
        return text
    if text.startswith("md:"):
        return "# %% [markdown]\n" + re.sub(r"(?m)^", "# ", text[3:])
    return f"# %%\n{text}"
