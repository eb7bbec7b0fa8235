"""The travelling salesman: one player, whose return is the tour's length, negated."""

import functools
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, Literal, cast

from playout.core import svg
from playout.core.errors import BadInput, IllegalMove
from playout.core.files import names_a_file, text_or_file
from playout.core.game import Game, Gesture
from playout.core.random import Rng
from playout.core.state import Move, State
from playout.games.tsp import features, notation, picture, playouts, rules, tsplib
from playout.games.tsp.chart import Chart
from playout.games.tsp.charting import chart_of
from playout.games.tsp.improvement import TourImprover, schedule
from playout.games.tsp.instance import Instance, sample
from playout.games.tsp.notation import Edge
from playout.games.tsp.rules import Route


class TravellingSalesman(Game[Route]):
    """The shortest round trip through the cities of a TSPLIB or CSV file, or of a sample.

    A state may belong to another instance than the game that read it, so each method that is given
    one turns to the state's own game.
    """

    name, title = "tsp", "Travelling salesman"
    modules = (rules, playouts, features)
    record = Route
    players = 1
    scored, measure = True, "length"
    input_shape, symmetries = features.INPUT_SHAPE, features.SYMMETRIES
    policy_size = features.POLICY_SIZE
    reads_every_move = True
    best = "planner:selection=puct,policy=heuristic,exploration=0.5"

    def __init__(
        self,
        instance: str | Path | Instance | None = None,
        formulation: Literal["city", "edge"] = "city",
        cities: int | None = None,
        layout: int | None = None,
    ) -> None:
        """Without an instance, `layout` is the seed of a sample with that many `cities`."""
        self._is_sample = instance is None
        if instance is None:
            instance = sample(50 if cities is None else cities, layout or 0)
        elif (cities, layout) != (None, None):
            raise BadInput("`cities` and `layout` make a sample; leave them out beside `instance`")
        self.instance = instance if isinstance(instance, Instance) else _instance_in(str(instance))
        self.formulation, self._by_edge = formulation, formulation == "edge"
        self.max_moves = self.playout_limit = len(self.instance)
        self.bounds = (-len(self.instance) * self.instance.longest / self.instance.scale, 0.0)

    @functools.cached_property
    def tables(self) -> Chart:  # type: ignore[override]
        return chart_of(self.instance, self._by_edge)

    @property
    def state_size(self) -> int:
        return rules.size_for(len(self.instance))

    def score(self, value: float) -> float:
        return 0 - value  # not -0.0

    def read(self, text: str, rng: Rng) -> State[Route]:
        count = len(self.instance)
        if notation.is_instance(text):
            instance = notation.read_instance(text, "points")
            return TravellingSalesman(instance, self.formulation).opening(rng)
        if not tsplib.is_tsplib(text):
            return self._joined(self.opening(rng), notation.edges_of(text, count, self._by_edge))
        document = tsplib.Document(text)
        if self._is_sample and document.name != f"{self.instance.name}.tour":
            raise BadInput(
                "a tour needs its cities; name them, as in tsp:instance=FILE.tsp or tsp:layout=3"
            )
        tour = tsplib.read_tour(document, count)
        return self._joined(self.opening(rng), notation.along(tour, count))

    def format(self, state: State[Route]) -> str:
        return notation.write(state.record, _game_of(state).instance, _game_of(state)._by_edge)

    def name_moves(self, record: Route, moves: Sequence[Move]) -> list[str]:
        return [notation.name_move(record, city, self._by_edge) for (city,) in moves]

    def read_move(self, state: State[Route], text: str) -> Move | None:
        """An edge either way round, its far city alone, or that city's name."""
        instance, focus, text = _game_of(state).instance, state.record.focus, text.strip()
        names = () if re.fullmatch(r"\d+(-\d+)?", text) else instance.names
        cities = [c for c, name in enumerate(names) if name.casefold() == text.casefold()]
        if len(cities) != 1:
            cities = notation.cities_of("".join(text.split()), len(instance))
        if len(cities) == 2 and focus not in cities:
            raise IllegalMove(f"the next edge is one of city {focus + 1}")
        city = cities[-1] if cities[0] == focus else cities[0]
        notation.require_open(state.record, Edge(focus, city))
        return (city,)

    def picture(self, state: State[Route], viewer: int) -> str:
        return picture.text(state.record, _game_of(state).instance)

    def drawing(self, state: State[Route], viewer: int) -> svg.Element:
        return picture.drawing(state.record, _game_of(state).instance)

    def gestures(self, state: State[Route]) -> Iterable[Gesture]:
        return ((name, (str(city + 1),)) for name, (city,) in state.moves.items())

    # The rest makes it a `Puzzle`, for `agents.planner`.

    def prepare(self) -> None:
        schedule.program()

    def improver(self, state: State[Route], ending: State[Route], rng: Rng) -> TourImprover:
        game = _game_of(state)
        return TourImprover(game.instance, game.tables, state, ending.record, rng)

    def conclusion(self, state: State[Route], line: Sequence[str]) -> State[Route]:
        game = _game_of(state)
        route, rng = game.copy_of(state.record), Rng()
        for move in line:
            city = notation.cities_of(move, len(game.instance))[-1]
            game.kernels.apply(route, city, rng, game.tables)
        game.kernels.policy_playout(route, route.left, rng, game.tables)
        return State(game, route, state.future())

    def summary(self, ending: State[Route]) -> dict[str, Any]:
        instance, tour = _game_of(ending).instance, rules.tour_of(ending.record)
        names = {"names": [instance.names[city] for city in tour]} if instance.names else {}
        length = instance.length(ending.record.length)
        return {"tour": [city + 1 for city in tour], **names, "length": length}

    def _joined(self, opening: State[Route], edges: Iterable[Edge]) -> State[Route]:
        """It fills in the opening's own record, which nobody has seen yet."""
        route, rng = opening.record, Rng()
        for number, edge in enumerate(edges, 1):
            try:
                notation.require_open(route, edge)
            except IllegalMove as error:
                raise IllegalMove(f"move {number} of the position: {error}") from None
            route.focus = edge.a
            self.kernels.apply(route, edge.b, rng, self.tables)
        return opening


def _game_of(state: State[Route]) -> TravellingSalesman:
    return cast(TravellingSalesman, state.game)


def _instance_in(source: str) -> Instance:
    """A file, or its text."""
    if "\n" in source:
        return notation.read_instance(source, "points")
    if not names_a_file(source):
        raise BadInput(f"there is no file {source[:200]}; check the path")
    return notation.read_instance(text_or_file(source), Path(source).stem)
