"""The garden by day and by night."""

_THINGS = {
    ".": "00000000",
    ",": "1a10303c",  # shadow
    "k": "2a1b3d",  # outline
    "w": "ffffff",
    "v": "14b87a",  # a shorter route
    # The hero: hair, skin, cheeks, cape, tunic, gold and boots.
    "H": "f59e3c",
    "h": "cf6a24",
    "s": "ffd9b0",
    "S": "e8b183",
    "c": "ff9d94",
    "r": "ee4045",
    "R": "ac2540",
    "b": "3f8cf2",
    "B": "2a56b0",
    "y": "ffd83d",
    "n": "7a4526",
    # A box, from light to dark, and one that is only scenery.
    "L": "d3aaff",
    "P": "a262f0",
    "p": "8243d6",
    "q": "5a2a9e",
    "1": "c2c0cc",
    "2": "9c99ab",
    "3": "827f93",
    "4": "625f73",
    # A portal, from light to dark.
    "T": "c9fff6",
    "t": "35e0d0",
    "u": "12a3b8",
    "U": "14588a",
}
LIGHT = _THINGS | {
    # The floor: two kinds of flagstone, their joints, and the shade of a wall.
    "f": "f8ebcb",
    "F": "f3e2bc",
    "j": "e6d0a3",
    "J": "d8bf94",
    # A wall: the grass on top from light to dark, then brick and mortar.
    "G": "9be063",
    "g": "6cc24a",
    "e": "55a843",
    "E": "2f6b3c",
    "M": "e39464",
    "m": "c9704a",
    "o": "8a4538",
    "x": "5a2a9e",  # marks on the floor
}
DARK = _THINGS | {
    "k": "150d22",
    ",": "05020f60",
    "f": "454a6b",
    "F": "404464",
    "j": "353856",
    "J": "2b2d48",
    "G": "5cb56e",
    "g": "3a8f5c",
    "e": "2f7852",
    "E": "173f36",
    "M": "a8664f",
    "m": "8a4d43",
    "o": "4a2833",
    "x": "ffd83d",
}
