from urllib.parse import quote

import pytest

from core.play.occasion import Occasion
from core.routes import HOME, Route, read_route
from core.saved.links import LinkError, pack, unpack

TEXT = " ".join(str(number**3) for number in range(100))
PAYLOAD = pack(TEXT)
ROUTES = [
    Route(HOME),
    Route("mines"),
    Route("mines", Occasion.DAILY),
    Route("mines", variant="debug"),
    Route("mines", Occasion.LINK, argument=PAYLOAD),
    Route("sokoban", variant="map", argument=PAYLOAD),
]
APPENDED = ["?fbclid=x", "&amp;utm_source=a/b", ".", ")", ").", ",", "!", "%20", "/", "%22", "%3E"]
APPENDED += ["*", "%0A", "%20try%20it", "%E2%80%8B", "%E3%80%82", "%F0%9F%98%80", "%C2%A0", "%"]


def read(fragment):
    return read_route(fragment, ["mines", "sokoban"], {"debug": "mines"})


@pytest.mark.parametrize("appended", APPENDED)
def test_what_a_chat_program_appends_is_ignored(appended):
    assert [read(route.address + appended) for route in ROUTES] == ROUTES


@pytest.mark.parametrize(
    "escape",
    [
        lambda text: quote(text, safe=""),
        lambda text: quote(quote(text, safe="")),
        lambda text: text.replace("_", "%5F").replace("-", "%2d"),
        lambda text: text.replace("_", "\\_").replace("-", "%5C-"),
        lambda text: text[:4] + "%E2%80%8B" + text[4:],
    ],
)
def test_what_a_chat_program_escapes_is_read(escape):
    assert {"_", "-"} <= set(PAYLOAD)
    assert [read("#" + escape(route.address[1:])) for route in ROUTES] == ROUTES


def test_route_words_may_have_any_case_and_the_payload_keeps_its_own():
    words = ["#", "#/Mines", "#/DAILY/Mines", "#Debug"]
    words += [f"#/MINES/Beat/{PAYLOAD}", f"#/Sokoban/MAP/{PAYLOAD}"]
    assert list(map(read, words)) == ROUTES


@pytest.mark.parametrize(
    "payload",
    [
        PAYLOAD[:-1],
        PAYLOAD[:40] + "…",
        PAYLOAD[:40] + "." + PAYLOAD[41:],
        PAYLOAD + "A",
        PAYLOAD.lower(),
    ],
    ids=["cut", "shortened", "altered", "longer", "lower case"],
)
def test_a_payload_that_is_really_cut_or_altered_is_still_refused(payload):
    with pytest.raises(LinkError, match="cut off or has been altered"):
        unpack(read(f"#/mines/beat/{payload}).").argument)


@pytest.mark.parametrize("fragment", ["#/minesweeper.", "#/daily/", "#/<b>", "#/%D1%8F"])
def test_an_address_of_no_page_is_still_none(fragment):
    assert read(fragment) is None
