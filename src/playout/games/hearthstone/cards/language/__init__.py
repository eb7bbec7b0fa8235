"""The small typed language in which cards are declared. See docs/cards.md."""
