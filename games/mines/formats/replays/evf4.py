"""Version 4 of EVF, which sweeping-view lacks. ms-toollib's repository has the specification."""

from struct import calcsize, unpack
from typing import Any, BinaryIO

from sweeping_view.evf import EVFBoard, EVFReplay

CONVERTED = 0b1000  # It was made from another format, and names the converter and an encoding.
MOUSE, GAME_STATE, BOARD = range(1, 81), range(81, 100), range(100, 200)
NUMBER_FIGURE, TEXT_FIGURE, PAUSE = 200, 201, 255


class EVF4Replay(EVFReplay):  # type: ignore[misc]
    """It fills in those of its parent's attributes that Parlour reads."""

    def process_buffer(self, data: BinaryIO) -> None:
        summary, self.rows, self.cols, self.num_mines, self.cell_size = _read(data, "xBxBBHB")
        (self.timeth,) = _read(data, "4xI18x")
        for _ in range(6 if summary & CONVERTED else 4):
            self.read_bin_c_string(data)
        data.read(*_read(data, "H"))  # the device
        board = EVFBoard(data.read((self.rows * self.cols + 7) // 8), self.cols)
        self.mines = [(y, x) for y in range(self.rows) for x in range(self.cols) if board[x, y]]
        for _ in range(*_read(data, "H")):  # the names of the program's own figures
            self.read_bin_c_string(data)
        self.events = self._read_events(data)
        data.read(*_read(data, "H"))  # the checksum

    def _read_events(self, data: BinaryIO) -> list[dict[str, Any]]:
        """Each gives its time and place as a step from the last."""
        events = []
        time = x = y = 0
        while code := ord(data.read(1)):
            time += _read(data, "H" if code == PAUSE else "B")[0]
            if code in MOUSE:
                right, down = _read(data, "hh")
                x, y, kind = x + right, y + down, self.MOUSE_EVENT_TYPES[code]
                events.append(
                    {"type": "mouse", "subtype": kind, "gametime": time, "xpos": x, "ypos": y}
                )
            elif code in BOARD:
                data.read(4)
            elif code == NUMBER_FIGURE:
                data.read(10)
            elif code == TEXT_FIGURE:
                data.read(2)
                self.read_bin_c_string(data)
            elif code != PAUSE and code not in GAME_STATE:
                raise ValueError(code)
        return events


def _read(data: BinaryIO, fields: str) -> tuple[Any, ...]:
    return unpack(f">{fields}", data.read(calcsize(f">{fields}")))
