"""The cache, the server, and what the commands say when something is missing."""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

from parlour import browsers, cache
from parlour.errors import CommandError
from parlour.project import ROOT
from parlour.server import Server, site_of


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PARLOUR_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PARLOUR_NO_CDN", "1")


def refusal(*args, **environment):
    command = [sys.executable, "-m", "parlour", *map(str, args)]
    options = {"capture_output": True, "text": True, "timeout": 60}
    result = subprocess.run(command, cwd=ROOT, env=os.environ | environment, **options)
    assert result.returncode
    assert "Traceback" not in result.stderr
    return result.stderr


def test_a_cache_entry_is_made_once_however_many_ask():
    made = []

    def make(folder):
        made.append(folder)
        time.sleep(0.05)
        (folder / "file").write_text("whole")

    with ThreadPoolExecutor() as pool:
        texts = pool.map(lambda _: (cache.entry("thing", make) / "file").read_text(), range(4))
        assert (list(texts), len(made)) == (["whole"] * 4, 1)


def test_a_half_made_entry_is_made_afresh():
    def fail(folder):
        (folder / "half").touch()
        raise CommandError

    with pytest.raises(CommandError):
        cache.entry("thing", fail)
    assert not (cache.entry("thing", lambda folder: None) / "half").exists()


def test_the_server_sets_the_types_and_serves_only_the_site():
    with Server(site_of({"index.html": b"hi", "a.wasm": b""}), prefix="/sub/").running() as url:
        with urlopen(f"{url}?from=home") as page, urlopen(f"{url}a.wasm") as wasm:
            assert (page.read(), wasm.headers["Content-Type"]) == (b"hi", "application/wasm")
        for missing in (f"{url}pyproject.toml", url.removesuffix("sub/")):
            with pytest.raises(HTTPError, match="404"):
                urlopen(missing)


def test_a_port_in_use_is_never_swapped_for_another():
    with Server(site_of({})) as first:
        message = refusal("--no-browser", "--without-pillow", "--port", first.server_port)
        assert f"Port {first.server_port} is in use" in message


def test_a_missing_npm_is_named(tmp_path):
    message = refusal("build", "--without-pillow", "--out", tmp_path / "out", PATH=str(tmp_path))
    assert "npm is not on PATH" in message


def test_bad_arguments_are_named():
    assert "not a number from 0 to 65535" in refusal("--port", "70000")
    assert "--out" in refusal("build")


def test_the_chosen_browser_comes_first_and_must_exist(monkeypatch):
    monkeypatch.setenv("PARLOUR_BROWSER", sys.executable)
    assert browsers.chromium() == sys.executable
    monkeypatch.setenv("PARLOUR_BROWSER", "no-such-browser")
    with pytest.raises(CommandError, match="no such program"):
        browsers.chromium()


def test_with_no_browser_the_tests_fail(monkeypatch, tmp_path):
    monkeypatch.delenv("PARLOUR_BROWSER", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(CommandError, match="No chromium was found"):
        browsers.chromium()
