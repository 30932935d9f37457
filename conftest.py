"""Doctests come only from modules that have any: the others may need a browser to import."""

SOURCE = ("core", "games", "examples")


def pytest_ignore_collect(collection_path, config):
    in_source = any(collection_path.is_relative_to(config.rootpath / name) for name in SOURCE)
    if in_source and collection_path.suffix == ".py":
        return ">>>" not in collection_path.read_text(encoding="utf-8") or None
    return None


def pytest_addoption(parser):
    parser.addoption("--all-browsers", action="store_true", help="also play in Firefox and WebKit")
