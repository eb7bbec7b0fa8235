"""The reader against real logs, with what a text search of them shows as the truth."""

import csv
import lzma
import re
from typing import NamedTuple

import pytest
from hearthstone.enums import BlockType, CardType, GameTag, Zone

from playout.advisor.log import ActionKind, DecisionKind, open_log
from playout.core.errors import BadInput

REFUSED = {
    "edge_battlegrounds_b91456.log.xz": "Battlegrounds",
    "edge_powertasklist_only.log.xz": "only PowerTaskList lines",
}
RECONNECTS = {
    "edge_reconnect_b30103.log.xz": 1,
    "edge_reconnect_vs_ai_b29349.log.xz": 1,
    "recent_six_games_b183876.log.xz": 2,
}


class Sample(NamedTuple):
    source: dict
    text: str
    games: list

    @property
    def decisions(self):
        return [decision for game in self.games for decision in game.decisions]


@pytest.fixture(scope="module")
def samples(test_data):
    folder = test_data / "hearthstone"
    with (folder / "SOURCES.tsv").open(encoding="utf-8") as file:
        sources = list(csv.DictReader(file, delimiter="\t"))
    return {
        source["file"]: Sample(
            source,
            lzma.decompress((folder / source["file"]).read_bytes()).decode(),
            list(open_log(folder / source["file"]).games()),
        )
        for source in sources
        if source["file"] not in REFUSED
    }


def every_decision(samples):
    return ((name, d) for name, sample in samples.items() for d in sample.decisions)


@pytest.mark.parametrize("name", REFUSED)
def test_logs_without_a_decision_say_why(test_data, name):
    with pytest.raises(BadInput, match=REFUSED[name]):
        open_log(test_data / "hearthstone" / name).moment()


def test_games_match_their_description(samples):
    for name, (source, text, games) in samples.items():
        assert len(games) == int(source["games"]) - RECONNECTS.get(name, 0), name
        endings = len(re.findall(r'GameState.*STATE value=COMPLETE|tag="204" value="3"', text))
        assert sum(game.ended for game in games) == endings, name
        assert all(game.result for game in games if game.ended), name
        assert {str(game.build or "not logged") for game in games} == {source["build"]}, name
        types = {game.game_type or "not logged" for game in games}
        assert types == set(source["game_type"].split(",")), name


def test_every_offer_and_every_move_sent_is_found(samples):
    for name, sample in samples.items():
        text = sample.text[re.search("CREATE_GAME|<Game ", sample.text).start() :]
        offers = len(re.findall(r"DebugPrintOptions\(\) - id=|<Options ", text))
        own_rewinds = len(re.findall(r"m_chosenEntities.*cardId=TIME_000tb ", text))
        options = [d for d in sample.decisions if d.kind == DecisionKind.OPTIONS]
        assert sample.decisions, name
        assert len(options) == offers - own_rewinds, name
        sent = len(re.findall(r"SendOption|SendChoices\(\) - id=|<SendChoices ", text))
        assert sum(d.move is not None for d in sample.decisions) == sent, name


def test_the_move_sent_is_the_one_that_the_server_carried_out(samples):
    acts = (BlockType.PLAY, BlockType.ATTACK, BlockType.DECK_ACTION)
    checked = 0
    for name, decision in every_decision(samples):
        move, outcome = decision.move, decision.outcome
        if not outcome or not move.option:
            continue
        if move.target:
            assert move.target in (move.sub_option or move.option).targets, name
        if move.ends_turn:
            over = outcome.after.player(1)[GameTag.PLAYSTATE] != 1
            assert over or outcome.after.turn == decision.turn + 1, name
        else:
            act = next(block for block in outcome.blocks if block.type in acts)
            assert act.source == move.entity, name
            assert move.option.is_deck_action == (act.type == BlockType.DECK_ACTION), name
            checked += 1
    assert checked > 1000


def test_the_player_sees_their_own_cards_and_the_board(samples):
    for name, decision in every_decision(samples):
        state = decision.before
        movable = [state[option.entity] for option in decision.options if option.entity]
        visible = [
            *movable,
            *(state[entity] for entity in decision.offered),
            *state.zone(state.local, Zone.HAND),
            *state.zone(state.opponent, Zone.PLAY, CardType.MINION),
            state.hero(state.opponent),
        ]
        assert all(card.card_id for card in visible), name
        assert all(card.controller == state.local for card in movable), name


def test_the_player_can_pay_for_what_the_client_offers(samples):
    for name, decision in every_decision(samples):
        if name.startswith("recent"):  # Their cards may cost health or Corpses.
            continue
        state = decision.before
        me = state.player(state.local)
        mana = me[GameTag.RESOURCES] + me[GameTag.TEMP_RESOURCES] - me[GameTag.RESOURCES_USED]
        cards = [state[option.entity] for option in decision.options if option.entity]
        assert all(card[GameTag.COST] <= mana for card in cards if card.zone == Zone.HAND), name


def test_what_is_known_of_the_opponents_hand_proves_true(samples):
    plays = [
        (action.before[action.entity].card_id, action.card_id)
        for name, sample in samples.items()
        if name.startswith("classic")
        for game in sample.games
        for action in game.history
        if action.kind == ActionKind.PLAY and action.player != game.local
    ]
    known = [(believed, played) for believed, played in plays if believed]
    assert len(known) > 10
    assert all(believed == played for believed, played in known)


@pytest.mark.parametrize(
    "names",
    [
        ("edge_both_sides_a.log.xz", "edge_both_sides_b.log.xz"),
        ("recent_zilliax_friendly_b195635.xml.xz", "recent_zilliax_opposing_b195635.xml.xz"),
    ],
)
def test_both_sides_of_one_game_agree(samples, names):
    one, other = (samples[name].games[0] for name in names)
    assert {one.local, other.local} == {1, 2}
    assert {one.result, other.result} == {"won", "lost"}
    for mine, theirs in zip(one.history, other.history, strict=True):
        assert (mine.kind, mine.entity, mine.target) == (theirs.kind, theirs.entity, theirs.target)
        for card in mine.before.zone(other.local, Zone.HAND):
            assert card.card_id in (None, "GAME_005", theirs.before[card.id].card_id)
