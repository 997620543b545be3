import re
import sys
TEXT = sys.stdin.buffer.read().decode(errors="replace")
TEXT = TEXT.replace("\u2212", "-")  # A typeset minus.
# The last two separators are a byte-order mark and Ctrl-Z.
TOKENS = iter(re.findall(r'[^\s,;()\[\]{}"\ufeff\x1a]+', TEXT))


def token() -> str:
    """The next token. The input's end ends the program."""
    found = next(TOKENS, "")
    if not found or found.upper() == "END":
        sys.exit()
    return found
