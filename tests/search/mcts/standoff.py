"""A game with a hidden card and a rule on repetition: pass, or stop and let the card decide."""


class Standoff:
    repetition_window = 10

    def __init__(self, card=0):
        self.card, self.player, self.result = card, 1, None

    def to_move(self):
        return self.player if self.result is None else None

    def legal_moves(self):
        return ["pass", "stop"]

    def play(self, move):
        if move == "stop":
            self.result = 1 if self.card else -1
        self.player = 1 - self.player

    def returns(self):
        return [self.result, -self.result]

    def view(self, player):
        return self.card if player == 1 else None, self.player, self.result

    def resample(self, player, rng):
        if player == 0:
            self.card = rng.randrange(2)
