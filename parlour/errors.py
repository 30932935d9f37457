"""How a command fails."""


class CommandError(Exception):
    """A command cannot go on. The message says why and what to do, so no traceback is shown."""
