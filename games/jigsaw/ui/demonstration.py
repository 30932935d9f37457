"""Paints the demonstration."""

from functools import lru_cache

from core.board.scene import Look
from core.web.board.painter import Paint
from core.web.pictures.gallery import borrowed_picture
from core.web.runtime.browser import Js, window
from core.web.runtime.scope import Scope
from games.jigsaw.camera import Camera
from games.jigsaw.demonstration import PUZZLE, Piece, Whole
from games.jigsaw.ui.layer import GHOST_GROUND, GHOST_OPACITY
from games.jigsaw.ui.pieces import PiecePainter, Sprite


async def load_paint(scope: Scope) -> Paint:
    picture = await borrowed_picture(PUZZLE.picture, scope)
    pieces = PiecePainter(PUZZLE, picture.square().image)
    pieces.density = window.devicePixelRatio

    @lru_cache(maxsize=8)
    def sprite(piece: Piece, scale: float) -> Sprite:
        return pieces.sprite([piece.group], scale, lifted=piece.lifted)

    def paint(pen: Js, look: Look, width: int, height: int) -> None:
        if isinstance(look, Piece):
            box = look.group.box(PUZZLE)
            scale = width / box.width
            sprite(look, scale).draw(pen, Camera(scale, -box.start * scale))
        elif isinstance(look, Whole):
            if look.opacity is None:
                pen.fillStyle = GHOST_GROUND
                pen.fillRect(0, 0, width, height)
            pen.globalAlpha = GHOST_OPACITY if look.opacity is None else look.opacity
            pieces.picture(pen, Camera(width / PUZZLE.frame.width))

    return paint
