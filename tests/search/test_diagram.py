import json

import pytest

import playout
from playout.cli import run
from playout.search.diagram import Branch, Diagram, Position


def explore(game, options="graph=false", moves=200):
    agent = playout.agent(f"mcts:{options}", simulations=3000, seed=1)
    return agent.explore(playout.load(game).example(seed=1), moves)


@pytest.mark.parametrize("game", ["connect4", "hearthstone"])
def test_the_root_agrees_with_the_analysis(game):
    found = explore(game)
    visits = {move.move: move.visits for move in found.moves}
    at_root = [edge for edge in found.tree.edges if edge.source == 0]
    assert len(found.tree.edges) == 200
    assert at_root
    assert all(edge.visits == visits[edge.move] for edge in at_root)


def test_each_path_is_a_legal_game_and_transpositions_share_a_node():
    tree, game = explore("connect4", "graph=true").tree, playout.load("connect4")
    states = {0: game.initial()}
    for edge in tree.edges:
        after = states[edge.source].after(edge.move)
        assert str(states.setdefault(edge.target, after)) == str(after)
    assert len(tree.nodes) <= len(tree.edges)
    assert len(explore("connect4").tree.nodes) == 201


def test_a_moves_name_stays_text_in_dot():
    edge = Branch(0, 1, 'a"];\\n&lt; -> b', 3, 0.5, True)
    dot = Diagram([Position(0, 0, 3), Position(1, None, 0)], [edge]).to_dot()
    assert r'0 -> 1 [label="a\"];\\n&amp;lt; -> b\n3 visits, +0.50 (proved)"' in dot


def test_the_command_saves_either_format(tmp_path):
    for name in ("tree.json", "tree.dot"):
        path = str(tmp_path / name)
        assert run(["analyze", "connect4", "--simulations", "500", "--tree", path]) == 0
    assert len(json.loads((tmp_path / "tree.json").read_text())["edges"]) == 60
    assert (tmp_path / "tree.dot").read_text().count(" -> ") == 60


@pytest.mark.parametrize("options", [["--tree", "t.png"], ["--tree", "t.dot", "--agent", "random"]])
def test_a_tree_that_cannot_be_given_is_refused(options, capsys):
    assert run(["analyze", "connect4", *options]) == 2
    assert capsys.readouterr().err.count("\n") == 1
