"""Writes replays, as the three programs do.

A game is words such as "L0,4 l0,4": a capital presses a button, and its small letter lets it go.
Each comes 100 ms after the last, and the clock starts at the second.
"""

from struct import pack

from games.mines.layout import read_layout

ROW = read_layout(["*..*.", *["....."] * 4])
WIN = "L0,4 l0,4 R0,0 r0,0 R0,1 L0,1 l0,1 r0,1 L2,0 l2,0 L4,0 l4,0"
CODES = dict(zip("LlRrMm", range(2, 8), strict=True))
AVF_CODES = dict(zip("LlRrMm", (3, 5, 9, 17, 33, 65), strict=True))


def _events(game, side):
    for number, word in enumerate(game.split()):
        x, y = map(int, word[1:].split(","))
        yield word[0], max(0, number - 1) * 100, x * side + 3, y * side + 3


def _time(game):
    return 100 * (len(game.split()) - 2)


def _cells(layout):
    return layout.grid.cells(layout.mines)


def avf(game=WIN, layout=ROW, name=b"Ann", question_marks=False):
    mines = _cells(layout)
    data = b"4abcd\6" + pack(">BBH", layout.width - 1, layout.height - 1, len(mines))
    data += b"".join(bytes([y + 1, x + 1]) for x, y in mines) + name
    data += b"\x119" if question_marks else b"\x7f9"
    data += b"[3|W5H5M2|3.9.2025.17:00:08:6660|3.17:00:14:081|B4T%.2f]" % (_time(game) / 1000 + 1)
    data += bytes([12, 10, 3])
    for button, time, x, y in _events(game, 16):
        second = time // 1000 + 1
        data += bytes([AVF_CODES[button], x >> 8, second, x & 255, time % 1000 // 10, y >> 8, 0])
        data += bytes([y & 255])
    footer = b"RealTime: 1.00\rSkin: 3.1\r" + name + b"\rMinesweeper Arbiter 0.52.3"
    return data + bytes([1, *[0] * 7]) + b"xxcs=" + bytes(17) + footer


def rmv(game=WIN, layout=ROW, name=b"Ann", flags=(), ending=16):
    mines = _cells(layout)
    data = b"*rmv" + pack(">HBBI6HIH", 2, 1, 5, 0, 0, 0, 0, len(flags), 7, 0, 0, 4)
    data += pack(">HB", 1, len(name)) + name
    data += pack(">IBBH", 0, layout.width, layout.height, len(mines)) + b"".join(map(bytes, mines))
    data += pack(">H", len(flags)) + b"".join(map(bytes, flags)) if flags else b""
    data += bytes([0, 0, 0, 3, 4, 0, 24]) + bytes(2)
    for button, time, x, y in list(_events(game, 24))[1:]:
        data += bytes([CODES[button]]) + time.to_bytes(3) + pack(">BHH", 0, x, y)
    return data + bytes([ending]) + _time(game).to_bytes(3) + b"csum"


def evf(game=WIN, layout=ROW, name=b"Ann", version=4, won=True):
    bits = "".join(layout.rows()).replace("*", "1").replace(".", "0")
    board = int(bits + "0" * (-len(bits) % 8), 2).to_bytes((len(bits) + 7) // 8)
    data = bytes([version, 0x80 * won, *[0] * (version >= 3), layout.height, layout.width])
    data += pack(">HBHH", len(_cells(layout)), 20, 0, layout.three_bv)
    if version < 4:
        data += _time(game).to_bytes(3) + b"x\0" + name + b"\0" * (7 if version >= 2 else 6) + board
        for button, time, x, y in _events(game, 20):
            data += bytes([CODES[button]]) + time.to_bytes(3) + pack(">HH", x, y)
        return data + b"\xff"
    data += pack(">I18x", _time(game)) + b"x\0" + name + b"\0\0\0" + bytes(2) + board + b"\0\1key\0"
    last = (0, 0, 0)
    for button, *now in _events(game, 20):
        time, right, down = (new - old for new, old in zip(now, last, strict=True))
        data += pack(">BH", 255, time) + pack(">BBhh", CODES[button], 0, right, down)
        data += pack(">BBHd", 200, 0, 10000, 1.5) + pack(">BBhh", 100, 0, 0, 0) + bytes([92, 0])
        last = now
    return data + b"\0\0\4csum"
