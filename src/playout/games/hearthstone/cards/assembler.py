"""Lowers terms of the card language to the engine's table of nodes."""

from collections.abc import Callable, Sequence

from playout.games.hearthstone.cards.language.terms import (
    Block,
    Enchantment,
    Hook,
    Named,
    Operand,
    Series,
    Term,
)
from playout.games.hearthstone.rules.sequences import SEQUENCES
from playout.games.hearthstone.rules.tables import REBIRTH_CODE, Expr, Node, Op


class Assembler:
    """`row_of` gives the row in the card table of a card or an enchantment that a term names."""

    def __init__(self, row_of: Callable[[Named | Enchantment], int]) -> None:
        self._row_of = row_of
        self._known: dict[tuple[tuple[int, ...], ...], int] = {}
        self._nodes: list[tuple[int, ...]] = [(Expr.CONSTANT,)]
        self._nodes += [(op,) for sequence in (REBIRTH_CODE, *SEQUENCES) for op in sequence]

    def nodes(self) -> list[Node]:
        return [Node(**dict(zip(("op", *"abcd"), node, strict=False))) for node in self._nodes]

    def lower(self, operand: Operand | None) -> int:
        """The number that stands for an operand. Nothing, like empty code, is 0."""
        match operand:
            case None | Block(()):
                return 0
            case int():
                return int(operand)
            case Named() | Enchantment():
                return self._row_of(operand)
            case Term():
                return self._placed([self._node(operand)])
            case Series(terms):
                return self._placed([self._node(term) for term in terms])
            case Block(effects):
                start = self._placed([*map(self._node, effects), (Op.END,)])
                self._nodes[start + len(effects)] = (Op.END, start)
                return start

    def lower_hooks(self, hooks: Sequence[Hook]) -> int:
        nodes = [(h.event, *map(self.lower, (h.subject, h.target, h.code))) for h in hooks]
        return self._placed(nodes)

    def _node(self, term: Term) -> tuple[int, ...]:
        return (term.op, *map(self.lower, term.operands))

    def _placed(self, nodes: Sequence[tuple[int, ...]]) -> int:
        """Where these consecutive nodes are. Equal runs are stored once."""
        run = tuple(nodes)
        if run not in self._known:
            self._known[run] = len(self._nodes)
            self._nodes += run
        return self._known[run]
