"""Styles, fonts, icons and emoji. Of the last two, only those that the sources name are shipped."""

import re
from collections.abc import Iterable

from parlour import npm
from parlour.errors import CommandError
from parlour.project import ROOT, Files

FONTS = {
    "fraunces": ("@fontsource-variable/fraunces", "fraunces-latin-wght-normal.woff2"),
    "figtree": ("@fontsource-variable/figtree", "figtree-latin-wght-normal.woff2"),
    "press-start-2p": ("@fontsource/press-start-2p", "press-start-2p-latin-400-normal.woff2"),
}
ICON_STYLE = (
    'viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" '
    'stroke-linecap="round" stroke-linejoin="round"'
)
LONGEST_EMOJI = 10


def stylesheet() -> bytes:
    return b"\n".join(path.read_bytes() for path in sorted(ROOT.glob("static/css/[!.]*.css")))


def fonts() -> Files:
    return {
        f"fonts/{name}.woff2": (npm.package(package) / "files" / file).read_bytes()
        for name, (package, file) in FONTS.items()
    }


def icon_sprite(icons_source: bytes) -> bytes:
    """A symbol for each name in the `Icon = Literal[...]` of core/web/dom/icons.py."""
    literal = re.search(r"Literal\[(.*?)\]", icons_source.decode(), re.DOTALL)
    names = re.findall(r'"([^"]+)"', literal[1]) if literal else []
    symbols = "".join(_symbol(name) for name in sorted(set(names)))
    return f'<svg xmlns="http://www.w3.org/2000/svg">\n{symbols}</svg>\n'.encode()


def emoji(strings: Iterable[str]) -> Files:
    """A picture of each emoji in the strings, named as core.web.runtime.site.emoji_url expects."""
    pictures = npm.package("@discordapp/twemoji") / "dist" / "svg"
    runs = {run for text in strings for run in re.findall(r"[#*0-9]?[^\x00-\x7f]+", text)}
    candidates = {
        run[start : start + length]
        for run in runs
        for start in range(len(run))
        for length in range(1, LONGEST_EMOJI + 1)
    }
    files = {}
    for candidate in candidates:
        plain = candidate.replace("\N{VARIATION SELECTOR-16}", "")
        for spelling in (candidate, plain):
            if (picture := pictures / _emoji_file(spelling)).is_file():
                files[f"emoji/{_emoji_file(plain)}"] = picture.read_bytes()
    return files


def _emoji_file(emoji: str) -> str:
    return "-".join(f"{ord(point):x}" for point in emoji) + ".svg"


def _symbol(name: str) -> str:
    path = npm.package("lucide-static") / "icons" / f"{name}.svg"
    if not path.is_file():
        raise CommandError(f'core/web/dom/icons.py names "{name}", but Lucide has no such icon.')
    shapes = path.read_text("utf-8").partition("<svg")[2].partition(">")[2].rpartition("</svg>")[0]
    return f'<symbol id="{name}" {ICON_STYLE}>{" ".join(shapes.split())}</symbol>\n'
