"""One text file with the terms of everything that the site ships."""

import json

from parlour import dependencies, npm
from parlour.project import ROOT

TEST_ONLY = {"axe-core"}
BUNDLES = {"@pyscript/core"}
"""Packages whose shipped files have their dependencies built in."""


def text() -> bytes:
    sections = {name: (ROOT / name).read_text("utf-8") for name in ("LICENSE", "CREDITS.md")}
    locked = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    shipped = [name for name in locked[""]["dependencies"] if name not in TEST_ONLY]
    bundled = list(BUNDLES)
    for name in bundled:
        needs = locked[f"node_modules/{name}"].get("dependencies", {})
        bundled += [each for each in needs if each not in bundled]
    for name in sorted({*shipped, *bundled}):
        facts = locked[f"node_modules/{name}"]
        terms = [path.read_text("utf-8") for path in sorted(npm.package(name).glob("LICEN[CS]E*"))]
        title = f"{name} {facts['version']} ({facts.get('license', 'see below')})"
        sections[title] = "\n".join(terms) or "Published on npm under the licence named above.\n"
    sections |= dependencies.licences()
    rule = "=" * 80
    whole = "\n".join(f"{rule}\n{title}\n{rule}\n\n{body}" for title, body in sections.items())
    # With the mark, browsers read it as UTF-8 whatever the server says.
    return whole.encode("utf-8-sig")
