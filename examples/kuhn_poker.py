"""Kuhn poker as an ordinary class with hidden cards. Try `playout play examples/kuhn_poker.py`.

Each player stakes a chip and gets one of three cards. A bet is one more chip, and so is a call.
"""

CARDS = "JQK"


class KuhnPoker:
    bounds, scored = (-2, 2), True

    def __init__(self, rng):
        self.cards = rng.sample(CARDS, 2)
        self.said = []

    def to_move(self):
        is_over = self.said == ["check", "check"] or self.said[-1:] in (["call"], ["fold"])
        return None if is_over else len(self.said) % 2

    def legal_moves(self):
        return ["fold", "call"] if "bet" in self.said else ["check", "bet"]

    def play(self, move):
        self.said.append(move)

    def returns(self):
        if "fold" in self.said:
            winner = len(self.said) % 2
        else:
            winner = self.cards.index(max(self.cards, key=CARDS.index))
        chips = 2 if "call" in self.said else 1
        return [chips, -chips] if winner == 0 else [-chips, chips]

    def view(self, player):
        return None if player is None else self.cards[player], self.said

    def resample(self, player, rng):
        self.cards[1 - player] = rng.choice(CARDS.replace(self.cards[player], ""))

    def picture(self, player):
        return f"You hold the {self.cards[player]}. So far: {', '.join(self.said) or 'nothing'}."
