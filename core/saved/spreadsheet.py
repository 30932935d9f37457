"""Summaries as CSV."""

import csv
import io
import re
from collections.abc import Iterable
from datetime import UTC, datetime

from core.i18n import in_english
from core.saved.labels import Labels
from core.saved.summary import Summary

HEAD = (  # The byte order mark makes Excel read it as UTF-8.
    "\ufeffgame,id,time_utc,day,occasion,category,title,size,result,"
    "milliseconds,moves,assisted,repeat,starred,figures\r\n"
)
FORMULA = r"[\t\r\n]|\s*[-=+@\uff0b\uff0d\uff1d\uff20]"
VALUE = r"\s*(true|false|[\d\W]*\d[\d\W]*(e[\d\W]+|[ap]m)?|\d+\W+[a-z]{3}|[a-z]{3}\W+\d+)\s*$"
NOT_TEXT = re.compile(f"{FORMULA}|(?=.{{0,40}}$){VALUE}", re.IGNORECASE)


def as_text(text: str) -> str:
    """An apostrophe keeps a spreadsheet from making a formula, a number or a date of it.

    >>> [as_text(title) for title in ("=1+1", "1-2", "007", "50 Particle Theory")]
    ["'=1+1", "'1-2", "'007", '50 Particle Theory']
    """
    return f"'{text}" if NOT_TEXT.match(text) else text


def write_rows(summaries: Iterable[Summary], labels: Labels) -> str:
    out = io.StringIO()
    writer = csv.writer(out)
    for each in summaries:
        when = datetime.fromtimestamp(each.changed // 1000, UTC).strftime("%Y-%m-%d %H:%M:%S")
        day = each.day if re.fullmatch(r"[\d-]{10}", each.day) and each.day[0] != "-" else ""
        figures = " ".join(f"{name}={number}" for name, number in each.figures.items())
        with in_english():
            title, size = labels.title(each.about), labels.size(each.about).replace("×", "x")
        words = [each.category, title, size, each.result]
        writer.writerow(
            [
                *(each.game, as_text(each.key), when, day, each.occasion, *map(as_text, words)),
                *(each.time, each.moves, *map(int, (each.assisted, each.repeat, each.starred))),
                as_text(figures),
            ]
        )
    return out.getvalue()
