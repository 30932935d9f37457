import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Parlour needs Python 3.11 or later. This is " + sys.version.split()[0] + ".")

from parlour.cli import main

if __name__ == "__main__":
    sys.exit(main())
