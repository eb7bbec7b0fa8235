"""Three players each bid once, in the open. The highest bid wins."""


class Auction:
    players = 3

    def __init__(self, highest=3):
        self.highest, self.bids = highest, []

    def to_move(self):
        return len(self.bids) if len(self.bids) < 3 else None

    def legal_moves(self):
        return list(range(1, self.highest + 1))

    def play(self, bid):
        self.bids.append(bid)

    def returns(self):
        top = max(self.bids)
        return [-1 if bid < top else int(self.bids.count(top) == 1) for bid in self.bids]
