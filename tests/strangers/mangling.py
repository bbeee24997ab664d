"""Damaging a sound file or line, in ways that keep most of it readable."""

import os
import re

TRIES = int(os.environ.get("FUZZ", "0"))  # For a long run by hand.
NASTY = (
    *(
        "",
        " ",
        "0",
        "-1",
        "1",
        "2",
        "7",
        "100",
        "999",
        "1000000",
        "99999999999999999999",
        "1e9",
        "nan",
        "inf",
        "0.001",
        "-0",
    ),
    *("²", "٣", "x" * 300, "é" * 40, "月", "שלום", "🔥", "\u202e", "\u200d", "\u0301", "\x1b[2J", "\0", "\t", "\n"),
    *(
        "{name}",
        "{",
        "}",
        "{0}",
        "%s",
        "&",
        "<",
        "&lt;b>",
        '"',
        "'",
        "\\",
        "=1+1",
        "#",
        ",",
        ";",
        "a b",
        "a,b",
        "*",
        "**",
    ),
    *("..", "../x.png", "/", "x.xml", "x.svg", "emoji:", "icon:", "wizard:", "true", "forever", "none", "undo"),
)
_TOKEN = re.compile(r'(?<=")[^"<>=\n]*(?=")|(?<=>)[^<>\n]+(?=<)|[^\s,;=<>"/\[\]]+')


def seeds(usual):
    return range(usual, usual + TRIES) if TRIES else range(usual)


def mangled(text, chance):
    for _ in range(chance.choice((1, 1, 1, 2, 4))):
        text = chance.choice((_token, _token, _token, _number, _number, _borrowed, _borrowed, _lines, _cut))(
            text, chance
        )
    return text


def flipped(content, chance):
    content = bytearray(content)
    for _ in range(chance.randint(1, 3)):
        content[chance.randrange(len(content))] = chance.randrange(256)
    return bytes(content)


def _replaced(text, chance, pattern, new):
    if not (found := list(pattern.finditer(text))):
        return text + new
    start, end = chance.choice(found).span()
    return text[:start] + new + text[end:]


def _token(text, chance):
    return _replaced(text, chance, _TOKEN, chance.choice(NASTY))


def _number(text, chance):
    return _replaced(text, chance, re.compile(r"\d+"), chance.choice(NASTY[2:12]))


def _borrowed(text, chance):
    """A word from elsewhere in it is likelier to get past the first check."""
    return _replaced(text, chance, _TOKEN, chance.choice(_TOKEN.findall(text) or [""]))


def _lines(text, chance):
    lines = text.split("\n")
    line = lines[place := chance.randrange(len(lines))]
    if chance.random() < 0.7:
        del lines[place]
    if chance.random() < 0.6:
        lines.insert(chance.randint(0, len(lines)), line)
    return "\n".join(lines)


def _cut(text, chance):
    start = chance.randint(0, len(text))
    return text[:start] + text[start + chance.choice((1, 5, 50, len(text))) :]
