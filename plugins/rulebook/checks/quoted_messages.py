"""What the system and MkDocs say, which is always in English, in the user's language."""

import re

from rulebook.core.text import base_language
from rulebook.core.wording import SLOT, Speaker

# A message may follow `[Errno 2] `, the time or a setting's name, and precede a file's name.
START, END = r"(?:^|(?<=\] )|(?<=: ))", r"(?=$|: ['\"])"


def translated(message: str, speaker: Speaker) -> str:
    """A phrase `quoted.*` is recognised by its English. Any other message stays as it is."""
    if base_language(speaker.lang) == "en":
        return message
    for name, english in speaker.words.under("quoted", "en").items():
        if found := re.search(START + _pattern(english) + END, message):
            said = speaker.say(f"quoted.{name}", **found.groupdict())
            message = message[: found.start()] + said + message[found.end() :]
    return message


def _pattern(english: str) -> str:
    pattern, done = "", 0
    for slot in SLOT.finditer(english):
        name = f"?P<{slot[1]}>" if slot[1].isidentifier() and f"<{slot[1]}>" not in pattern else ""
        pattern += f"{re.escape(english[done : slot.start()])}({name}.+?)"
        done = slot.end()
    return pattern + re.escape(english[done:])
