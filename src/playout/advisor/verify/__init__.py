"""The engine held against what the client did: its legal moves, and the results of those made."""

from playout.advisor.verify.tally import Mismatch, Verification, verify_logs

__all__ = ["Mismatch", "Verification", "verify_logs"]
