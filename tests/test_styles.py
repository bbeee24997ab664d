"""Every class that a style sheet names is one that some page can have."""

import re
from string import digits

import pytest

from tests.helpers import ROOT

SHEETS = sorted((ROOT / "templates").rglob("*.css"))


@pytest.fixture(scope="module")
def quoted_words():
    files = (file for folder in ("templates", "referee", "pnp") for file in (ROOT / folder).rglob("*"))
    sources = " ".join(file.read_text(encoding="utf-8") for file in files if file.suffix in (".html", ".js", ".py"))
    quoted = re.findall(r"""(?=["'`]([^"'`\n]*)["'`])""", sources)
    return set(re.findall(r"[\w-]+", " ".join(quoted)))


@pytest.mark.parametrize("sheet", SHEETS, ids=lambda sheet: sheet.name)
def test_a_style_sheet_names_no_class_that_nothing_has(sheet, quoted_words):
    rules = re.sub(r"(?s)/\*.*?\*/|\{\{.*?\}\}|\{%.*?%\}", "", sheet.read_text(encoding="utf-8"))
    selectors = " ".join(re.findall(r"([^{}]+)\{", rules))
    classes = re.findall(r"\.([a-zA-Z][\w-]*)", selectors)
    own = [name for name in classes if not name.startswith(("ace_", "ace-"))]  # Those are the text editor's.
    assert {name.rstrip(digits) for name in own} <= quoted_words  # A template may number a class.
