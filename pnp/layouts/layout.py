"""Reading a layout: a shipped one from templates/, or a user's from their deck's folder."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from itertools import islice
from pathlib import Path

from pnp.layouts.grammar import FIELD, GRAMMAR, INKS, TEST, TESTS
from pnp.text.fonts import FAMILIES, Family, own_family
from referee.cdl.loader import read_checked
from referee.core import limits
from referee.core.decks import Element, values
from referee.core.errors import Named, Place, Problem, Report, UserError, located
from referee.core.printing import Face, field_name
from referee.core.text import _, expected_words
from referee.files import TEMPLATES, note_read
from referee.folders import find_file

_DECLARATIONS = ("color", "into", "font")
_IN_BRACES = re.compile(r"\{([^{}]*[^\W\d_][^{}]*)(\}?)")  # With a letter, so that {+1} and {} are only text.
_HEADING = re.compile(r" ?\w[\w-]*( +[^\W\d][\w-]*| +\d+)+ *| [\w-]+ *|[\w-]+ +")
_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)")
_OWN_LAYOUTS: dict[tuple[Path, Path], "Layout"] = {}


@dataclass(frozen=True, eq=False)
class Layout:
    """The design of a face: its size, palette, fonts and elements, with all that it extends merged in."""

    width: float = 63  # The size that it was designed at.
    height: float = 88
    fill: str | None = None
    colors: Mapping[str, Element] = field(default_factory=dict)
    elements: tuple[Element, ...] = ()
    fonts: Mapping[str, Family] = field(default_factory=dict)
    # The user's own files that it was made of, and when each was saved.
    files: Mapping[Path, int] = field(default_factory=dict)
    warnings: tuple[Problem, ...] = ()

    @cached_property
    def fields(self) -> dict[str, Element]:
        """Each field that the layout reads, with the first element that does."""
        every = [*self.colors.values(), *(each for top in self.elements for each in walk(top))]
        return {name: element for element in reversed(every) for name in fields_in(element)}

    @cached_property
    def compared(self) -> set[str]:
        """The fields that the layout compares with a value, as if="type=Spell" does."""
        tests = (each.values.get(name) for top in self.elements for each in walk(top) for name in TESTS)
        return {found[1] for found in map(TEST.fullmatch, filter(None, tests)) if found and found[2]}

    @cached_property
    def fields_under(self) -> dict[int, list[str]]:
        """The fields that each element or any inside it reads, by its identity. A colour's count for all."""
        palette = {"low-ink"}.union(*map(fields_in, self.colors.values()))
        under: dict[int, set[str]] = {}
        for element in reversed([each for top in self.elements for each in walk(top)]):  # Children come first.
            under[id(element)] = palette.union(fields_in(element), *(under[id(child)] for child in element.children))
        return {key: sorted(names) for key, names in under.items()}


def layout_of(face: Face) -> Layout:
    """Find a face's layout. A user's own is read again whenever one of its files has been saved."""
    if face.own is None:
        return load_layout(face.layout)
    folder = folder_of(face.own)
    with located(face.own.place):
        path = find_file(face.own.name, folder)
    known = _OWN_LAYOUTS.get((path, folder))
    if known is None or any(saved_at(file) != when for file, when in known.files.items()):
        known = _OWN_LAYOUTS[path, folder] = _with_fonts(_read(path, folder, ()))
    for file in known.files:
        note_read(file)
    return known


@cache
def load_layout(name: str) -> Layout:
    """Read a shipped layout, by its path in templates/ without the ending."""
    return _read(TEMPLATES / f"{name}.xml", None, ())


def folder_of(named: Named) -> Path:
    """The folder of the file in which something is named."""
    return Path(named.place.file).parent if named.place else Path()


def saved_at(path: Path) -> int:
    """When a file was last saved, in nanoseconds, or 0 if it is missing."""
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0


def walk(element: Element) -> Iterator[Element]:
    yield element
    for child in element.children:
        yield from walk(child)


def fields_in(element: Element) -> set[str]:
    """The fields that an element reads itself, without its children."""
    texts = [
        *(value for value in element.values.values() if isinstance(value, str)),
        *(s.text + s.icon for s in element.content),
    ]
    bare = [re.split("[!<>=]", element.values.get(name) or "")[0].strip() for name in (*TESTS, "each", "of")]
    return {*filter(None, bare), *(name for text in texts for name in FIELD.findall(text))}


def _read(path: Path, root_folder: Path | None, within: tuple[Path, ...]) -> Layout:
    """Read a layout and those that it extends.

    `root_folder` is the folder that a user's layout may read from. `within` are the layouts that extend this one.
    """
    report = Report()
    root = read_checked(path, GRAMMAR, report)
    limits.CHAIN.check(len(within), root.place)
    base = _base(root, path, root_folder, (*within, path))
    slots = [each["slot"] for top in base.elements for each in walk(top) if each.values.get("slot")]
    for into in root.all("into"):
        if into["slot"] not in slots:
            message = _('there is no slot "{slot}".').format(slot=into["slot"])
            report.error(into.place, message + expected_words(into["slot"], slots))
    fonts, files = dict(base.fonts), dict(base.files)
    if root_folder:
        files[path] = saved_at(path)
    for font in root.all("font"):
        with report.catching(font.place):
            paths = [
                name and find_file(name, path.parent, root_folder)
                for name in map(font.values.get, ("file", "bold", "italic", "bold-italic"))
            ]
            files |= {each: saved_at(each) for each in paths if each}
            for each in filter(None, paths):
                limits.BINARY_FILE.check(each.stat().st_size, Place(str(each)))
            fonts[font["name"]] = own_family(paths)
    own = [child for child in root.children if child.tag not in _DECLARATIONS]
    layout = Layout(
        root["width"] or base.width,
        root["height"] or base.height,
        root["fill"] or base.fill,
        {**base.colors, **{color["name"]: color for color in root.all("color")}},
        (*(_filled(element, root.all("into")) for element in base.elements), *own),
        fonts,
        files,
        (*base.warnings, *(problem for problem in report.found if problem.warning)),
    )
    if root_folder:
        _check_size(layout, root.place)
        _check(root, layout, report)
    report.stop_if_failed()
    return layout


def _base(root: Element, path: Path, root_folder: Path | None, within: tuple[Path, ...]) -> Layout:
    name = root["extends"]
    if not name:
        return Layout()
    with located(root.place_of("extends")):
        if root_folder and name.lower().endswith(".xml"):
            base = find_file(name, path.parent, root_folder)
            if base in within:
                raise UserError(_('"{name}" extends this layout, which cannot then extend it.').format(name=name))
            return _read(base, root_folder, within)
        if root_folder and name not in _card_layouts():
            message = _('there is no shipped layout "{name}". The name of one of your own ends in .xml.')
            raise UserError(message.format(name=name) + expected_words(name, _card_layouts()))
    return load_layout(name)


@cache
def _card_layouts() -> list[str]:
    folders = {path.parent for path in TEMPLATES.glob("*/card.xml")}
    files = sorted(path for folder in (TEMPLATES, *folders) for path in folder.glob("*.xml") if path.stem != "starter")
    return [path.relative_to(TEMPLATES).with_suffix("").as_posix() for path in files]


def _check_size(layout: Layout, place: Place) -> None:
    """Refuse a layout that is too deep or too large.

    What is put into a slot may have slots of its own, and so multiply.
    """
    level = list(layout.elements)
    depth = count = 0
    while level:
        depth += 1
        count += len(level)
        limits.DEPTH.check(depth, place)
        limits.BOXES.check(count, place)
        level = list(islice((child for each in level for child in each.children), limits.BOXES.most + 1))


def _check(root: Element, layout: Layout, report: Report) -> None:
    fonts = [*FAMILIES, *layout.fonts]
    for element in walk(root):
        family = element.values.get("font")
        if family and family not in fonts:
            message = _('there is no font "{name}". Declare it with <font name="..." file="..."/>.').format(name=family)
            report.error(element.place_of("font"), message + expected_words(family, fonts))
        for message in _misunderstandings(element):
            report.error(element.place, message)
        for name in (name for name in INKS if element.values.get(name)):
            with report.catching(element.place_of(name)):
                _check_ink(element[name], layout, ())


def _misunderstandings(element: Element) -> Iterator[str]:
    """What an element asks for that layouts cannot do, and that would print as typed or not at all."""
    attributes = [value for value in element.values.values() if isinstance(value, str)]
    for text in ("".join(span.text for span in element.content), *(span.icon for span in element.content), *attributes):
        for inside, closing in _IN_BRACES.findall(FIELD.sub("", text)):
            if inside.startswith("icon:"):
                yield _('in a layout, write an icon as <icon name="heart"/>, and not in braces.')
            elif _HEADING.fullmatch(inside):
                yield _("a field's name has no spaces. Write {field}.").format(field=f"{{{field_name(inside)}}}")
            else:
                message = _("{typed} is not a field: braces hold one field's name. Work it out in a column of its own.")
                yield message.format(typed="{" + inside[:60] + closing)
    for test in filter(None, map(element.values.get, TESTS)):
        found = TEST.fullmatch(test)
        is_order = found and found[2] in ("<", ">", "<=", ">=")
        if found and (FIELD.search(test) or (is_order and not _NUMBER.fullmatch(found[3].strip("'\" ")))):
            message = _('"{test}" cannot be tested: compare a field with a number, or with a word by = or !=.')
            yield message.format(test=test)
    if element.values.get("each") and element.values.get("repeat"):
        yield _("an element takes each or repeat, and not both. Put one box inside another.")


def _check_ink(ink: str | None, layout: Layout, within: tuple[str, ...]) -> None:
    name = (ink or "none").partition(" ")[0]
    if name in within:
        raise UserError(_('the colour "{name}" is made of itself. Give it a value such as #c8372d.').format(name=name))
    limits.CHAIN.check(len(within))
    if entry := layout.colors.get(name):
        for each in {entry["full"], entry["low"]}:
            _check_ink(each, layout, (*within, name))
    elif name != "none" and not FIELD.fullmatch(name):
        try:
            values.ColorValue().read(name)
        except ValueError:
            message = _('there is no colour "{name}".').format(name=name)
            raise UserError(Problem(message + expected_words(name, [*layout.colors, *values.NAMED_COLORS]))) from None


def _filled(element: Element, intos: list[Element]) -> Element:
    """Copy an element, with what each <into> adds to its slots."""
    added = [child for into in intos if into["slot"] == element.values.get("slot") for child in into.children]
    return element.with_children([*(_filled(child, intos) for child in element.children), *added])


def _with_fonts(layout: Layout) -> Layout:
    """Replace the names of declared fonts with the fonts.

    This comes last, so that a font called body or title also reaches what the layout extends.
    """

    def changed(element: Element) -> Element:
        family = layout.fonts.get(element.values.get("font", ""))
        element = replace(element, values={**element.values, "font": family}) if family else element
        return element.with_children(list(map(changed, element.children)))

    return replace(layout, elements=tuple(map(changed, layout.elements))) if layout.fonts else layout
