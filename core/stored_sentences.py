"""For the few sentences that storage holds. They are kept in English, and translated when shown."""

import re

from core import i18n


def translated(sentence: str) -> str:
    """Finds the message by its English, and so the values. Any other text stays as it is."""
    for key in i18n.language.messages:
        forms = key.split(i18n.BETWEEN_FORMS)
        for form in forms:
            if (values := _values_in(sentence, form)) is None:
                continue
            if len(forms) == 1:
                return i18n.gettext(form, **values)
            count = int(re.sub(r"\D", "", values.get("count", "1"))[:9] or 0)
            return i18n.ngettext(forms[0], forms[1], count, **values)
    return sentence


def _values_in(sentence: str, message: str) -> dict[str, str] | None:
    start = message.partition("{")[0]
    if not (start and sentence.startswith(start) and message.endswith(".")):
        return None
    names = re.findall(r"{(\w+)}", message)
    # Each value is one word, so that a message cannot swallow the words of a longer one.
    found = re.fullmatch(r"(\S+|'.')".join(map(re.escape, re.split(r"{\w+}", message))), sentence)
    return dict(zip(names, found.groups(), strict=True)) if found else None
