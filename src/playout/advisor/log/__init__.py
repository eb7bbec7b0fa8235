"""Hearthstone logs, read as the player who kept them saw the game.

    log = open_log("Power.log")       # or HSReplay XML; plain or .xz
    game, decision = log.moment()     # the last decision; or moment(game=2, turn=7)
    for game in log.games(): ...      # each game, read when it is reached

`files` and `skim` find the games, `power_log` and `replay` turn them into hslog's packets, and
`recorder` plays those onto a `table` to collect the `prompts` and the `history`.
"""

from playout.advisor.log.game import (
    Action,
    ActionKind,
    Block,
    Decision,
    DecisionKind,
    Game,
    Move,
    Option,
    Outcome,
    Result,
)
from playout.advisor.log.logfile import Log, Moment, open_log
from playout.advisor.log.power_log import GameReader
from playout.advisor.log.snapshot import Entity, Snapshot

__all__ = [
    "Action",
    "ActionKind",
    "Block",
    "Decision",
    "DecisionKind",
    "Entity",
    "Game",
    "GameReader",
    "Log",
    "Moment",
    "Move",
    "Option",
    "Outcome",
    "Result",
    "Snapshot",
    "open_log",
]
