"""Styles, fonts, icons and emoji. Of the last two, only those that the sources name are shipped."""

import ast
import re
from collections.abc import Iterable
from xml.etree import ElementTree

from parlour import npm
from parlour.errors import CommandError
from parlour.project import ROOT, Files

FONTS = {
    "fraunces": ("@fontsource-variable/fraunces", "fraunces-latin-wght-normal.woff2"),
    "figtree": ("@fontsource-variable/figtree", "figtree-latin-wght-normal.woff2"),
    "press-start-2p": ("@fontsource/press-start-2p", "press-start-2p-latin-400-normal.woff2"),
    "press-start-2p-cyrillic": (
        "@fontsource/press-start-2p",
        "press-start-2p-cyrillic-400-normal.woff2",
    ),
}
ICONS = "core/web/dom/icons.py"
NOT_FOR_A_SYMBOL = ("class", "width", "height")
LONGEST_EMOJI = 10


def stylesheet() -> bytes:
    return b"\n".join(path.read_bytes() for path in sorted(ROOT.glob("static/css/[!.]*.css")))


def fonts() -> Files:
    return {
        f"fonts/{name}.woff2": (npm.package(package) / "files" / file).read_bytes()
        for name, (package, file) in FONTS.items()
    }


def icon_sprite(sources: Files) -> bytes:
    """A symbol for each name in the `Icon = Literal[...]` of the module ICONS."""
    for statement in ast.parse(sources.get(ICONS, b"")).body:
        match statement:
            case ast.Assign([ast.Name("Icon")], ast.Subscript(slice=ast.Tuple() as names)):
                sprite = ElementTree.Element("svg", xmlns="http://www.w3.org/2000/svg")
                sprite.extend([_symbol(name) for name in sorted(set(ast.literal_eval(names)))])
                return ElementTree.tostring(sprite, "unicode").encode()
    raise CommandError(f"The build needs {ICONS} to list the icons, as `Icon = Literal[...]`.")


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


def _symbol(name: str) -> ElementTree.Element:
    path = npm.package("lucide-static") / "icons" / f"{name}.svg"
    if not path.is_file():
        raise CommandError(f'{ICONS} names "{name}", but Lucide has no such icon.')
    icon = ElementTree.parse(path).getroot()
    style = {key: value for key, value in icon.items() if key not in NOT_FOR_A_SYMBOL}
    symbol = ElementTree.Element("symbol", style, id=name)
    for shape in icon:  # Lucide's shapes are never nested.
        ElementTree.SubElement(symbol, shape.tag.rpartition("}")[2], shape.attrib)
    return symbol
