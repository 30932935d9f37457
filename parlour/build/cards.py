"""Each game's card and daily link on the home screen.

index.html has a script where each list belongs. A release has the HTML in its place. In a checkout
that is served as it is, the script puts it there.
"""

import json
import re
from html import escape

from parlour.games import Game
from parlour.project import Files

SCRIPT_TAG = re.compile(rb'<script src="static/(build/cards/\w+\.js)"></script>')
SCRIPT_START = b"document.currentScript.outerHTML = "
gettext_noop = str  # It marks a text for the template. static/js/language.js translates these.
PLAY = gettext_noop("Play")
# Translators: On the card of a game that was chosen while the page is still loading.
QUEUED = gettext_noop("Play when loaded…")
NOT_DONE = gettext_noop("Not done yet")


def files(games: list[Game]) -> Files:
    lists = {"cards.js": map(_card, games), "dailies.js": map(_daily, games)}
    return {
        **{name: SCRIPT_START + json.dumps("\n".join(lists[name])).encode() for name in lists},
        **{f"{g.name}/{g.picture}": (g.folder / g.picture).read_bytes() for g in games},
    }


def style(games: list[Game]) -> bytes:
    """Every card.css, with its addresses leading from the site's style sheet to the picture."""
    return b"\n".join(
        path.read_bytes().replace(b'url("', f'url("../cards/{game.name}/'.encode())
        for game in games
        for path in game.folder.glob("card.css")
    )


def written_into(page: bytes, static: Files) -> bytes:
    return SCRIPT_TAG.sub(
        lambda tag: json.loads(static[tag[1].decode()].removeprefix(SCRIPT_START)).encode(), page
    )


def _card(game: Game) -> str:
    data = {"game": game.name, "alias": game.alias, "takes": " ".join(game.takes)}
    attributes = " ".join(f'data-{key}="{escape(text)}"' for key, text in data.items() if text)
    source = escape(f"static/build/cards/{game.name}/{game.picture}")
    whole = f'<img class="art" src="{source}" alt="" width="300" height="300" loading="lazy">'
    art = f'<span class="art cut">{"<i></i>" * 9}</span>' if game.cut else whole
    return (
        f'<a class="game" href="#/{game.name}" {attributes}>{art}\n<h2>{escape(game.title)}</h2>\n'
        f'<p>{escape(game.pitch)}</p>\n<span class="go">{PLAY}</span>'
        f'<span class="queued">{QUEUED}</span></a>'
    )


def _daily(game: Game) -> str:
    text = f"{escape(game.title)} <small>{NOT_DONE}</small>"
    return f'<li><a href="#/daily/{game.name}">{text}</a></li>'
