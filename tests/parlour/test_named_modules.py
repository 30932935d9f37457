"""A module or job that is named in a string exists. No linter follows such a name."""

import ast
import re

import pytest

from parlour.project import ROOT

PACKAGES = ("core", "games", "parlour", "bench")
MODULE = rf"(?:{'|'.join(PACKAGES)})(?:\.[\w*]+)+"
NAME = re.compile(rf"({MODULE})(?::([\w*]+))?")
FILE_ENDINGS = (".js", ".pack", ".pot", ".py", ".toml")
IN_SCRIPTS = (rf"from ({MODULE}) import (\w+)", rf'"({MODULE})"(?:\)\.(\w+))?')


def names_in_python(source):
    """As (module, function). What an f-string fills in is a star."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Constant | ast.JoinedStr):
            parts = getattr(node, "values", [node])
            text = "".join(str(p.value) if isinstance(p, ast.Constant) else "*" for p in parts)
            if (found := NAME.fullmatch(text)) and not text.endswith(FILE_ENDINGS):
                yield found.groups("")


def names_in_script(source):
    return [name for pattern in IN_SCRIPTS for name in re.findall(pattern, source)]


def defined_in(path):
    statements = ast.parse(path.read_bytes()).body
    imported = [alias for each in statements for alias in getattr(each, "names", [])]
    return {
        getattr(each, "asname", "") or getattr(each, "name", "") for each in statements + imported
    }


def exists(module, function):
    stem = module.replace(".", "/")
    paths = [*ROOT.glob(f"{stem}.py"), *ROOT.glob(f"{stem}/__init__.py")]
    return any(function in ("", "*") or function in defined_in(path) for path in paths)


@pytest.mark.parametrize(
    ("patterns", "names_in"),
    [
        ([f"{package}/**/*.py" for package in PACKAGES], names_in_python),
        (["static/js/*.js", "index.html"], names_in_script),
    ],
    ids=["python", "scripts"],
)
def test_every_module_and_job_named_in_a_string_exists(patterns, names_in):
    paths = [path for pattern in patterns for path in ROOT.glob(pattern)]
    named = [(path, name) for path in paths for name in names_in(path.read_text("utf-8"))]
    assert named
    assert [(path, name) for path, name in named if not exists(*name)] == []


def test_a_stale_name_is_noticed():
    source = 'run("core.jobs:finish", "core.jobs:gone", "core.gone", f"games.{game}.gone:job")'
    assert [exists(*name) for name in names_in_python(source)] == [True, False, False, False]
    script = 'pyimport("core.jobs").gone(); run("from core.gone import main")'
    assert [exists(*name) for name in names_in_script(script)] == [False, False]
