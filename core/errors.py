"""The ways input can be wrong. Every message is a sentence fit to show a player."""


class InputError(ValueError):
    """Something that a player or a script handed us cannot be used."""


class MalformedError(InputError):
    """Text or bytes that cannot be read as what they claim to be."""


class IllegalMoveError(InputError):
    """A well-formed move that the rules forbid in this position."""
