"""Words for people: translation, lists and numbers, styled text, and spelling."""

from referee.core.text.formatting import (
    all_of,
    capitalised,
    column_letter,
    decimal,
    labelled,
    likelihood,
    number,
    number_ranges,
    one_of,
    percentage,
    signed,
    tallied,
    with_copies,
)
from referee.core.text.numerals import noun_for
from referee.core.text.rich import (
    Rich,
    Span,
    Text,
    bound_to_numbers,
    emphasised,
    icon_word,
    joined,
    plain,
    with_icon_words,
)
from referee.core.text.spelling import as_argument, did_you_mean, expected_words, fold, is_text, nearest
from referee.core.text.translation import (
    N_,
    _,
    current_language,
    in_english,
    ngettext,
    pgettext,
    using_language,
    with_translation,
)
