"""How format 1 named Blokparty's things. See core/saved/format1.py."""


def counter(name: str) -> list[tuple[str, str]]:
    """It counted results, and not games."""
    level, _, result = name.rpartition("/")
    return [(level, result), (level, "played")]
