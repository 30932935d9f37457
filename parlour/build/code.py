"""Our Python as archives: one for the engine, and one for each package under games/."""

from collections import defaultdict

from parlour.build import archives, bytecode, sources
from parlour.project import Files


def packed(files: Files) -> Files:
    grouped = _by_archive(bytecode.compiled(files))
    return {f"{name}.pack": archives.solid(archives.bundle(grouped[name])) for name in grouped}


def packages_by_game(files: Files) -> dict[str, list[str]]:
    """For each package under games/: those that it imports, directly or not, and then itself."""
    imports = {
        archive.removeprefix("games/"): sources.mentions(members).imports
        for archive, members in _by_archive(files).items()
        if archive != "core"
    }

    def needed(game: str, seen: set[str]) -> list[str]:
        seen.add(game)
        named = {name.split(".")[1] for name in imports[game] if name.startswith("games.")}
        order = []
        for other in sorted(named & imports.keys()):
            if other not in seen:
                order += needed(other, seen)
        return [*order, game]

    return {game: needed(game, set()) for game in imports}


def _by_archive(files: Files) -> dict[str, Files]:
    grouped: defaultdict[str, Files] = defaultdict(dict)
    for path, content in files.items():
        top, name, *inner = path.split("/")
        grouped[f"games/{name}" if top == "games" and inner else "core"][path] = content
    return grouped
