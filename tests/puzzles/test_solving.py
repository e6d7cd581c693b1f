from itertools import pairwise

import pytest

from hanafuda.activities.import_checks import validate
from hanafuda.games import records
from hanafuda.learning.library import library
from hanafuda.learning.puzzles import choosing, misses, rating
from hanafuda.learning.puzzles.bank import bank
from hanafuda.learning.quiz import due_count
from hanafuda.scenes import sitemap
from hanafuda.scenes.scene import Button, Face
from hanafuda.store import Progress
from tests.puzzles.helpers import at, find, miss, solve, wrong_move
from tests.store.helpers import export_of, save_round
from tests.visitor import NOW, Visitor, parts, words

HOUR, DAY = 3600, 86_400


def rated(visitor):
    return rating.current(visitor.progress)


def test_the_page_opens_on_a_puzzle_near_the_rating_and_stores_nothing():
    visitor = Visitor("puzzles")
    puzzle = visitor.activity.puzzle
    assert abs(puzzle.rating - rating.FIRST) < 50 and (puzzle.game.id, puzzle.rules) == ("koikoi", "beginner")
    assert set(visitor.moves) == set(records.replay(puzzle.record()).legal_moves())
    assert visitor.do("open:menu").at("puzzles").activity.puzzle is puzzle
    assert visitor.progress.export(NOW) == Progress.unsaved().export(NOW)


def test_nothing_that_is_drawn_before_the_try_depends_on_the_solution_or_on_hidden_cards():
    for puzzle in list(bank().values())[::40]:
        visitor, decision = at(puzzle), puzzle.decisions[0]
        unseen = records.replay(puzzle.record()).view(puzzle.seat).unseen
        for action in ("open:menu", "open:comparison", "next", "retry"):
            said = words(visitor.do(action).scene)
            assert not any(option.why in said for option in decision.advice.options)
            assert f"theme is {puzzle.theme.name}" not in said and visitor.activity.puzzle is puzzle
            faces = list(parts(visitor.scene.board, Face))
            assert not any(face.id in unseen or face.mark in ("hint", "right", "noted") for face in faces)


def test_every_kind_of_puzzle_can_be_missed_explained_and_then_solved():
    for puzzle in list(bank().values())[::20]:
        visitor, advice = miss(at(puzzle)), puzzle.decisions[0].advice
        assert advice.option(advice.versus).why in words(visitor.scene.say)
        assert visitor.scene.tone == "wrong" and not visitor.moves
        assert advice.explanation.reason in words(visitor.do("explain").scene.say)
        assert "your move" in words(visitor.do("open:comparison").scene.sheets)
        assert solve(visitor.do("retry")).scene.tone == "right"
        assert [each.solved for each in visitor.progress.puzzle_tries().values()] == [False]


def test_a_wrong_move_is_punished_on_the_table():
    puzzle = find(
        lambda p: p.decisions[0].examples[wrong_move(p)].moves[-1:] == ("stop",) != (wrong_move(p),)
    )
    scene = miss(at(puzzle)).scene
    assert "Your opponent plays" in words(scene.frames) and "Your opponent wins" in scene.prompt.title
    assert "if your opponent takes" in words(scene.say)


@pytest.mark.parametrize("part", ["beginner", "match", "other-rules", "shichinarabe", "hana-awase"])
def test_a_puzzle_opens_in_analysis_only_once_it_has_been_tried(part):
    def links(visitor):
        return [each.href for each in parts(visitor.scene, Button) if each.label == "Analyse"]

    puzzle = find(part=part)
    assert not links(at(puzzle).do("open:menu"))
    (link,) = links(miss(at(puzzle)))
    assert links(solve(at(puzzle))) == [link]
    analysis = Visitor(link)
    assert not analysis.problem
    assert set(analysis.moves) == set(at(puzzle).moves)


def test_a_move_that_is_as_good_solves_it():
    puzzle = find(lambda p: len(p.decisions[0].solutions) > 1)
    assert rated(at(puzzle).move(puzzle.decisions[0].solutions[-1])).value > rating.FIRST


def test_only_the_first_try_counts_whatever_is_reloaded():
    puzzle = find()
    visitor = miss(at(puzzle))
    after = rated(visitor)
    assert after.value < rating.FIRST and str(after.value) in visitor.scene.detail
    assert visitor.reloaded().scene.tone == "wrong"
    solve(visitor.reloaded().do("retry")).do("next")
    assert "Only your first try" in words(at(puzzle, visitor.progress).scene.say)
    assert rated(solve(at(puzzle, visitor.progress))) == after


def test_a_second_tab_gets_no_second_try():
    first = at(find())
    second = first.reloaded()
    miss(first)
    assert "another tab" in solve(second).problem and rated(second).value < rating.FIRST


def test_asking_for_the_answer_is_a_miss():
    visitor = at(find()).do("explain")
    assert rated(visitor).value < rating.FIRST and not visitor.moves and visitor.progress.facts()


def test_an_illegal_move_is_no_try():
    visitor = at(find()).move("7D", "")
    assert visitor.moves and not visitor.progress.puzzle_tries()


def test_a_longer_puzzle_goes_on_after_a_reload_and_is_judged_at_its_end():
    puzzle = find(moves=2)
    visitor = at(puzzle).move(puzzle.decisions[0].solutions[0])
    assert visitor.scene.frames and not visitor.progress.puzzle_tries()
    visitor = visitor.at("puzzles").move(wrong_move(puzzle, 1))
    assert rated(visitor).value < rating.FIRST
    assert visitor.progress.mistakes()[0].position["record"] == puzzle.record(1).to_json()


def test_a_miss_comes_back_after_a_rest_and_then_by_its_schedule():
    puzzle = find()
    visitor = miss(at(puzzle))
    after = rated(visitor)
    assert visitor.at("puzzles").activity.puzzle is not puzzle
    back = visitor.wait(HOUR).at("puzzles").reloaded()
    assert back.activity.puzzle is puzzle and "You missed this one" in words(back.scene.say)
    assert rated(solve(back)) == after and back.progress.review_count() == 1
    assert not list(misses.due(back.progress, back.wait(HOUR).now))
    assert list(misses.due(back.progress, back.wait(10 * DAY).now)) == [puzzle]


def test_the_review_quiz_asks_a_miss_on_the_same_schedule():
    puzzle = find()
    visitor = miss(at(puzzle)).wait(HOUR)
    assert due_count(visitor.progress, library().quizzes, visitor.now) == 1
    quiz = visitor.at("quiz?quiz=review")
    assert "in a puzzle of Koi-Koi" in words(quiz.scene)
    assert not list(misses.due(quiz.move(puzzle.decisions[0].solutions[0]).progress, quiz.wait(HOUR).now))


def test_puzzles_follow_the_rating_and_never_repeat():
    visitor, met = Visitor("puzzles"), []
    for _ in range(12):
        met.append(visitor.activity.puzzle)
        solve(visitor).do("next")
    assert len(set(met)) == 12 and met[-1].rating > met[0].rating + 300


def test_the_daily_puzzle_is_the_same_for_everyone_until_midnight():
    mine, yours = (
        Visitor("puzzles?puzzle=daily"),
        Visitor("puzzles?puzzle=Daily", secret="another").wait(HOUR),
    )
    assert mine.activity.puzzle is yours.at("puzzles?puzzle=daily").activity.puzzle
    assert mine.scene.title == "Today's puzzle"
    assert len({choosing.daily(mine.wait(DAY).now) for _ in range(200)}) == 200


@pytest.mark.parametrize("theme", choosing.themes(), ids=lambda theme: theme.id)
def test_practice_keeps_to_its_theme(theme):
    visitor = Visitor(f"puzzles?theme={theme.name.upper()}")
    for _ in range(2):
        assert visitor.activity.puzzle.theme is theme
        visitor = miss(visitor).do("next").reloaded()


def test_a_theme_that_is_used_up_goes_on_without_rating():
    theme = min(choosing.themes(), key=lambda each: len(choosing.offered(choosing.Practice(each.id))))
    size, visitor = len(choosing.offered(choosing.Practice(theme.id))), Visitor(f"puzzles?theme={theme.id}")
    for _ in range(size + 2):
        solve(visitor).do("next")
    assert visitor.moves and rated(visitor).tries == size


def test_another_game_joins_the_mix_once_it_has_been_played():
    visitor = Visitor("puzzles")
    save_round(visitor.progress, game="shichinarabe")
    tries = [solve, solve, miss] * 10  # The rating stays where both games have puzzles.
    games = {attempt(visitor).do("next").activity.puzzle.game.id for attempt in tries}
    assert games == {"koikoi", "shichinarabe"}


@pytest.mark.parametrize(
    ("query", "problem"),
    [
        ("puzzle=<b>", "no puzzle with the id"),
        ("theme=denyng", "denying"),
        ("game=oicho-kabu", "no puzzles of that kind"),
        ("theme=racing&game=shichinarabe", "no puzzles of that kind"),
    ],
)
def test_a_bad_link_says_why_and_opens_another_puzzle(query, problem):
    visitor = Visitor(f"puzzles?{query}")
    assert problem in visitor.problem and visitor.moves


def test_a_link_survives_the_punctuation_that_a_chat_app_adds():
    for name in (find().id, "daily"):
        link = f"puzzles?puzzle={name}"
        assert Visitor(f"{link}).").activity.puzzle is Visitor(link).activity.puzzle


def test_a_hidden_game_has_no_puzzles(monkeypatch):
    puzzle = find()
    progress = miss(at(puzzle)).progress
    monkeypatch.setenv("HANAFUDA_HIDE", "koi-koi")
    visitor = at(puzzle, progress)
    assert "isn't offered" in visitor.problem
    for address in ("puzzles", "puzzles?puzzle=daily"):
        assert visitor.wait(DAY).at(address).activity.puzzle.game.id != "koikoi"
    monkeypatch.setenv("HANAFUDA_HIDE", "koi-koi,hana-awase,shichinarabe")
    assert "puzzles" not in sitemap.pages() and "What to practise" not in words(Visitor("progress").scene)


def test_the_export_carries_the_rating_and_the_longer_history_wins():
    keen = Visitor("puzzles")
    for _ in range(3):
        solve(keen).do("next")
    elsewhere = miss(Visitor("puzzles?game=shichinarabe").wait(DAY))
    elsewhere.progress.import_(keen.progress.export(NOW), validate)
    assert rated(elsewhere) == rated(keen) and len(elsewhere.progress.puzzle_tries()) == 4
    keen.progress.import_(elsewhere.progress.export(NOW), validate)
    assert list(misses.due(keen.progress, elsewhere.wait(HOUR).now)) == [elsewhere.activity.puzzle]


def test_absurd_imported_ratings_and_puzzles_that_are_gone_break_nothing():
    tried = {
        "id": "gone",
        "at": NOW.isoformat(),
        "solved": False,
        "number": 10**9,
        "skill": 1e15,
        "deviation": -5,
    }
    slot = {"id": "puzzle", "at": NOW.isoformat(), "body": {"puzzle": find().id, "moves": ["stop"] * 5}}
    progress = Progress.unsaved()
    progress.import_(export_of(puzzle_tries=[tried], slots=[slot]), validate)
    assert rated(miss(at(find(), progress))).value <= rating.HIGHEST
    assert "Puzzle rating" in words(Visitor("progress", progress).scene)


def test_a_beginner_is_not_asked_whether_to_stop_twice_in_a_row_unless_they_practise_it():
    def asked_to_stop(address):
        visitor, asked = Visitor(address), []
        for _ in range(12):
            asked.append("stop" in visitor.moves)
            miss(visitor).do("next")
        return asked

    mixed = asked_to_stop("puzzles")
    assert any(mixed) and (True, True) not in pairwise(mixed)
    assert all(asked_to_stop("puzzles?theme=stopping-in-time"))


def test_the_table_plays_out_the_threat_that_the_verdict_names():
    visitor = at(bank()["c9bb4a8"]).move("sep-cup")
    said = words(visitor.scene.say)
    assert "chrysanthemum cards could take your sake cup" in said
    assert "if your opponent takes the sake cup with" in said


def test_a_choice_to_stop_or_call_covers_no_card_and_tells_the_match_score():
    visitor = at(find(part="match"))
    assert visitor.scene.prompt is None and visitor.moves == ["stop", "koi-koi"]
    assert "can stop for" in words(visitor.scene.say) and "In the match you have" in words(visitor.scene.say)
    assert "What has happened this round" in words(visitor.do("open:menu").scene.sheets["menu"])


def test_the_tick_is_not_lost_among_the_captured_plains():
    visitor = solve(at(bank()["60281ae"]))
    assert [each.id for each in parts(visitor.scene.board, Face) if each.mark == "right"] == ["oct-deer"]
