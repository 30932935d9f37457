"""Where the wheels come from. A server on loopback plays the CDN, and a short script the build."""

import hashlib
import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace
from urllib.request import urlretrieve

import pytest

from parlour import cache, cli, npm, pillow, pillow_source, serve
from parlour.build import archives, generated, release
from parlour.errors import CommandError
from parlour.project import ROOT


def wheel(file_name, code):
    name, version = file_name.split("-")[:2]
    info = {
        "WHEEL": "Wheel-Version: 1.0",
        "METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}",
    }
    files = {f"{name}-{version}.dist-info/{file}": text.encode() for file, text in info.items()}
    return archives.pack(files | {f"{name}.py": code})


PILLOW = "pillow-1.0-cp314-cp314-pyemscripten_2026_0_wasm32.whl"
MICROPIP = "micropip-2.0-py3-none-any.whl"
OFFICIAL = {name: wheel(name, b"# Pyodide's") for name in (PILLOW, MICROPIP)}
PIP_DOWNLOAD = pillow._pip_download
ANOTHER = wheel(PILLOW, b"# something else")

needs_bash = pytest.mark.skipif(sys.platform != "linux", reason="the build runs only on Linux")


class Cdn(HTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), CdnRequest)
        self.files, self.asked = dict(OFFICIAL), []
        self.open = threading.Event()
        self.open.set()


class CdnRequest(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.headers["User-Agent"])
        self.server.open.wait(30)
        content = self.server.files.get(self.path.removeprefix(f"/v{npm.version('pyodide')}/"))
        self.send_response(200 if content else 404)
        self.end_headers()
        self.wfile.write(content or b"")


def quicker_than_pip(url, folder, *options):
    try:
        urlretrieve(url, folder / url.rpartition("/")[2])
    except OSError as error:
        raise CommandError(f"Could not fetch {url}.") from error


@pytest.fixture(autouse=True)
def cdn(tmp_path, monkeypatch):
    """An empty cache, a lock with two wheels, a CDN that has them, and no tools to build with."""
    lock = {
        name.split("-")[0]: {
            "file_name": name,
            "version": name.split("-")[1],
            "sha256": hashlib.sha256(content).hexdigest(),
        }
        for name, content in OFFICIAL.items()
    }
    (tmp_path / "pyodide-lock.json").write_text(json.dumps({"packages": lock}))
    (tmp_path / "libheif-wasm").mkdir()
    (tmp_path / "libheif-wasm" / "libheif-bundle.mjs").touch()
    monkeypatch.setattr(npm, "package", lambda name: tmp_path)
    monkeypatch.setattr(pillow, "_precompiled", lambda wheel: wheel)
    monkeypatch.setattr(pillow, "_pip_download", quicker_than_pip)
    monkeypatch.setattr(pillow_source, "TOOLS", ("a-missing-compiler",))
    monkeypatch.setenv("PARLOUR_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("PARLOUR_NO_CDN", raising=False)
    with Cdn() as cdn:
        threading.Thread(target=cdn.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setattr(pillow, "CDN", f"http://127.0.0.1:{cdn.server_port}/v{{version}}/")
        yield cdn
        cdn.shutdown()


@pytest.fixture
def build_script(tmp_path, monkeypatch):
    def use(text):
        (tmp_path / "build.sh").write_text(text)
        monkeypatch.setattr(pillow_source, "SCRIPT", tmp_path / "build.sh")
        monkeypatch.setattr(pillow_source, "TOOLS", ("bash",))
        monkeypatch.setattr(
            pillow, "_fetch_from_pypi", lambda wheel, folder: (folder / MICROPIP).touch()
        )

    return use


def wheels_on_site():
    return {name: content for name, content in pillow.site_files().items() if ".whl" in name}


def test_wheels_with_the_right_hash_are_downloaded_once_by_pip(cdn, monkeypatch):
    monkeypatch.setattr(pillow, "_pip_download", PIP_DOWNLOAD)
    pillow.wait()
    pillow.wait()
    assert wheels_on_site() == OFFICIAL
    assert [agent.partition("/")[0] for agent in cdn.asked] == ["pip", "pip"]


@pytest.mark.parametrize("platform", ["linux", "darwin", "win32"])
def test_only_linux_is_told_how_to_build_it(platform, monkeypatch):
    monkeypatch.setenv("PARLOUR_NO_CDN", "1")
    monkeypatch.setattr(pillow, "sys", SimpleNamespace(platform=platform))
    with pytest.raises(CommandError, match="could not be had") as refusal:
        pillow.wait()
    assert ("Debian and these programs: a-missing" in str(refusal.value)) == (platform == "linux")


def test_a_wheel_with_a_wrong_hash_is_never_used(cdn):
    cdn.files[PILLOW] = ANOTHER
    with pytest.raises(CommandError, match="expected hash"):
        pillow.wait()
    assert wheels_on_site() == {}
    assert not list(cache.folder().rglob(PILLOW))


def test_a_failure_is_not_remembered(cdn):
    cdn.files.clear()
    with pytest.raises(CommandError, match="Could not fetch"):
        pillow.wait()
    cdn.files.update(OFFICIAL)
    pillow.wait()
    assert wheels_on_site() == OFFICIAL


def test_in_the_background_nobody_waits_and_only_one_fetches(cdn, capsys):
    cdn.open.clear()
    threads = [pillow.get_in_background() for _ in range(3)]
    assert wheels_on_site() == {}
    cdn.open.set()
    for thread in threads:
        thread.join()
    assert wheels_on_site() == OFFICIAL
    assert len(cdn.asked) == 2
    assert "Pillow is ready" in capsys.readouterr().err


def test_the_site_is_served_meanwhile_and_gains_the_wheel_without_a_reload(cdn, monkeypatch):
    folder = f"static/{'0' * 16}/"

    def assemble(live):
        return generated.under(folder, pillow.site_files())

    def serve_while_waiting(port, open_browser):
        site = serve.LiveSite()
        assert site(folder + "wheels.json")
        assert not site(folder + PILLOW)
        cdn.open.set()
        pillow.wait()
        assert site(folder + PILLOW)

    cdn.open.clear()
    monkeypatch.setattr(release, "assemble", assemble)
    monkeypatch.setattr(release, "static_folder", lambda files: folder)
    monkeypatch.setattr(serve, "serve", serve_while_waiting)
    monkeypatch.setattr(sys, "argv", ["parlour"])
    assert cli.main() == 0
    assert len(cdn.asked) == 2


def test_a_failure_in_the_background_is_only_reported(cdn, capsys):
    cdn.files.clear()
    pillow.get_in_background().join()
    assert "The games work without it" in capsys.readouterr().err


@needs_bash
@pytest.mark.parametrize("obstacle", ["no CDN", "not there", "wrong hash"])
def test_it_is_built_when_it_cannot_be_downloaded(cdn, obstacle, build_script, monkeypatch, capsys):
    build_script('mkdir "$2"; echo "== compiling"; printf ours > "$3"')
    if obstacle == "no CDN":
        monkeypatch.setenv("PARLOUR_NO_CDN", "1")
    else:
        cdn.files[PILLOW] = ANOTHER if obstacle == "wrong hash" else None
    pillow.wait()
    assert wheels_on_site()[PILLOW] == b"ours"
    assert bool(cdn.asked) == (obstacle != "no CDN")
    assert "Building Pillow: compiling" in capsys.readouterr().err
    assert not list(cache.folder().glob("building-*"))


@needs_bash
def test_a_failed_build_shows_its_last_words(cdn, build_script):
    cdn.files.clear()
    build_script('touch "$3"; echo "no space left" >&2; exit 1')
    with pytest.raises(CommandError, match="no space left"):
        pillow.wait()
    assert wheels_on_site() == {}


@needs_bash
def test_the_build_ends_with_the_process_that_started_it(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    (tmp_path / "build.sh").write_text('sleep 60 > "$3"; echo "outlived" > "$3.late"')
    program = (
        "import pathlib, sys; from parlour import npm, pillow_source as source; npm.package = str; "
        "source.SCRIPT = sys.argv[1]; source.build(pathlib.Path(sys.argv[2]))"
    )
    command = [sys.executable, "-c", program, tmp_path / "build.sh", pipe]
    with subprocess.Popen(command, cwd=ROOT) as owner, open(pipe) as held_by_the_build:
        owner.kill()
        assert held_by_the_build.read() == ""
    assert not (tmp_path / "pipe.late").exists()


@pytest.mark.parametrize(("flags", "code"), [([], 1), (["--without-pillow"], 0)])
def test_build_fails_without_the_wheel_unless_told(cdn, flags, code, tmp_path, monkeypatch, capsys):

    cdn.files.clear()
    monkeypatch.setattr(release, "assemble", lambda: {"index.html": b""})
    monkeypatch.setattr(sys, "argv", ["parlour", "build", f"--out={tmp_path / 'site'}", *flags])
    assert cli.main() == code
    assert (tmp_path / "site").exists() == bool(flags)
    assert ("--without-pillow" in capsys.readouterr().err) != bool(flags)
