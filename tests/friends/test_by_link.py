from datetime import timedelta

import pytest

from hanafuda.activities import review
from hanafuda.activities.friends import stored
from hanafuda.activities.friends.listing import open_tables
from hanafuda.activities.friends.playing import WithFriends
from hanafuda.activities.friends.table import clean_name
from hanafuda.coach import compiling
from hanafuda.learning.library import library
from hanafuda.scenes.scene import Button, Cards, CopyLink
from hanafuda.store import tables
from hanafuda.ui import home, network
from tests.friends.helpers import SLUGS, Person, guest_of, in_turn, invite, move_once, play_round, seat_all
from tests.visitor import Visitor, parts, words


def actions(person):
    return [each.action for each in parts(person.scene, Button) if each.action and not each.disabled]


def answer(person, verb):
    return person.look().do(next(each for each in actions(person) if each.startswith(verb)))


def remarks(person):
    return [text for _, text in person.look().scene.remarks]


@pytest.mark.parametrize("slug", SLUGS)
def test_friends_play_a_match_and_each_keeps_its_rounds(site, slug):
    people, rounds = seat_all(site, slug, rounds="3"), 0
    while not people[0].table.finished:
        for each in people if rounds else ():
            each.do("next-round")
        play_round(people)
        rounds += 1
    assert rounds == people[0].table.rounds
    for seat, each in enumerate(people):
        kept = each.progress.rounds()
        assert len(kept) == rounds and {row.summary["seat"] for row in kept} == {seat}
        assert "ask:rematch" in actions(each)
        last = review.find_round(each.table.game, each.activity.current.round_id, each.learner())
        assert last.people[:2] == ("Ann", "Ben") and len(last.earlier) == rounds - 1


def test_opening_the_link_takes_no_seat_and_play_starts_with_the_last(site):
    host = invite(site, "shichinarabe", seats="4", people="3")
    [link] = parts(host.scene, CopyLink)
    assert link.link == f"https://cards.example.org/{host.activity.address}"
    before, ben, cho = host.table, guest_of(host), guest_of(host, "Cho")
    assert host.table == before and "Ann invites you" in words(ben.scene)
    assert ben.do("join").do("join").scene.board is None and len(host.table.members) == 2
    assert cho.do("join").scene.board and host.look().scene.board
    assert "This table is full" in words(guest_of(host, "Dev").do("join").scene)


def test_the_host_can_fill_the_free_seats_with_computers_and_a_guest_cannot(site):
    host = invite(site, "hana-awase", seats="4", people="4")
    assert host.do("fill").table.match is None, "a table is for two people at least"
    ben = guest_of(host).do("join").do("fill")
    assert ben.table.match is None
    assert [seat.computer for seat in host.look().do("fill").table.seats] == [False, False, True, True]
    play_round([host, ben])


def test_before_play_a_guest_can_give_up_a_seat_and_the_host_can_close_the_table(site):
    host = invite(site, "shichinarabe", people="3")
    ben = guest_of(host).do("join", {"player": "Ben"}).do("leave")
    assert host.table.free_seats == [1, 2] and not open_tables(ben.learner())
    host.do("leave")
    assert "This table is closed" in words(ben.do("join").scene) and not open_tables(host.learner())


def test_a_move_is_animated_on_the_other_table_and_says_whose_turn_it_is(site):
    first, second = in_turn(seat_all(site))
    assert (first.scene.state, second.scene.state, second.moves) == ("your-turn", "waiting", [])
    assert f"It is {first.secret}’s turn" in second.scene.say
    ply = second.tab.ply
    move_once([first, second])
    assert second.tab.ply == first.tab.ply == ply + 1
    assert f"{first.secret} plays" in words(second.scene.frames)


def test_nobody_moves_out_of_turn_or_for_another(site):
    first, second = in_turn(seat_all(site))
    before, stranger = first.table, guest_of(first, "Eve")
    for other in (second, stranger):
        other.move(*first.moves).do("anyway").do("hint").do("next-round").do("uncover").do("agree:1")
    stranger.do("resign").do("say:hello").do("leave").do("fill").do("ask:rematch")
    assert first.table == before


def test_a_table_says_who_is_away(site):
    first, second = in_turn(seat_all(site))
    table, me = first.table.id, site.tables(first.token).learner
    assert second.scene.detail == f"{first.secret} is away"
    site.news.attend(table, me, "phone", here=True)
    site.news.attend(table, me, "laptop", here=True)
    site.news.attend(table, me, "laptop", here=False)
    assert second.look().scene.detail == f"{first.secret}’s turn"
    site.news.attend(table, me, "phone", here=False)
    assert "is away" in second.look().scene.say


def test_everyone_sees_a_hint_taken_and_one_position_counts_once(site):
    first, second = in_turn(seat_all(site))
    first.do("hint").do("hint").do(f"why-not:{first.moves[0]}")
    assert first.scene.tone == "hint"
    assert remarks(second).count(f"{first.secret} took a hint.") == 1
    second.do("say:hello")
    assert first.look().scene.tone == "hint", "a remark leaves the hint on the table"
    assert f"{first.secret} took 1 hint." in words(play_round([first, second])[1].scene.prompt)


def test_a_seat_without_hints_gets_nothing_from_the_coach_until_the_others_agree(site):
    first, second = in_turn(seat_all(site, hints_0=False, hints_1=False))
    first.do("settings", {"ask_first": True}).do("hint").do(f"why-not:{first.moves[0]}").do("reconsider")
    assert not first.scene.tone and not first.scene.on_lift and not first.activity.asks_first(first.learner())
    first.do("ask:hints")
    assert not first.do(f"agree:{first.table.request.number}").do("hint").scene.tone
    answer(second, "agree")
    assert first.do("hint").scene.tone == "hint"
    assert [seat.hints for seat in first.table.seats].count(True) == 1


def test_aids_are_each_players_own(site):
    first, second = in_turn(seat_all(site))
    first.do("settings", {"yaku_progress": False})
    assert second.look().scene.side and not first.scene.side


def test_a_take_back_needs_everyones_consent(site):
    people = seat_all(site, "shichinarabe", people="3")
    before = people[0].table.match
    mover = move_once(people)
    one, other = (each for each in people if each is not mover)
    mover.do("ask:take-back")
    assert answer(one, "agree").table.match != before
    assert answer(other, "agree").table.match == before
    assert mover.look().scene.state == "your-turn"


def test_a_refused_take_back_cannot_be_asked_for_again_and_a_late_yes_counts_for_nothing(site):
    people = seat_all(site, "shichinarabe", people="3")
    mover = move_once(people).do("ask:take-back")
    one, other = (each.look() for each in people if each is not mover)
    late, after = f"agree:{mover.table.request.number}", mover.table.match
    answer(one, "refuse")
    assert mover.do("ask:take-back").table.request is None and f"{one.secret} said no." in remarks(mover)
    assert other.do(late).table.match == after


def test_a_finished_round_cannot_be_taken_back_since_its_hands_are_open(site):
    for each in play_round(seat_all(site)):
        assert each.do("ask:take-back").table.request is None


def test_each_player_goes_on_from_a_result_in_their_own_time(site):
    ann, ben = play_round(seat_all(site, "hana-awase"))
    result = ben.scene.prompt.title
    ann.do("next-round")
    while ann.moves:
        ann.move(ann.moves[0])
    assert ann.activity.current.record.round == 2
    assert ben.look().scene.prompt.title == ben.reloaded().scene.prompt.title == result
    assert ben.do("next-round").activity.current.record == ann.activity.current.record


def test_a_round_that_ended_while_a_player_was_away_is_kept_when_they_return(site):
    people = seat_all(site, "hana-awase")
    while True:
        mover, other = in_turn(people)
        if mover.move(mover.moves[0]).scene.state == "over":
            break
    assert not other.progress.rounds()
    assert len(other.reloaded().reloaded().progress.rounds()) == 1


@pytest.mark.parametrize("resigning", [False, True])
def test_home_lists_a_match_that_ended_while_a_player_was_away_until_they_have_seen_it(site, resigning):
    mover, away = in_turn(people := seat_all(site, rounds="1"))
    while not resigning and mover.move(mover.moves[0]).scene.state != "over":
        mover, away = in_turn(people)
    mover.do("resign")
    [listed] = open_tables(away.learner())
    assert (listed.status, listed.waits) == ("See how the match ended", True)
    assert away.at(listed.address).scene.state == "over"
    assert not open_tables(away.learner()) and not open_tables(mover.learner())


def test_a_round_that_a_player_has_yet_to_see_is_kept_though_the_other_goes_on_and_resigns(site):
    mover, away = in_turn(people := seat_all(site, "hana-awase"))
    while mover.move(mover.moves[0]).scene.state != "over":
        mover, away = in_turn(people)
    mover.do("next-round").do("resign")
    assert [each.record["round"] for each in away.reloaded().progress.rounds()] == [1]


def test_a_review_outlasts_a_reload_but_its_address_opens_no_other_seat_or_round(site, monkeypatch):
    monkeypatch.setattr(compiling, "ready", lambda: True)
    ann, ben = play_round(seat_all(site, "hana-awase"))
    link = ben.do("review").do("go:4").activity.address
    again = ben.reloaded()
    assert (again.activity.seat, again.activity.index) == (1, 4)
    assert ann.at(link).activity.seat == 0 and "This table is full" in words(Person(site, link).scene)
    again.do("leave").do("next-round")
    for address in (link, link.replace("round=1", "round=2")):
        assert isinstance(ben.at(address).activity, WithFriends)


def test_resigning_ends_a_match_for_two_and_a_rematch_needs_both(site):
    ann, ben = seat_all(site)
    dealt = ann.table.match.record
    ann.do("resign")
    assert (ben.look().scene.state, ben.scene.prompt.title, ben.moves) == ("over", "You win the match", [])
    assert ben.do("ask:rematch").table.finished
    assert [each.waits for each in open_tables(ann.learner())] == [True]
    answer(ann, "agree")
    assert not ann.table.finished and ann.table.match.record.pile != dealt.pile
    assert ben.look().scene.state != "over"


def test_a_request_for_a_rematch_leaves_the_result_and_the_review_in_reach(site):
    ann, ben = play_round(seat_all(site, rounds="1"))
    result = ben.scene.prompt.title
    ann.do("ask:rematch")
    assert ben.look().scene.prompt.title == result and "Ann asks for a rematch" in words(ben.scene.prompt)
    assert [each.label for each in ben.scene.prompt.buttons] == ["Rematch", "No rematch", "Review"]
    assert [each.label for each in ann.scene.prompt.buttons] == ["Review", "Never mind"]


def test_a_player_who_reads_their_review_is_still_at_the_table(site, monkeypatch):
    monkeypatch.setattr(compiling, "status", lambda: "ready")
    ann, ben = play_round(seat_all(site, rounds="1"))
    ben.do("review").do("go:1")
    ann.do("say:good-game").do("ask:rematch")
    assert ben.look().activity.shared_table == ann.table.id and ben.activity.index == 1
    assert [text for _, text in ben.scene.remarks][-2:] == ["Ann: “Good game!”", "Ann asks for a rematch."]
    ben.do("leave")
    assert ben.do(ben.scene.prompt.buttons[0].action).table.matches == 2


def test_a_take_back_says_whose_moves_it_undoes_and_playing_on_answers_it(site):
    people = seat_all(site, "shichinarabe", seats="3", people="3")
    first, second = move_once(people), move_once(people)
    third = next(each for each in people if each not in (first, second))
    first.do("ask:take-back")
    assert "undone too" in words(second.look().scene.prompt)
    assert "undone too" not in words(third.look().scene.prompt)
    second.do(second.scene.prompt.buttons[0].action)
    assert [each.label for each in second.scene.prompt.buttons] == ["Change my answer to no"]
    move_once(people)
    assert first.scene.prompt is None and "played on without an answer" in first.scene.remarks[-1][1]


def test_a_computer_takes_the_seat_of_one_of_three_who_resigns(site):
    leaver, *others = in_turn(seat_all(site, "hana-awase", seats="3", people="3"))
    assert leaver.do("resign").scene.board is None and not open_tables(leaver.learner())
    assert leaver.look().scene.prompt.title == "You have resigned"
    assert f"{leaver.secret} resigned, and a computer now plays that seat." in remarks(others[0])
    play_round(others)


def test_only_the_fixed_phrases_can_be_said_and_not_in_a_flood(site):
    ann, ben = seat_all(site)
    ann.do("say:hello").do("say:luck").wait(3).do("say:<b>hi</b>").do("say:resigned").do("say:nice")
    assert [each for each in remarks(ben) if "Ann" in each] == ["Ann: “Hello!”", "Ann: “Nice move!”"]


def test_a_phrase_or_a_menu_is_not_lost_to_a_move_that_crosses_it(site):
    first, second = in_turn(seat_all(site))
    seen = second.tab.ply
    first.move(first.moves[0])
    assert "menu" in second.do("say:oops", ply=seen).do("open:menu", ply=seen).scene.sheets
    assert f"{second.secret}: “Oops!”" in remarks(first)


@pytest.mark.parametrize("slug", SLUGS)
def test_afterwards_each_player_can_see_all_the_hands_and_review_their_own_play(site, slug):
    people = play_round(seat_all(site, slug))
    record = people[0].table.match.record
    for seat, each in enumerate(people):
        hands = [set(row.cards) for row in parts(each.do("open:hands").scene.sheets["hands"], Cards)]
        dealt = getattr(record, "hands", None) or zip(record.dead)
        assert hands == [
            {card for card in hand if card[0] != "7"} for hand in dealt
        ]  # Sevens are laid at once.
        if each.activity.current.own_moves:
            assert (each.do("review").activity.seat, each.activity.round) == (seat, record)
            assert each.do("leave").scene.state == "over"


def test_home_lists_a_learners_tables_with_those_that_wait_for_them_first(site):
    first, second = in_turn(seat_all(site, player_0="<i>Ann</i>"))
    first.at("oicho-kabu?with=friend").do("invite")
    assert [each.status for each in open_tables(first.learner())] == [
        "Your turn",
        "Waiting for a friend to sit down",
    ]
    assert [each.waits for each in open_tables(second.learner())] == [False]
    pages = [home.page(library(), each.learner()) for each in (first, second)]
    assert f'class="hf-button primary" href="{first.activity.address}"' in pages[0]
    assert "<i>" not in "".join(pages) and "&lt;i&gt;Ann" in "".join(pages)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [(" Ann \n Lee ", "Ann Lee"), ("\u202eAn\x00n\ud800", "Ann"), ("花" * 99, "花" * 16), (True, "")],
)
def test_a_name_is_one_short_line(typed, kept):
    assert clean_name(typed) == kept


@pytest.mark.parametrize(
    ("name", "shown"), [("you", "you 1:"), ("ben", "ben 1:"), ("", "Player 1:"), ("{0}%s", "{0}%s")]
)
def test_no_name_can_pass_for_another_player(site, name, shown):
    _, ben = seat_all(site, "hana-awase", player_0=name)
    assert f", {shown} " in ben.scene.title


def test_a_link_survives_what_a_chat_app_does_to_it_and_a_wrong_one_says_so(site):
    link = invite(site).activity.address
    page, _, table = link.partition("=")
    for mangled in (f"{link}).", f"{page}={table.upper()}", f"{link}&fbclid=abc&seed=3"):
        assert "join" in actions(Person(site, mangled))
    for wrong in (link[:-1], f"{page}=%00", f"{page}=", f"hana-awase?table={table}"):
        assert "There is no such table" in words(Person(site, wrong).do("join").scene)


def test_a_link_that_works_only_on_this_computer_says_how_a_friend_can_reach_it(site, monkeypatch):
    local = "http://127.0.0.1:8501/koi-koi"
    assert "--host 0.0.0.0" in words(Person(site, "koi-koi?with=friend", site=local).do("invite").scene)
    assert "--host" not in words(invite(site).scene)
    monkeypatch.setattr(network, "lan_addresses", lambda: ["192.168.1.5"])
    assert network.for_other_devices(local, "0.0.0.0") == "http://192.168.1.5:8501/koi-koi"
    assert network.for_other_devices(local, "127.0.0.1") == local


def test_a_browser_that_keeps_nothing_is_told_why_it_cannot_hold_a_seat(site):
    assert "no cookies" in Visitor("koi-koi?with=friend").do("invite").scene.say
    assert "no cookies" in words(Visitor(invite(site).activity.address).scene)


def test_the_limit_on_open_tables_holds_for_hosts_and_guests(site, monkeypatch):
    monkeypatch.setattr(tables, "MOST_OPEN", 2)
    first = invite(site)
    first.at("koi-koi?with=friend").do("invite")
    refused = first.at("koi-koi?with=friend").do("invite", {"player:0": "Annie"})
    assert "2 unfinished tables" in refused.scene.say and refused.activity.seats[0].name == "Annie"
    other = invite(site)
    assert "2 unfinished tables" in first.at(other.activity.address).do("join").problem
    assert other.table.free_seats == [1]
    first.do("leave")
    assert refused.do("invite").table


def test_closing_tables_does_not_lift_the_limit_on_invitations_but_an_hour_does(site, monkeypatch):
    monkeypatch.setattr(tables, "MOST_AN_HOUR", 2)
    host = invite(site).do("leave").at("koi-koi?with=friend").do("invite").do("leave")
    again = host.at("koi-koi?with=friend").do("invite")
    assert "in the last hour" in again.scene.say
    assert again.wait(3600).do("invite").table


def test_an_idle_table_expires_and_a_move_puts_that_off(site):
    first, second = in_turn(seat_all(site))
    nearly = (tables.KEPT_OPEN - timedelta(minutes=1)).total_seconds()
    first.wait(nearly).move(first.moves[0])
    assert second.wait(2 * nearly).look().scene.board
    assert "There is no such table" in words(second.wait(120).look().scene)
    assert not open_tables(second.learner())


def test_deleting_everything_gives_up_every_seat_and_takes_the_name_away(site):
    ann, ben = seat_all(site)
    ann.at("oicho-kabu?with=device").do("start")
    stored.leave_all(ann.learner())
    assert not stored.mine(ann.learner())
    assert "Ann" not in repr(ben.table) and ben.look().scene.say == "Player 1 resigned."
    assert "ask:rematch" not in actions(ben)


def test_each_round_is_shuffled_afresh_whatever_the_seed(site):
    ann, _ = play_round(seat_all(site))
    table, me = ann.table, site.tables(ann.token).learner
    deals = [table.go_on(me, ann.learner().rng).match for _ in range(2)]
    assert deals[0].seed == deals[1].seed and deals[0].record.pile != deals[1].record.pile
    assert table.match.next_round().record.pile not in [each.record.pile for each in deals]
    from_seed = type(table.match).new(table.game, table.match.seed)
    assert from_seed.record.pile != table.match.record.pile
