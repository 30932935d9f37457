"""The letters and numbers round the board, by which hints and reviews name squares."""

from core.observable import Observable
from core.web.dom.components import Child, el
from games.blokus.coordinates import column_name, row_name


def rulers(size: Observable[int]) -> Child:
    def build(count: int) -> Child:
        columns = [el("span", column_name(x)) for x in range(count)]
        rows = [el("span", row_name(y, count)) for y in range(count)]
        return [
            el("div.ruler.columns", columns, aria_hidden=True),
            el("div.ruler.rows", rows, aria_hidden=True),
        ]

    return size.map(build)
