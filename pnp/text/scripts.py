"""Text that is not words between spaces from left to right: its fonts, its directions, and where it may break."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from bidi import algorithm as bidi
from uniseg.linebreak import line_break_boundaries

from pnp.draw.icons import icon_names
from pnp.text.fallback import fonts_for
from pnp.text.fonts import AnyFont, Family, font, font_with
from pnp.text.fragments import ICON_WIDTH, SIGN_ICONS, Fragment, Paragraph, UnbrokenWord, check_icon, word
from referee.core.errors import UserError
from referee.core.text import Rich, Span, _, one_of

_OBJECT = "\ufffc"  # Stands for an icon.
_DROPPED = re.compile("[\u00ad\u200b\u202a-\u202e\u2060\u2066-\u2069\ufe00-\ufe0f\ufeff\ufffc]")
_JOINERS, _DIRECTIONS = "\u200c\u200d", "\u200e\u200f\u061c"
_BLANKS = f" \n{_OBJECT}{_JOINERS}{_DIRECTIONS}"
_MOST_NAMED = 12
_IN_THE_EXTRA = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "IDEOGRAPHIC", "FULLWIDTH", "HALFWIDTH", "ARABIC", "HEBREW")


class Letter(NamedTuple):
    """One character or icon, with its font and its bidirectional level once those are known."""

    character: str
    span: Span
    font: AnyFont | None = None
    level: int = 0


def measure_any_script(rich: Rich, family: Family) -> tuple[Paragraph, ...]:
    """Measure text as `measure` does, with fallback fonts and Unicode's rules for direction and line breaks."""
    letters = _with_fonts(list(_letters(rich)), family)
    ends = [-1, *(place for place, letter in enumerate(letters) if letter.character == "\n"), len(letters)]
    return tuple(_paragraph(letters[start + 1 : end], family) for start, end in pairwise(ends))


def _letters(rich: Rich) -> Iterator[Letter]:
    for span in rich:
        if span.icon:
            check_icon(span.icon)
            yield Letter(_OBJECT, span)
        for character in _DROPPED.sub("", span.text):
            if character in SIGN_ICONS:
                yield Letter(_OBJECT, span._replace(icon=SIGN_ICONS[character]))
            else:
                is_odd_space = character.isspace() and character not in " \n"
                yield Letter("\u00a0" if is_odd_space else character, span._replace(icon=""))


def _with_fonts(letters: Sequence[Letter], family: Family) -> list[Letter]:
    """Give each letter its font. Raises UserError, with advice, for characters that no font has."""
    own = [font_with(each.character, family, each.span.bold, each.span.italic) for each in letters]
    lacking = "".join(_without_font(letters, own))
    others = {bold: fonts_for(lacking, bold) for bold in {each.span.bold or family == "title" for each in letters}}
    found: list[Letter] = []
    for letter, used in zip(letters, own, strict=True):
        character = letter.character
        last = found[-1].font if found else None
        # A mark or a joiner must be shaped with the letter before it.
        clings = last and (character in _JOINERS or (unicodedata.combining(character) and last.has(character)))
        if clings:
            used = last
        elif used is None:
            used = others[letter.span.bold or family == "title"].get(character)
        found.append(letter._replace(font=used))
    missing = dict.fromkeys(_without_font(found, [each.font for each in found]))
    if missing:
        by_advice: dict[str, list[str]] = {}
        for character in list(missing)[:_MOST_NAMED]:
            by_advice.setdefault(_advice(character), []).append(f'"{character}" (U+{ord(character):04X})')
        message = _("no font here has {characters}. {cure}")
        raise UserError(*(message.format(characters=one_of(named), cure=cure) for cure, named in by_advice.items()))
    return found


def _advice(character: str) -> str:
    """How to get a character that no font has."""
    name = unicodedata.name(character, "")
    script = name.partition(" ")[0]
    if script.partition("-")[0] in _IN_THE_EXTRA or "\u3000" <= character <= "\u30ff":
        return _(
            'For Chinese, Japanese, Korean, Arabic or Hebrew, run `pip install ".[scripts]"` in the clone, '
            "or install a font."
        )
    if not name:
        return _("It belongs to an icon font or is very new. Write an icon in its place, such as {icon}.").format(
            icon="{icon:coin.png}"
        )
    if unicodedata.category(character)[0] in "LN" and script not in ("MATHEMATICAL", "MODIFIER", "LATIN", "CIRCLED"):
        return _("Install a font for {script}, such as Noto Sans {script}.").format(script=script.title())
    like = max(icon_names(), key=lambda icon: _likeness(icon, name))
    message = _("Install a font of symbols, such as Noto Sans Symbols, or write an icon in its place, such as {icon}.")
    return message.format(icon=f"{{icon:{like if _likeness(like, name) > 0 else 'star'}}}")


def _likeness(icon: str, character_name: str) -> float:
    """The words that an icon's name shares with a character's, less a little for each that it does not."""
    own, wanted = set(icon.split("-")), set(character_name.lower().split())
    return len(own & wanted) - 0.4 * len(own - wanted)


def _without_font(letters: Sequence[Letter], fonts: Sequence[AnyFont | None]) -> Iterator[str]:
    """The characters that need a font and have none."""
    for letter, used in zip(letters, fonts, strict=True):
        if used is None and letter.character not in _BLANKS:
            yield letter.character


def _paragraph(letters: Sequence[Letter], family: Family) -> Paragraph:
    text = "".join(letter.character for letter in letters)
    base, levels = _levels(text)
    letters = [letter._replace(level=level) for letter, level in zip(letters, levels, strict=True)]
    words: list[UnbrokenWord] = []
    space = None
    boundaries = (0, *line_break_boundaries(text)) if text else ()
    for start, end in pairwise(boundaries):
        last = start + len(text[start:end].rstrip(" "))
        if pieces := list(_pieces(letters[start:last], family)):
            words.append(word(*pieces, space=space))
        space = levels[last] if last < end else None
    return Paragraph(tuple(words), backward=bool(base))


def _pieces(letters: Sequence[Letter], family: Family) -> Iterator[Fragment]:
    shown = (letter for letter in letters if letter.character not in _DIRECTIONS)
    for (span, used, level), run in groupby(shown, lambda letter: (letter.span, letter.font, letter.level)):
        text = "".join(letter.character for letter in run)
        used = used or font(family)
        if span.icon:
            yield from [Fragment("", used, ICON_WIDTH, span.bold, span.icon, level)] * len(text)
            continue
        if not used.is_shaped:
            text = re.sub(f"[{_JOINERS}]", "", text)
        if text:
            yield Fragment(text, used, used.width(text, bool(level % 2)), span.bold, "", level)


def _levels(text: str) -> tuple[int, list[int]]:
    """The bidirectional level of a paragraph, and that of each of its characters."""
    # The algorithm drops what has no direction at all, and knows nothing of what is not assigned.
    text = "".join(each if unicodedata.bidirectional(each) not in ("BN", "B", "") else "\u0300" for each in text)
    storage, base = bidi.get_empty_storage(), bidi.get_base_level(text)
    storage |= {"base_level": base, "base_dir": "LR"[base]}
    bidi.get_embedding_levels(text, storage)
    for step in (
        bidi.explicit_embed_and_overrides,
        bidi.resolve_weak_types,
        bidi.resolve_neutral_types,
        bidi.resolve_implicit_levels,
    ):
        step(storage, False)
    return base, [character["level"] for character in storage["chars"]]
