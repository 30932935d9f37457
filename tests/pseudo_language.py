"""A language for tests: English with every vowel accented, and 40% longer.

A word with a plain vowel has not been through gettext. The extra letters go inside the words, which
is harder on a layout than padding at the end, and all of them are in our own fonts.
"""

import math
import re
from functools import cache

from babel.messages.catalog import Catalog

from parlour import translations

ACCENTED = str.maketrans("aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ")
VOWEL_OR_PLACEHOLDER = re.compile(r"{\w+}|([aeiouyAEIOUY])")


def pseudo(text):
    """
    >>> pseudo("Undo"), pseudo("Move {number}")
    ('Úúndóó', 'Móóvéé {number}')
    """
    vowels = len([*filter(None, VOWEL_OR_PLACEHOLDER.findall(text))])
    extra = math.ceil(0.4 * len(re.sub(r"{\w+}", "", text)))
    copies = iter([extra // vowels + (at < extra % vowels) for at in range(vowels)])

    def stretched(found):
        return (
            (found[1] + found[1].lower() * next(copies)).translate(ACCENTED)
            if found[1]
            else found[0]
        )

    return VOWEL_OR_PLACEHOLDER.sub(stretched, text)


@cache
def compiled():
    template, catalogue = translations.read(translations.TEMPLATE), Catalog("de")
    for message in template:
        if message.id:
            text = tuple(map(pseudo, message.id)) if message.pluralizable else pseudo(message.id)
            catalogue.add(message.id, text, context=message.context)
    return translations.compiled(catalogue, template)
