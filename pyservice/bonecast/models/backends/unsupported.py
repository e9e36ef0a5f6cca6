"""Why Bonecast's own kernels cannot run a graph."""

from typing import TYPE_CHECKING, Self

if TYPE_CHECKING:
    import openvino as ov


class Unsupported(Exception):
    """Its text names the part of the graph that has no kernel. Users see it in `doctor`."""

    @classmethod
    def operation(cls, node: "ov.Node") -> Self:
        return cls(f"the {node.get_type_name()} operation {node.get_friendly_name()!r}")
