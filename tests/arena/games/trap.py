"""Two players count for ever, unless one says 2, which the game's own code cannot cope with."""

import os


class SprungError(Exception):
    pass


class Trap:
    def __init__(self, fatal=False):
        self.fatal, self.count = fatal, 0

    def to_move(self):
        return self.count % 2

    def legal_moves(self):
        return [1, 2]

    def play(self, number):
        if number == 2 and self.fatal:
            os._exit(7)
        if number == 2:
            raise SprungError("the game's own fault")
        self.count += 1

    def returns(self):
        return [0, 0]
