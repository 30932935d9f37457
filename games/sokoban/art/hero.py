"""The hero, 16 pixels square. Each letter is a colour of the palette, and a dot is clear."""

from functools import cache

from games.sokoban.art.pixels import Pixels, drawn, mirrored

_FRONT = drawn("""
    ......kk.kk.....
    ....kkHHkHHk....
    ...kHHHHHHhhk...
    ..kHHhhhhhhhhk..
    ..khhhshhhshhk..
    ..khsssssssshk..
    ..kssksssskssk..
    ..kssksssskssk..
    ..kscssRRsscsk..
    ...kssssssssk...
    ..krrrryyrrrrk..
    .ksbbbbbbbbbbsk.
    .kkRbbbyybbbRkk.
""")
_BACK = drawn("""
    .....kk.kk......
    ....kHHkHHkk....
    ...kHHHHHHhhk...
    ..kHHHhhhhhhhk..
    ..kHhhhhhhhhhk..
    ..khhhhhhhhhhk..
    ..khhhhhhhhhhk..
    ..kshhhhhhhhsk..
    ..kshShhhhShsk..
    ...kSSSSSSSSk...
    ..krrrrrrrrrrk..
    .ksrrrryyrrrrsk.
    .kkrrRryyrRrrkk.
""")
_SIDE = drawn("""
    .....kk.kk......
    ....kHHkHHkkk...
    ...kHHHHHHHHhk..
    ..kHHhhhhhhhhk..
    ..khhhhhshhssk..
    ..khhhhssssssk..
    ..khhshsskssksk.
    ..khhsssskssksk.
    ...khhscsssRsk..
    ....kSsssssssk..
    ..kkrrrrrrykk...
    .krrrkbbbbbssk..
    krrRRkbbbykkk...
""")
_CHEER = drawn("""
    ......kk.kk.....
    ....kkHHkHHk....
    ...kHHHHHHhhk...
    ..kHHhhhhhhhhk..
    ..khhhshhhshhk..
    kkkhsssssssshkkk
    ssksskssssksskss
    ssksksksskskskss
    kbkscsRRRRscskbk
    kbbksssRRssskbbk
    .kbrrrryyrrrrbk.
    .krrbbbbbbbbrrk.
    krrRbbbyybbbRrrk
""")
_STANDING = drawn("""
    ..kRkBBkkBBkRk..
    ..,kknnkknnkk,..
    ...,,kk,,kk,,...
""")
_STRIDING = drawn("""
    ..kRkBBkknnkRk..
    ..,kknnkkkkkk,..
    ...,,kk,,,,,,...
""")
_STANDING_SIDE = drawn("""
    .kkkkkBBBBk.....
    ...,,knnknnk,...
    ....,,kkkkk,....
""")
_STRIDING_SIDE = drawn("""
    .kkkknBBBBBkk...
    ...knnkkkknnnk..
    ...,kk,,,,kkk...
""")


@cache
def hero(facing: str, stride: int) -> Pixels:
    """Facing "l", "u", "r" or "d", or "!" to cheer. Strides 1 and 2 are the two feet; 0 stands."""
    if facing in "lr":
        side = _SIDE + (_STRIDING_SIDE if stride == 1 else _STANDING_SIDE)
        return side if facing == "r" else mirrored(side)
    body = {"u": _BACK, "d": _FRONT, "!": _CHEER}[facing]
    return body + (_STANDING, _STRIDING, mirrored(_STRIDING))[stride]
