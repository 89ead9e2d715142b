"""Ids and slugs: names that are safe as a file name and in an address."""

import re
import unicodedata
from functools import lru_cache
from hashlib import sha256
from itertools import filterfalse

MAX_ID_LENGTH = 160

_ID = re.compile(r"[A-Za-z0-9]([A-Za-z0-9._-]*[A-Za-z0-9_-])?")
_SPELT = str.maketrans({"τ": "tau", "+": " plus ", "'": "", "’": ""})


def is_id(text: str) -> bool:
    """Whether the text can be a claim's id or a dossier's slug."""
    taken = text.lower() == "index.html"  # its page would be where the list of claims is
    return len(text) <= MAX_ID_LENGTH and bool(_ID.fullmatch(text)) and not taken


@lru_cache(maxsize=1 << 14)
def slug(text: str, limit: int = 80) -> str:
    """An id made from any text. A digest stands in for whatever ASCII or the limit cannot hold."""
    spelt = unicodedata.normalize("NFKD", text).lower().translate(_SPELT)
    letters = "".join(filterfalse(unicodedata.combining, spelt))
    words = "-".join(re.findall(r"[a-z0-9]+", letters))
    if words and len(words) <= limit and "".join(filter(str.isalnum, letters)).isascii():
        return words
    digest = sha256(text.encode(errors="replace")).hexdigest()[:8]
    return f"{words[: limit - 9].rstrip('-')}-{digest}".lstrip("-")
