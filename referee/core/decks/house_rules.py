"""House rules, each declared once as a field of a dataclass.

From that come its attribute of `<rules>`, `--rule`, its place in the schema, in spreadsheets and on the start page.
"""

from dataclasses import field, fields
from typing import Any, TypeVar

from referee.core.decks.grammar import Attribute, Element, Tag
from referee.core.decks.values import ValueKind

RulesT = TypeVar("RulesT")


def house_rule(kind: ValueKind, usual: object, about: str) -> Any:
    """Declare a dataclass field as a house rule. `round_limit` is written round-limit. Mark `about` with `N_`."""
    return field(default=usual, metadata={"kind": kind, "about": about})


def rules_tag(house_rules: Any, about: str) -> Tag:
    """The grammar of `<rules>`, for a dataclass of house rules."""
    attributes = [
        Attribute(each.name.replace("_", "-"), each.metadata["kind"], each.metadata["about"], each.default)
        for each in fields(house_rules)
        if each.init
    ]
    return Tag("rules", about, attributes, once=True)


def read_house_rules(house_rules: type[RulesT], root: Element) -> RulesT:
    """A deck's house rules. Those that it leaves out have their usual values."""
    written = root.first("rules")
    values = written.values if written else {}
    return house_rules(**{name.replace("-", "_"): value for name, value in values.items()})
