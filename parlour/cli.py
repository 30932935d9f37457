"""The command line."""

import argparse
import re
import sys
from pathlib import Path

from parlour import dependencies, environment, pillow, programs, serve
from parlour.build import release
from parlour.errors import CommandError
from parlour.project import IS_CHECKOUT

# These run in the virtual environment, and the module named here reads their arguments.
DELEGATED = {"test": "parlour.checks", "bench": "bench", "weights": "training"}
WITHOUT_PILLOW = "do not fetch or build Pillow, which opens TIFF, PSD and the like"


def main() -> int:
    args = sys.argv[1:]
    delegated = bool(args) and args[0] in DELEGATED and args[1:] not in (["-h"], ["--help"])
    options = _parser().parse_args(args[:1] if delegated else args)
    try:
        if options.command in DELEGATED:
            return environment.run_module(DELEGATED[options.command], *args[1:])
        if options.command == "sentences":
            _sentences(options.check)
        elif options.command == "build":
            if not options.without_pillow:
                pillow.wait_for_build()
            files = release.assemble()
            if options.address:
                files = release.published_at(options.address, files)
            release.write(files, options.out)
            print(f"The site is in {options.out}. Any static web server can serve it.")
        else:
            if not options.without_pillow:
                pillow.get_in_background()
            serve.serve(options.port, open_browser=not options.no_browser)
    except CommandError as error:
        programs.say(str(error))
        return 1
    except KeyboardInterrupt:
        return 130 if options.command else 0
    return 0


def _sentences(only_check: list[str] | None) -> None:
    if not IS_CHECKOUT:
        raise CommandError("Sentences are changed in the sources. Run this from a git clone.")
    dependencies.provide_babel()
    from parlour import sentences

    if only_check is None:
        sentences.update()
    sentences.check(only_check or [])


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="parlour",
        description="Games on one static page. With no command, builds and serves the site.",
    )
    parser.add_argument("--port", type=_port, default=serve.DEFAULT_PORT, metavar="N")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.add_argument("--without-pillow", action="store_true", help=WITHOUT_PILLOW)
    commands = parser.add_subparsers(dest="command", title="commands")
    build = commands.add_parser("build", help="write the whole site as static files")
    build.add_argument("--out", type=Path, required=True, metavar="DIR")
    build.add_argument(
        "--address",
        type=_address,
        metavar="URL",
        help="where the site will be, so that a link to it gets a picture in a chat",
    )
    build.add_argument(
        "--without-pillow", action="store_true", default=argparse.SUPPRESS, help=WITHOUT_PILLOW
    )
    commands.add_parser(
        "test",
        help="run the linters, the unit tests and the browser tests",
        usage="parlour test [--quick] [--all-browsers] [pytest's arguments]",
        description="--quick cuts the browser tests to one pass through each game. "
        "--all-browsers also plays each game in Firefox and WebKit.",
    )
    commands.add_parser(
        "bench",
        help="run the quick benchmarks, or one by name",
        usage="parlour bench [--list | NAME [its arguments]]",
    )
    commands.add_parser(
        "weights",
        help="learn the weights of Blokparty's computer from its own games",
        usage="parlour weights duo|large [--games N] [--seed N] [--out FILE]",
    )
    sentences = commands.add_parser(
        "sentences", help="write locale/parlour.pot, and merge it into each translation"
    )
    sentences.add_argument(
        "--check",
        nargs="*",
        metavar="LANGUAGE",
        help="write nothing, and only check these translations, or all",
    )
    return parser


def _address(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s/?#][^\s?#]*", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not like https://example.org/parlour/")
    return text


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to 65535")
    return int(text)
