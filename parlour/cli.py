"""The command line."""

import argparse
from pathlib import Path

from parlour import programs, serve
from parlour.build import release
from parlour.errors import CommandError


def main() -> int:
    options = _parser().parse_args()
    try:
        if options.command == "build":
            release.write(release.assemble(), options.out)
            print(f"The site is in {options.out}. Any static web server can serve it.")
        else:
            serve.serve(options.port, open_browser=not options.no_browser)
    except CommandError as error:
        programs.say(str(error))
        return 1
    except KeyboardInterrupt:
        return 130 if options.command else 0
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="parlour",
        description="Five games on one static page. With no command, builds and serves the site.",
    )
    parser.add_argument("--port", type=_port, default=serve.DEFAULT_PORT, metavar="N")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    commands = parser.add_subparsers(dest="command", title="commands")
    build = commands.add_parser("build", help="write the whole site as static files")
    build.add_argument("--out", type=Path, required=True, metavar="DIR")
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to 65535")
    return int(text)
