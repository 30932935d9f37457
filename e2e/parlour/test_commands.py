"""The ways to serve the site and to install the command, each run as a user would."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest

from bench.tools.browser import run_python
from e2e.hosting import visit, wait_until_ready
from parlour.project import ROOT

PARLOUR = (sys.executable, "-m", "parlour")
SERVE = ("--port", "0", "--no-browser", "--without-pillow")
PLAIN_SERVER = (sys.executable, "-u", "-m", "http.server", "--bind", "127.0.0.1", "0")
PIP = (sys.executable, "-m", "pip", "--disable-pip-version-check", "--quiet")


def run(*command, cwd=None):
    subprocess.run(command, cwd=cwd, check=True, stdin=subprocess.DEVNULL)


@contextmanager
def serving(*command, cwd):
    """The address that a server prints."""
    with subprocess.Popen(command, cwd=cwd, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
        finally:
            server.terminate()


@pytest.fixture
def clone(tmp_path):
    """A copy of the project as it is now, with nothing generated."""
    generated = shutil.ignore_patterns(".git", ".*_cache", ".hypothesis", ".venv", "__pycache__")
    folder = shutil.copytree(ROOT, tmp_path / "my clone", ignore=generated)
    shutil.rmtree(folder / "static" / "build", ignore_errors=True)
    return folder


def test_a_plain_server_serves_the_project_and_the_built_folder(clone, tmp_path, player):
    run(*PARLOUR, "build", "--without-pillow", "--out", tmp_path / "www" / "a b" / "c", cwd=clone)
    for folder, path in (clone, ""), (tmp_path / "www", "a%20b/c/"):
        with serving(*PLAIN_SERVER, cwd=folder) as url:
            # The player's own guard knows only the usual server, and lets nothing else through.
            player.context.route(f"{url}**", lambda route: route.continue_())
            player.open(f"{url}{path}#/sokoban").press("i")
            player.page.get_by_text("Push the marked box").first.wait_for()
            player.page.goto("about:blank")


def test_a_developer_sees_each_edit_and_the_site_outlives_the_server(clone, visitor):
    words = clone / "core" / "errors.py"
    source = words.read_text("utf-8")
    with serving(*PARLOUR, *SERVE, cwd=clone) as url:
        page = visit(visitor, url)
        page.get_by_text("Ready to play offline").wait_for()

        words.write_text(f"{source}\ndef", "utf-8")
        page.reload()
        assert "core/errors.py, line" in page.inner_text("body")

        words.write_text(f"{source}\nEDITED = 7\n", "utf-8")
        (clone / "static" / "css" / "9-mine.css").write_text("body { word-spacing: 9px }")
        page.reload()
        wait_until_ready(page)
        assert run_python(page, "import core.errors; core.errors.EDITED") == 7
        assert page.evaluate("getComputedStyle(document.body).wordSpacing") == "9px"
        page.get_by_text("Ready to play offline").wait_for()
        assert page.get_by_text("A new version is ready").count() == 0
    page.reload()
    wait_until_ready(page)
    assert run_python(page, "import core.errors; core.errors.EDITED") == 7


def as_wheel(clone):
    run(*PIP, "wheel", "--wheel-dir", clone.parent, clone)
    return next(clone.parent.glob("parlour-*.whl"))


def as_repository(clone):
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.org")
    for step in ("init", "--quiet"), ("add", "."), ("commit", "--quiet", "--message=All"):
        run(*git, *step, cwd=clone)
    return f"git+{clone.as_uri()}"


@pytest.mark.parametrize("packaged", [str, as_wheel, as_repository], ids=["folder", "wheel", "git"])
def test_pip_installs_a_command_that_works_anywhere(packaged, clone, tmp_path, site_files, visitor):
    venv = tmp_path / "venv"
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    run(*PIP, "--python", venv, "install", packaged(clone))
    clone.rename(tmp_path / "gone")
    packages = next(venv.glob("**/site-packages"))
    installed = {path: path.stat().st_mtime_ns for path in packages.rglob("*")}
    (record,) = packages.glob("parlour-*.dist-info/RECORD")
    tops = {line.partition("/")[0] for line in record.read_text().splitlines()}
    assert tops == {"parlour", record.parent.name, ".."}  # The command itself is in ../bin.

    parlour = venv / ("Scripts" if os.name == "nt" else "bin") / "parlour"
    run(parlour, "build", "--without-pillow", "--out", "site", cwd=tmp_path)
    # The service worker holds the hash of every file.
    assert (tmp_path / "site" / "sw.js").read_bytes() == site_files["sw.js"]
    with serving(parlour, *SERVE, cwd=tmp_path) as url:
        assert visit(visitor, url, "swap").is_visible("canvas[data-board]")
    assert {path: path.stat().st_mtime_ns for path in packages.rglob("*")} == installed
