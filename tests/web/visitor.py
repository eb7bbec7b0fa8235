"""A program that uses the API."""

import json
import time

import httpx

PATIENCE = 300  # seconds; there may be a compile


class Visitor(httpx.Client):
    def __init__(self, address):
        super().__init__(base_url=address + "api/", timeout=PATIENCE, trust_env=False)
        self.address = address

    def ask(self, path, **body):
        """A POST. Of many lines, it gives the last."""
        answer = self.post(path, json=body)
        last = json.loads(answer.text.splitlines()[-1])
        assert "error" not in last, last
        return last

    def refusal(self, path, **body):
        return json.loads(self.post(path, json=body).text.splitlines()[-1])["error"]

    def open(self, game, *agents, **fields):
        usual = {"agents": agents or ["human"] * 4, "seed": 1, "seconds": 0.01}
        return self.ask("tables", game=game, **usual | fields)

    def play(self, view, *moves):
        for move in moves:
            view = self.ask(f"tables/{view['id']}/moves", ply=view["ply"], move=move)
        return view

    def step(self, view, rng):
        """A person moves at random."""
        if view["gestures"]:
            return self.play(view, rng.choice(view["gestures"])["move"])
        return self.ask(f"tables/{view['id']}/reply")

    def page_of(self, view):
        return f"{self.address}#/play/{view['id']}"

    def await_searches(self, count):
        deadline = time.monotonic() + PATIENCE / 5
        while self.get("status").json()["searches"] != count:
            assert time.monotonic() < deadline
            time.sleep(0.02)
