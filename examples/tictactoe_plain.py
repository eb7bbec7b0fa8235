"""Tic-tac-toe as an ordinary class. Try `playout play examples/tictactoe_plain.py`.

A move is a cell from 1 to 9, row by row from the top left.
"""

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


class TicTacToe:
    def __init__(self):
        self.cells = ["."] * 9
        self.turn = 0
        self.winner = None

    def to_move(self):
        return None if self.winner is not None or "." not in self.cells else self.turn

    def legal_moves(self):
        return [number for number, cell in enumerate(self.cells, 1) if cell == "."]

    def play(self, number):
        cells, mark = self.cells, "XO"[self.turn]
        cells[number - 1] = mark
        if any(cells[a] == cells[b] == cells[c] == mark for a, b, c in LINES):
            self.winner = self.turn
        self.turn = 1 - self.turn

    def returns(self):
        return {None: [0, 0], 0: [1, -1], 1: [-1, 1]}[self.winner]

    def __str__(self):
        return "\n".join(" ".join(self.cells[row : row + 3]) for row in (0, 3, 6))
