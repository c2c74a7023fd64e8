"""Decodes tables and archives' file names, which may be all ASCII but for a few people's names."""

from __future__ import annotations

import re
from itertools import islice

_WORD = re.compile(rb"[\x80-\xff][0-9@-\xff]*")
_SAMPLE_WORDS = 200
_CHINESE_NAME = re.compile(rb"[\x80-\xff]{2}")
# Names such as 谢强 in GBK are also valid UTF-8, for a jumble of rare letters.
_GBK_THAT_PASSES_FOR_UTF8 = re.compile(rb"(?=.*[\xc7-\xd7])([ -~]|[\xc2-\xd7][\xa1-\xbf])*")


def decode_names(data: bytes) -> tuple[str, str] | None:
    """The text and its encoding. Only the words that are not ASCII are judged."""
    if data.isascii() and b"\0" not in data:
        return data.decode(), "utf_8"
    from charset_normalizer import from_bytes

    found = islice(_WORD.finditer(data), _SAMPLE_WORDS)
    sample = b" ".join(data[max(word.start() - 1, 0) : word.end()] for word in found)
    encodings = ["utf_8", "cp1252", *(["gb18030"] if _CHINESE_NAME.search(sample) else [])]
    if b"\0" in data[:4096]:
        sample, encodings = data[:4096], ["utf_16", "utf_16_le"]
    elif _GBK_THAT_PASSES_FOR_UTF8.fullmatch(sample):
        encodings = ["gb18030"]
    matches = from_bytes(sample, steps=1, threshold=9.0, cp_isolation=encodings)
    for match in sorted(matches, key=lambda match: match.encoding != "utf_8"):
        try:
            return data.decode(match.encoding), match.encoding
        except UnicodeError:
            continue
    return None
