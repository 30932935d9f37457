"""The gauge that both picture puzzles have."""

from core.i18n import gettext
from core.web.dom.components import Component
from core.web.dom.widgets import gauge
from games.tiles.play import TilePlay


def moves_gauge(play: TilePlay) -> Component:
    return gauge(
        gettext("Moves"), play.session.record.map(lambda record: record.cursor), name="moves"
    )
