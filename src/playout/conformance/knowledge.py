"""Claims about what a game tells a search beyond its rules."""

import math
from collections.abc import Iterable

from playout.conformance.claim import Claim
from playout.conformance.probe import Probe
from playout.core.contract import MAX_FEATURES, MAX_MOVE_INPUTS, MAX_PREDICATES, Input
from playout.core.record import Record, f32, i32, span_of


class Policies(Claim):
    words = "random and policy moves are legal"

    def at(self, record: Record) -> None:
        legal = self.probe.legal(record)
        for kernel in filter(self.game.provides, ("random_move", "policy_move")):
            move = self.probe.ask(kernel, record, self.fresh())
            if move not in legal:
                name = f"the key {move}" if not self.probe.is_plain else "a move"
                self.require(False, kernel, f"gives {name} that `legal_moves` does not list.")


class Hints(Claim):
    words = "the heuristic, priors, features and predicates are in range"

    def at(self, record: Record) -> None:
        probe, provides, legal = self.probe, self.game.provides, self.probe.legal(record)
        for kernel in filter(provides, ("heuristic", "static_heuristic")):
            look = probe.look(record)
            probe.values(kernel, record)
            self.require(probe.look(record) == look, kernel, "changes the position.")
        for player in range(self.game.players) if provides("tally") else ():
            place, places = probe.ask("tally", record, player), len(self.game.tallies)
            self.require(-1 <= place < places, "tally", f"gives {place}, with {places} `tallies`.")
        if provides("priors"):
            with probe.room("priors", f32, len(legal), "`count`") as weights:
                probe.ask("priors", record, span_of(i32, legal), len(legal), weights, self.fresh())
            usable = min(weights) >= 0 and 0 < sum(weights) < math.inf
            self.require(usable, "priors", "gives weights that are negative, infinite or all 0.")
        if provides("predicates"):
            fits = 0 <= probe.ask("predicates", record) < 1 << MAX_PREDICATES
            self.require(fits, "predicates", f"uses more than {MAX_PREDICATES} bits.")
        move = self.some_moves(record)[0]
        if provides("move_features"):
            with probe.room("move_features", i32, MAX_FEATURES, str(MAX_FEATURES)) as features:
                count = probe.ask("move_features", record, move, features)
            problem = f"gives {count} features, not from 1 to {MAX_FEATURES}."
            self.require(1 <= count <= MAX_FEATURES, "move_features", problem)


class Network(Claim):
    words = "network inputs and policy indices fit their shapes"

    @property
    def applies(self) -> bool:
        return any(map(self.game.provides, ("encode", "encode_sparse", "policy_index")))

    def at(self, record: Record) -> None:
        for symmetry in range(self.game.symmetries):
            self._check_position(record, symmetry)
            for move in self.probe.legal(record):
                self._check_move(record, move, symmetry)

    def _check_position(self, record: Record, symmetry: int) -> None:
        game, viewer = self.game, self.probe.call("to_move", record)
        forms = network_inputs(self.probe, record, viewer, symmetry)
        for kernel, inputs in forms.items():
            size = game.input_cells + game.extra_inputs + game.words * game.word_roles
            self._require_within(kernel, inputs, size)
        if len(forms) > 1:
            cells = {i: x for i, x in forms["encode_sparse"].items() if i < game.input_cells}
            self.require(cells == forms["encode"], "encode_sparse", "disagrees with `encode`.")

    def _check_move(self, record: Record, move: int, symmetry: int) -> None:
        probe, game, index = self.probe, self.game, None
        if game.provides("policy_index"):
            index = probe.call("policy_index", record, move, symmetry)
            problem = f"gives {index}, with a `policy_size` of {game.policy_size}."
            self.require(0 <= index < game.policy_size, "policy_index", problem)
        if game.provides("encode_move"):
            with probe.room("encode_move", Input, MAX_MOVE_INPUTS, str(MAX_MOVE_INPUTS)) as inputs:
                count = probe.call("encode_move", record, move, symmetry, inputs)
            size = game.policy_size + game.extra_move_inputs + game.words * game.word_roles
            self._require_within("encode_move", _summed(inputs[:count]), size)
            is_led = count > 0 and index in (None, inputs[0].index)
            self.require(is_led, "encode_move", "gives no input, or not `policy_index` first.")

    def _require_within(self, kernel: str, inputs: dict[int, float], size: int) -> None:
        self.require(all(map(math.isfinite, inputs.values())), kernel, "gives a NaN or infinity.")
        fits = all(0 <= index < size for index in inputs)
        self.require(fits, kernel, f"gives an index that is not from 0 to {size - 1}.")


def network_inputs(
    probe: Probe, record: Record, viewer: int, symmetry: int
) -> dict[str, dict[int, float]]:
    """From each kernel of the game's own that gives them: the inputs that are not zero."""
    game, forms = probe.game, {}
    if game.provides("encode"):
        with probe.room("encode", f32, game.input_cells, "`input_shape`") as dense:
            probe.ask("encode", record, viewer, symmetry, dense)
        forms["encode"] = {index: value for index, value in enumerate(dense) if value}
    if game.provides("encode_sparse"):
        most = game.max_inputs or game.input_cells + game.extra_inputs
        with probe.room("encode_sparse", Input, most, "`max_inputs`") as inputs:
            count = probe.ask("encode_sparse", record, viewer, symmetry, inputs)
        forms["encode_sparse"] = _summed(inputs[:count])
    return forms


def _summed(inputs: Iterable[Input]) -> dict[int, float]:
    totals: dict[int, float] = {}
    for each in inputs:
        totals[each.index] = totals.get(each.index, 0) + each.value
    return {index: value for index, value in totals.items() if value}
