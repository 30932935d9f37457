"""The six ways a board can be dressed."""

from typing import NamedTuple

FLAG, PARTY = "🚩", "🥳"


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
    "mine": Theme("Minesweeper", "💣", "💥", "😄", "😵", 165),
    "flower": Theme("Flowersweeper", "🌺", "🐛", "😊", "😔", 100),
    "mushroom": Theme("Mushroomsweeper", "🍄", "🦄", "😎", "😵‍💫", 268),
    "bear": Theme("Bearsweeper", "🐻", "🐾", "🌳", "🪵", 36),
    "surf": Theme("Surfsweeper", "🏄", "🦑", "🌊", "🦈", 203),
    "japan": Theme("Castlesweeper", "🏯", "👺", "🌸", "😖", 342),
}
