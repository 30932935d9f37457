"""The emoji and the colour of each theme."""

from typing import NamedTuple

from core.i18n import gettext

FLAG, PARTY = "🚩", "🥳"
LEVEL_FACES = {"beginner": "🐣", "intermediate": "🦊", "expert": "🦁"}


class Theme(NamedTuple):
    title: str
    mine: str
    detonated: str
    won: str
    lost: str
    hue: int  # of the covered squares

    @property
    def pictures(self) -> tuple[str, ...]:
        return FLAG, PARTY, self.mine, self.detonated, self.won, self.lost


THEMES = {
    "mine": Theme(gettext("Minesweeper"), "💣", "💥", "😄", "😵", 165),
    # Translators: This and the other "sweepers" are playful names for sets of emoji.
    "flower": Theme(gettext("Flowersweeper"), "🌺", "🐛", "😊", "😔", 100),
    "mushroom": Theme(gettext("Mushroomsweeper"), "🍄", "🦄", "😎", "😵‍💫", 268),
    "bear": Theme(gettext("Bearsweeper"), "🐻", "🐾", "🌳", "🪵", 36),
    "surf": Theme(gettext("Surfsweeper"), "🏄", "🦑", "🌊", "🦈", 203),
    "japan": Theme(gettext("Castlesweeper"), "🏯", "👺", "🌸", "😖", 342),
}
