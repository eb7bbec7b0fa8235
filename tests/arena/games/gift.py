"""One player is dealt up to 90 points, and takes 1, 2 or 3 more."""


class Gift:
    players, scored, bounds = 1, True, (0, 100)

    def __init__(self, rng):
        self.points, self.taken = rng.randrange(91), False

    def to_move(self):
        return None if self.taken else 0

    def legal_moves(self):
        return [1, 2, 3]

    def play(self, points):
        self.points, self.taken = self.points + points, True

    def returns(self):
        return [self.points]
