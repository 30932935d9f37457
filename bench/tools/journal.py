"""The results of a long benchmark, kept as they come so that a stopped run can carry on."""

import json
from collections.abc import Callable
from typing import Any

from parlour import cache
from parlour.project import ROOT


def journal(name: str, sources: list[str], count: int, more: Callable[[int], Any]) -> list[Any]:
    """The first `count` results. `more(n)` gives some from the nth on, or none to stop there.

    A change to a file that one of the `sources` patterns matches starts the journal afresh.
    """
    files = sorted(path for pattern in sources for path in ROOT.glob(pattern))
    version = cache.digest(*(path.read_bytes() for path in files))
    with (cache.entry("bench", lambda folder: None) / f"{name}-{version}.jsonl").open("a+") as log:
        log.seek(0)
        results = [json.loads(line) for line in log]
        while len(results) < count and (batch := more(len(results))):
            print(*map(json.dumps, batch), sep="\n", file=log, flush=True)
            results += batch
    return results[:count]
