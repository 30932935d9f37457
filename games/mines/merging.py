"""What becomes of a value that both this browser and a backup have. See core/saved/importing.py."""

from collections import Counter

from core.expect import expect, expect_count

LESSON_SCORES = "mines/setting/lessons"


def read_scores(data: object) -> dict[str, int]:
    return {name: expect_count(count) for name, count in expect(data, dict).items()}


def merged(key: str, ours: object, theirs: object) -> object:
    if key != LESSON_SCORES:
        return ours
    scores = read_scores(ours)
    return scores | (Counter(scores) | Counter(read_scores(theirs)))
