"""Cats, tumbling across the page."""

from core.dice import Dice
from core.web.dom.components import Component, el
from core.web.dom.widgets import emoji

CATS = ("🐈", "🐱", "😺", "😸", "😹", "😻", "🙀", "🐈‍⬛")


def tumbling_cats() -> Component:
    chance = Dice().fraction
    cats = [
        el("span", emoji(cat), style={name: chance() for name in ("--lane", "--pace", "--head")})
        for cat in CATS * 2
    ]
    return el("div.cats", cats, aria_hidden=True)
