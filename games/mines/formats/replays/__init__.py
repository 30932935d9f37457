"""Replay files of Arbiter (.avf), Viennasweeper (.rmv) and Metasweeper (.evf)."""

ENDINGS = (".avf", ".rmv", ".evf")
LARGEST_FILE = 2_000_000


def is_replay(name: str, data: bytes) -> bool:
    """Whether to try it as one. Two of the formats also name themselves."""
    return name.lower().endswith(ENDINGS) or data.startswith(b"*rmv") or b"Arbiter" in data[-200:]
