"""In a language that is 40% longer, no screen or dialog has English left, or text cut off."""

import re

from core.pictures.gallery import read_gallery
from e2e.layout import FIND_CUT_TEXT, SMALLEST, resize
from e2e.player import PHONE
from e2e.tour import every_leg
from parlour.project import ROOT
from tests.pseudo_language import pseudo

TALL, DESKTOP = (360, 740), (1280, 800)
# Every text, shown or not, and what a screen reader or a tooltip adds.
TEXTS = """() => {
    const spoken = /^(alt|title|placeholder|label|aria-(label|valuetext|(role)?description))$/;
    const texts = [document.title];
    for (const each of document.querySelectorAll("body *")) {
        if (each.closest("script, style, noscript, #failure pre, .languages [lang]")) continue;
        const nodes = [...each.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
        nodes.push(...[...each.attributes].filter(({ name }) => spoken.test(name)));
        texts.push(...nodes.map((node) => node.nodeValue));
    }
    return texts;
}"""
PLAIN_WORD = re.compile(r"\b(?=[a-z]*[aeiouy])[a-z]{2,}\b", re.IGNORECASE)
# The pseudo-language has German's place, so Intl writes German.
GERMAN = re.compile(
    r"\b(Deutsch|und|Mo|Di|Mi|Do|Fr|Sa|So|Mittwoch|\w+tag|Januar|Februar|April|Mai|Ju[nl]i|August"
    r"|(Septem|Okto|Novem|Dezem)ber)\b"
)
GALLERY = read_gallery((ROOT / "static/gallery/gallery.json").read_bytes()).values()
CREDITED = [part for each in GALLERY for part in each.credit.split(", ") if part[0].isupper()]
NAMES = re.compile("|".join([*CREDITED, "Microban I+", "Sasquatch [IVX]+", "locale/", "docs/\\S+"]))


def english(page):
    texts = page.evaluate(TEXTS)
    return {text for text in texts if PLAIN_WORD.search(GERMAN.sub("", NAMES.sub("", text)))}


def windows_for(player, stop):
    """Resizing takes most of the time, so the present window comes first."""
    windows = [*SMALLEST]
    if not player.dialog.count():  # A dialog scrolls, so a taller phone is nothing new to it.
        windows.append(TALL)
    if stop == "playing":  # for what stands beside the board
        windows.insert(0, DESKTOP)
    present = tuple(player.page.viewport_size.values())
    return sorted(windows, key=lambda window: window != present)


@every_leg
def test_every_screen(pseudo_host, new_player, leg, tmp_path):
    phone = {**PHONE, "device_scale_factor": 1}
    player = new_player(phone, site=pseudo_host.url, locale="de", translate=pseudo)
    page, first_seen = player.page, {}
    for stop in leg(player, tmp_path):
        for window in windows_for(player, stop):
            resize(player, window)
            faults = [f"{window}: {fault}" for fault in page.evaluate(FIND_CUT_TEXT)]
            for fault in *faults, *(f"English: {text.strip()}" for text in english(page)):
                first_seen.setdefault(fault, stop)
    assert not first_seen, "\n".join(f"{stop}, {fault}" for fault, stop in first_seen.items())
