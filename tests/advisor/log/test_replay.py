from hearthstone.enums import GameTag
from hsreplay.document import HSReplayDocument

from playout.advisor.log import open_log
from tests.advisor.fake_log import ME, THEM, FakeLog


def test_a_replay_gives_the_same_decisions_as_its_log(tmp_path):
    fake = FakeLog(game_type="GT_RANKED", names=("Me#1", "You#2"))
    bolt, ogre = fake.card(ME, "CS2_024", "HAND"), fake.card(ME, "CS2_200", "HAND")
    fake.choice(ME, [bolt, ogre])
    fake.choose(bolt, ogre)
    fake.start_turn(ME)
    fake.options({bolt: [fake.hero[THEM]]}, illegal=[ogre])
    fake.send(bolt, target=fake.hero[THEM])
    with fake.block("PLAY", bolt, target=fake.hero[THEM]):
        fake.set(fake.hero[THEM], DAMAGE=30)
    fake.end(winner=ME)
    replay = tmp_path / "replay.xml"
    document = HSReplayDocument.from_log_file(fake.lines, build=235290)
    replay.write_text(document.to_xml(pretty=True), encoding="utf-8")

    game = open_log(replay).game(1)
    assert (game.build, game.result) == (235290, "won")
    assert game.decisions[1].outcome.after.hero(THEM)[GameTag.DAMAGE] == 30
    assert game.decisions == open_log(fake.save(tmp_path)).game(1).decisions
