"""A deck as its author wrote it, before it is checked. XML and spreadsheets are both read into this."""

from dataclasses import dataclass, field

from referee.core.errors import Place


@dataclass(slots=True)
class Node:
    """An element as it was written. Any reader that makes these gets all the checks of CDL."""

    tag: str
    place: Place
    attributes: dict[str, tuple[str, Place]] = field(default_factory=dict)
    content: list["str | Node"] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)  # The comments just before it, which a conversion keeps.

    @property
    def children(self) -> list["Node"]:
        return [item for item in self.content if isinstance(item, Node)]

    def get(self, attribute: str) -> str | None:
        return self.attributes[attribute][0].strip() if attribute in self.attributes else None

    def copy(self, depth: int = 1) -> "Node":
        """A copy that can be changed, as can the nodes in it down to `depth`, without changing this one."""
        content = [item.copy(depth - 1) if depth and isinstance(item, Node) else item for item in self.content]
        return Node(self.tag, self.place, dict(self.attributes), content, list(self.comments))
