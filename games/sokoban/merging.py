"""What becomes of a value that both this browser and a backup have. See core/saved/importing.py."""

from games.sokoban.maps.collections import PREFIX, read_items, with_solutions_of


def merged(key: str, ours: object, theirs: object) -> object:
    if not key.startswith(PREFIX):
        return ours
    items = read_items(ours)
    both = with_solutions_of(items, read_items(theirs))
    return ours if both == items else both
