"""Every setting of a run. docs/training.md explains each, and `presets.toml` has the games' own."""

import functools
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

import pydantic
from pydantic import BeforeValidator, Field

from playout.core import options
from playout.core.errors import BadInput, unknown
from playout.core.files import text_or_file
from playout.core.primitives import LANES

Changes = Mapping[str, Any]  # sections of settings, or settings by names such as "training.batch"

Share = Annotated[float, Field(ge=0, le=1)]
Weight = Annotated[float, Field(ge=0, le=1000)]
Count = Annotated[int, Field(ge=1, le=10**9)]
Moves = Annotated[int, Field(ge=0, le=10**6)]
Simulations = Annotated[int, Field(ge=1, le=10**6)]
Width = Annotated[int, Field(ge=1, le=8192)]
Size = Annotated[int, BeforeValidator(lambda size: options.read("it", size, options.Bytes))]


class Section(pydantic.BaseModel, frozen=True, extra="forbid", allow_inf_nan=False):
    pass


class Network(Section, frozen=True):
    kind: Literal["sparse", "residual", "custom"] = "sparse"
    layers: Annotated[list[Width], Field(min_length=1, max_length=16)] = [128, 64]
    scorer: Width = 28
    embedding: Annotated[int, Field(ge=1, le=LANES)] = 8
    q: bool = False
    blocks: Annotated[int, Field(ge=0, le=100)] = 4
    channels: Annotated[int, Field(ge=1, le=1024)] = 32
    module: str = ""
    tuples: Annotated[list[list[int]], Field(max_length=1024)] = []


class SelfPlay(Section, frozen=True):
    selection: Literal["gumbel", "puct"] = "gumbel"
    simulations: Simulations = 32
    full_share: Annotated[float, Field(gt=0, le=1)] = 1.0
    quick_simulations: Simulations = 8
    considered: Width = 16
    value_scale: Weight = 0.5
    exploration: Weight = 1.0
    dirichlet: Share = 0.25
    sampled_moves: Moves = 20
    opening_moves: Moves = 0
    stray: Share = 0.02
    move_limit: Annotated[int, Field(ge=1, le=10**6)] = 1000
    positions: Annotated[int, Field(ge=1, le=10**7)] = 50_000
    batch: Width = 64


class Buffer(Section, frozen=True):
    window: Share = 0.3
    memory: Size = 128 << 20
    keep_games: bool = False
    data: list[str] = []


class Training(Section, frozen=True):
    batch: Annotated[int, Field(ge=2, le=1 << 16)] = 512
    reuse: Annotated[float, Field(gt=0, le=1000)] = 4.0
    learning_rate: Annotated[float, Field(gt=0)] = 0.003
    steady_steps: Count = 2000
    weight_decay: Weight = 0.02
    averaged_steps: Count = 1000
    trace: Share = 0.7
    value_weight: Weight = 2.0
    length_weight: Weight = 0.0
    q_weight: Weight = 1.0
    q_share: Annotated[float, Field(gt=0, le=1)] = 0.25


class Values(Section, frozen=True):
    trace: Share = 0.5
    rate: Annotated[float, Field(gt=0)] = 1.0
    optimism: float = 0.0
    play: Literal["random", "greedy"] = "greedy"
    refine_after: Count = 20_000
    refine_games: Moves = 0
    refine_depth: Annotated[int, Field(ge=1, le=10)] = 2


class Evaluation(Section, frozen=True):
    baselines: list[str] = ["mcts"]
    simulations: Simulations = 100
    games: Annotated[int, Field(ge=0, le=10**6)] = 100
    move_limit: Annotated[int, Field(ge=1, le=10**6)] = 1000
    time_share: Annotated[float, Field(gt=0, le=0.9)] = 0.05
    gate: Share = 0.0


class Settings(Section, frozen=True):
    learner: Literal["alphazero", "tuples", "lines"] = "alphazero"
    seed: Annotated[int, Field(ge=0, lt=2**63)] = 0
    network: Network = Network()
    selfplay: SelfPlay = SelfPlay()
    buffer: Buffer = Buffer()
    training: Training = Training()
    values: Values = Values()
    evaluation: Evaluation = Evaluation()

    def changed(self, changes: Changes) -> "Settings":
        fields = self.model_dump()
        for name, value in flattened(changes).items():
            if name not in (known := flattened(fields)):
                raise unknown("setting", name, known)
            *sections, last = name.split(".")
            functools.reduce(dict.__getitem__, sections, fields)[last] = value
        try:
            return Settings.model_validate(fields)
        except pydantic.ValidationError as error:
            fault = error.errors()[0]
            name, cause = (
                ".".join(map(str, fault["loc"])),
                fault["msg"].removeprefix("Value error, "),
            )
            raise BadInput(
                f"the setting {name} cannot be {fault['input']!r:.40}: {cause}"
            ) from None

    def differences(self, other: "Settings") -> list[str]:
        theirs = flattened(other.model_dump())
        return [name for name, own in flattened(self.model_dump()).items() if own != theirs[name]]


def flattened(changes: Changes, prefix: str = "") -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for name, value in changes.items():
        is_section = isinstance(value, Mapping)
        flat |= flattened(value, f"{prefix}{name}.") if is_section else {prefix + name: value}
    return flat


def preset(game: str) -> Settings:
    """For a game of that name."""
    own = _presets().get(game, {})
    return Settings().changed({name: own[name] for name in own.keys() - {"presets"}})


def named_preset(game: str, name: str) -> dict[str, Any]:
    """Its changes to the game's defaults, with those of any that it is `like`."""
    known = _presets().get(game, {}).get("presets", {})
    if not known:
        raise BadInput(f"{game} has no presets; leave that out")
    if name not in known:
        raise unknown("preset", name, known)
    changes = flattened(known[name])
    return (named_preset(game, changes.pop("like")) if "like" in changes else {}) | changes


@functools.cache
def _presets() -> dict[str, Any]:
    return read_toml(Path(__file__).with_name("presets.toml"))


def read_toml(path: Path) -> dict[str, Any]:
    if not path.exists():
        raise BadInput(f"there is no file {path!s:.200}; check the path")
    try:
        return tomllib.loads(text_or_file(str(path)))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise BadInput(f"{path} is not TOML: {error}") from None


def read_change(text: str) -> dict[str, Any]:
    """From `name=value`. A value that is not TOML is text."""
    name, equals, value = text.partition("=")
    if not equals:
        raise BadInput(f"a setting is written as in training.batch=256, not {text[:40]!r}")
    try:
        return {name.strip(): tomllib.loads(f"value = {value}")["value"]}
    except (tomllib.TOMLDecodeError, RecursionError):
        return {name.strip(): value.strip()}
