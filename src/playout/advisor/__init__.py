"""Hearthstone logs in, advice out.

    situation = read_situation("Power.log", deck="AAECAf0E...")
    advice = situation.advise(playout.agent("best:time=2s"))
    advice.line, advice.win_probability, advice.best.play.entity

`log` reads the file, and `rebuild` turns an instant of it into the engine's state. `menu` matches
the client's `plays` with the engine's moves, among which `advice` has an agent choose; `line` and
`lethal` read its answer. `verify` holds the engine against the log.
"""

from playout.advisor.advice import Advice
from playout.advisor.situation import Situation, read_situation
from playout.advisor.verify import Verification, verify_logs

__all__ = ["Advice", "Situation", "Verification", "read_situation", "verify_logs"]
