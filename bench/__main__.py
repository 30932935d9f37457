"""What `python3 -m parlour bench` runs, once it is inside its virtual environment."""

import pkgutil
import subprocess
import sys
from importlib import import_module
from types import ModuleType

import bench
from bench.tools.table import print_table
from parlour.errors import CommandError


def main(args: list[str]) -> None:
    names = [
        module.name
        for module in pkgutil.iter_modules(bench.__path__)
        if not module.ispkg and not module.name.startswith("_")
    ]
    if args and args[0] in names:
        print(f"\n== {args[0]}: {_summary(_load(args[0]))}", flush=True)
        _load(args[0]).main(args[1:])
        return
    benchmarks = {name: _load(name) for name in names if hasattr(_load(name), "QUICK")}
    if args == ["--list"]:
        rows = [(name, "yes" * each.QUICK, _summary(each)) for name, each in benchmarks.items()]
        print_table(["Name", "Quick", "Measures"], rows)
    elif args:
        raise CommandError(f"There is no benchmark {args[0]}. Choose from {', '.join(benchmarks)}.")
    elif failed := [name for name, each in benchmarks.items() if each.QUICK and _run_alone(name)]:
        raise CommandError(f"Failed: {', '.join(failed)}.")


def _load(name: str) -> ModuleType:
    return import_module(f"bench.{name}")


def _summary(benchmark: ModuleType) -> str:
    return (benchmark.__doc__ or "").partition("\n")[0]


def _run_alone(name: str) -> int:
    """In a process of its own, so that no benchmark warms a cache or fills the heap for another."""
    return subprocess.run([sys.executable, "-m", "bench", name]).returncode


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except CommandError as error:
        sys.exit(str(error))
