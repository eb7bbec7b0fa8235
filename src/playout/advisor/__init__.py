"""Hearthstone logs in, advice out."""
