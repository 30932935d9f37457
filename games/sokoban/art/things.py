"""Walls, floor, boxes, portals and the marks that point at them, each 16 pixels square."""

from functools import cache

from games.sokoban.art.pixels import SIDE, Pixels, drawn, mirrored, recoloured, stamped, transposed

EMPTY = ("." * SIDE,) * SIDE

BOX = drawn("""
    ................
    ..kkkkkkkkkkkk..
    .kLLLLLLLLLLLPk.
    .kLPPPPPPPPPPpk.
    .kLPqqqqqqqqPpk.
    .kLPqPppppPpPpk.
    .kLPqpPppPppPpk.
    .kLPqppPPpppPpk.
    .kLPqppPPpppPpk.
    .kLPqpPppPppPpk.
    .kLPqPppppPpPpk.
    .kLPLLLLLLLLPpk.
    .kPppppppppppqk.
    .kqqqqqqqqqqqqk,
    .,kkkkkkkkkkkk,,
    ..,,,,,,,,,,,,,.
""")
_STAR = drawn("""
    qqqyyqqq
    qqqyyqqq
    yyywyyyy
    qyywyyyq
    qqyyyyqq
    qyyqqyyq
    qyqqqqyq
""")
_GLOW = drawn("""
    .tTTttttttttTTt.
    tT............Tt
    T..............T
""")
_GLOW += ("t..............t",) * 10 + _GLOW[::-1]
_CROSS = drawn("""
    RwwRRwwR
    RRwwwwRR
    RRRwwRRR
    RRwwwwRR
    RwwRRwwR
""")
BOX_HOME = stamped(stamped(BOX, _STAR, 4, 4), _GLOW)
BOX_STUCK = stamped(stamped(BOX, ("R" * 8,) * 7, 4, 4), _CROSS, 4, 5)
BOX_SCENERY = recoloured(BOX, "LPpq", "1234")

PORTAL = drawn("""
    ................
    ................
    ......uuuu......
    ....uuttttuu..T.
    ...utTTTttttu...
    ...utTUUUUttu...
    ..utTUUuuUUttu..
    ..utTUuTtuUttu..
    ..uttUutUUUTtu..
    ..uttUUuUUtTtu..
    ...uttUUttTtu...
    ...uttttTTTtu...
    .T..uuttttuu....
    ......uuuu......
    ................
    ................
""")
PORTAL_SCENERY = recoloured(PORTAL, "TtuU", "1234")

_FLAGSTONE = ("f" * (SIDE - 1) + "j",) * (SIDE - 1) + ("j" * SIDE,)
_GRASS = drawn("""
    gggggggggggggggg
    gggggggggggggggg
    ggggggggggGggggg
    gggegeggggggggGg
    ggggeggggggggggg
    gggggggggggggggg
    gggggggggggegegg
    ggGgggggggggeggg
    gggggggGgggggggg
    gggggggggggggggg
    gggggggggggggggg
    ggggggegeggggggg
    gggggggegggggGgg
    gGgggggggggggggg
    gggggggggggggggg
    gggggggggggggggg
""")
_BRICKS = drawn("""
    eggeeeggeggeeegg
    EeeEEEeeEeeEEEee
    oEEoooEEoEEoooEE
    MMMMMMMoMMMMMMMo
    mmmmmmmommmmmmmo
    oooooooooooooooo
    MMMoMMMMMMMoMMMM
    mmmommmmmmmommmm
    oooooooooooooooo
""")
_FLOWERS = (drawn(".w. wyw .w."), drawn(".c. cwc .c."))


@cache
def floor(*, dark: bool, shaded: bool) -> Pixels:
    """A flagstone. One that is just below a wall lies in its shade."""
    if dark:
        stone = stamped(recoloured(_FLAGSTONE, "f", "F"), ("jj",), 10, 11)
    else:
        stone = stamped(_FLAGSTONE, ("j",), 3, 4)
    return stamped(stone, ("J" * SIDE, "j" * SIDE)) if shaded else stone


@cache
def wall(open_sides: str, flower: int) -> Pixels:
    """A wall with grass on top. `open_sides` names, from "lurd", where no other wall adjoins."""
    pixels = stamped(_GRASS, _FLOWERS[flower - 1], 2 + 4 * flower, 3) if flower else _GRASS
    if "l" in open_sides:
        pixels = stamped(pixels, ("EG",) * SIDE)
    if "r" in open_sides:
        pixels = stamped(pixels, ("eE",) * SIDE, x=SIDE - 2)
    if "u" in open_sides:
        pixels = stamped(pixels, ("E" * SIDE, pixels[1].replace("g", "G")))
    if "d" in open_sides:
        top = SIDE - len(_BRICKS)
        pixels = stamped(pixels, _BRICKS, y=top)
        for side, x in (("l", 0), ("r", SIDE - 1)):
            if side in open_sides:
                pixels = stamped(pixels, tuple("EEEoooooo"), x, top)
    return pixels


_CORNER = drawn("kkkkk kyyyk kykkk kyk.. kkk..")
_CORNERS = stamped(stamped(EMPTY, _CORNER), mirrored(_CORNER), x=SIDE - 5)
CHOSEN = stamped(_CORNERS, _CORNERS[::-1])
TARGET = stamped(EMPTY, drawn(".ww. wxxw wxxw .ww."), 6, 6)
_ARROW = drawn("""
    ....kk....
    ....kyk...
    kkkkkyyk..
    kyyyyyyyk.
    kyyyyyyyyk
    kyyyyyyyyk
    kyyyyyyyk.
    kkkkkyyk..
    ....kyk...
    ....kk....
""")
SPARKLES = (
    stamped(EMPTY, drawn("..y.. ..y.. yywyy ..y.. ..y.."), 5, 5),
    stamped(EMPTY, drawn(".T. TwT .T."), 6, 6),
)


@cache
def arrow(step: str) -> Pixels:
    pixels = stamped(EMPTY, _ARROW, 3, 3)
    pixels = mirrored(pixels) if step in "lu" else pixels
    return transposed(pixels) if step in "ud" else pixels


@cache
def trail(sides: str, *, is_better: bool) -> Pixels:
    """A route through a square, to these of "lurd": a line, or dots that run beside it."""
    middle, gap, colour = (9, 1, "v") if is_better else (5, 4, "r")
    before, after = range(middle, -1, -gap), range(middle, SIDE - 1, gap)
    spots, pixels = [(middle, middle)], EMPTY
    for side in sides:
        along = before if side in "lu" else after
        spots += [(at, middle) if side in "lr" else (middle, at) for at in along]
    for x, y in spots:
        pixels = stamped(pixels, (colour * 2,) * 2, x, y)
    return pixels
