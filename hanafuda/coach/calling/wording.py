"""Tells why to stop, or why to call koi-koi."""

from hanafuda.coach import ideas
from hanafuda.coach.calling.facts import (
    NEAR,
    GoesOn,
    MatchAfter,
    MatchChance,
    NextYaku,
    RunsOut,
    ScoresNext,
    Stops,
    TurnsLeft,
)
from hanafuda.coach.comparing import Account
from hanafuda.coach.facts import Facts, every, first
from hanafuda.coach.fishing.facts import Leaves
from hanafuda.coach.fishing.phrases import Phrases, the, your
from hanafuda.coach.phrases import about, number, percent
from hanafuda.games.fishing import Cards
from hanafuda.words import points, sentence


class Telling:
    def __init__(self, say: Phrases, facts: Facts) -> None:
        """`facts` are those of both moves."""
        self.say, self.who = say, say.who()
        stops, self.runs_out = every(facts, Stops)[0], every(facts, RunsOut)[0]
        self.points, self.total = stops.points, say.total(say.view.seat, stops.points, stops.base)
        self.turns = every(facts, TurnsLeft)[0].turns
        self.match, self.odds = first(facts, MatchAfter), first(facts, GoesOn)
        self.chance = first(facts, MatchChance)
        self.next, self.leaves = first(facts, ScoresNext), first(facts, Leaves)
        nearest = {each.seat: each for each in every(facts, NextYaku)}
        self.hope, self.threat = nearest.get(say.view.seat), nearest.get(1 - say.view.seat)

    def for_stopping(self) -> Account:
        gain, lure = f"for certain{self._match_clause()}", "could win more"
        situation = f"You can stop for {self.total}, with {number(self.turns, 'turn')} left."
        question, held = "How likely are you to score again, and what would you lose?", Cards()
        risked = f"it risks {'your one point' if self.points == 1 else f'your {points(self.points)}'}"
        if self.match and not self.match.rounds_left and self.match.own > self.match.theirs:
            situation, question = self._standing(), "Do you need any more points?"
            gain = f"and the match, {self.match.own} to {self.match.theirs}"
            fault = "more points add nothing to a match that you have won"
        elif self.odds and self._running_out_costs_most(self.odds):
            often = percent(self.odds.runs_out)
            fault = f"{risked}: the hands run out {often} of the time, and then your yaku score nothing"
        else:
            fault = f"{risked}: {self._losing()}"
            if threat := self._gravest():
                situation, held = self.say.standing(threat), threat.held
                question = "Who is likelier to score next?"
                # One capture brings two cards or more, so it can complete a yaku that lacks as many.
                near = "one capture" if threat is self.leaves else number(max(1, threat.missing), "card")
                aim = self.say.yaku(threat.yaku)
                aim = f"adding to {aim}" if threat.yaku in self.say.view.yaku(threat.seat) else aim
                fault = f"{risked}. {sentence(self.who)} is only {near} from {aim}, and {self._first()}"
        odds = self._balance(stop=True)
        merit, reason = f"wins {self.total} {gain}", f"wins {self._points_after(situation)} {gain}"
        return Account(
            situation, question, merit, reason, fault, lure, odds, self._idea(ideas.STOPPING), held
        )

    def for_calling(self) -> Account:
        situation, question = (
            f"You could stop now for {self.total}.",
            "Who is likelier to score next?",
        )
        fault, lure = f"it brings only {points(self.points)}{self._match_clause()}", "is safe"
        if self.match and self.match.own <= self.match.theirs:
            situation, question = self._standing(), "Would stopping be enough?"
            fault = f"it brings only {self.total}{self._match_clause()}"
            if not self.match.rounds_left:
                verb = "only draws" if self.match.own == self.match.theirs else "loses"
                fault, lure = (
                    f"it {verb} the match, {self.match.own} to {self.match.theirs}",
                    "wins the round",
                )
        elif self.threat is None:
            situation = f"{situation[:-1]}, and {self.who} has no yaku within reach."
        elif self.threat.missing > NEAR:
            far = f"at least {number(self.threat.missing, 'card')} from a yaku"
            situation = f"{situation[:-1]}, and {self.who} is {far}."
        elif self.leaves:
            situation = f"{situation[:-1]}, and {self.who} could score next turn."
            question = "Do you stand to win more than you risk?"
        merit, pointed = self._hope()
        caution = f"The risk is that {self._opening(self.leaves)}." if self.leaves else ""
        reason = f"{merit}. {self._prospects(self.odds)}" if self.odds else merit
        caution = f"{caution} {self._balance(stop=False)}".strip()
        idea = self._idea(ideas.CALLING)
        return Account(situation, question, merit, reason, fault, lure, caution, idea, (), pointed)

    def risk_of_calling(self) -> tuple[str, Cards]:
        if self.leaves:
            return f"If you call, {self._opening(self.leaves)}.", (self.leaves.target, *self.leaves.held)
        return f"If you call, {self._losing()}.", ()

    def risk_of_stopping(self) -> str:
        if self.match and not self.match.rounds_left and self.match.own < self.match.theirs:
            return f"Stopping now loses the match, {self.match.own} to {self.match.theirs}."
        return f"Stopping brings only {points(self.points)}, and you have {number(self.turns, 'turn')} left."

    def _points_after(self, said: str) -> str:
        """The arithmetic of the total is told once."""
        return points(self.points) if self.total in said else self.total

    def _gravest(self) -> Leaves | NextYaku | None:
        """A capture that would score for the opponent, unless they are one card from a richer yaku."""
        threat = self.threat if _is_near(self.threat) else None
        if self.leaves and threat and threat.missing == 1:
            yaku = next(each for each in self.say.view.yaku_in_play(threat.seat) if each.id == threat.yaku)
            return threat if yaku.points > self.leaves.base else self.leaves
        return self.leaves or threat

    def _idea(self, usual: ideas.Idea) -> ideas.Idea:
        """In a match's last round, the score may settle the choice by itself."""
        if self.match is None or self.match.rounds_left or self.say.view.round == 1:
            return usual
        settled = (self.match.own > self.match.theirs) == (usual is ideas.STOPPING)
        return ideas.LAST_ROUND if settled else usual

    def _hope(self) -> tuple[str, Cards]:
        """How a call could raise the score."""
        if self.next:
            capture = f"take {the(*self.next.taken)} with {your(self.next.card)}"
            total = self.say.total(self.say.view.seat, self.next.points, self.next.base, calling=True)
            capture += f" next turn and stop for {total}"
            pointed = (self.next.card, *self.next.taken)
            if self.next.takers:
                return f"gives you the chance to {capture}", pointed
            return f"lets you {capture}, and nobody else can make that capture", pointed
        turns = f"gives you {number(self.turns, 'more turn')}"
        if not (self.hope and _is_near(self.hope)):
            return f"{turns} to raise your score", ()
        name = self.say.yaku(self.hope.yaku)
        if self.hope.missing:
            return f"{turns}, and you are {number(self.hope.missing, 'card')} from {name}", self.hope.held
        return f"{turns}, and one more {self.say.further(self.hope.yaku)} adds to {name}", self.hope.held

    def _prospects(self, odds: GoesOn) -> str:
        wins = f"You then win the round {percent(odds.wins)} of the time"
        if odds.wins:
            wins += f", for about {points(round(odds.win_points))}"
        if odds.loses < 0.01:
            return wins
        loses = f"{self.who} wins it {percent(odds.loses)} of the time, for about {round(odds.lose_points)}"
        return f"{wins}, while {loses}"

    def _losing(self) -> str:
        if not self.odds or not self.odds.loses:
            return "your yaku score nothing unless you raise your total again"
        return f"{self.who} {_scores_first(self.odds)}"

    def _first(self) -> str:
        """To follow a clause about the opponent."""
        return _scores_first(self.odds) if self.odds and self.odds.loses else self._losing()

    def _opening(self, leaves: Leaves) -> str:
        return self.say.opening(leaves, the(leaves.target), calling=True)

    def _running_out_costs_most(self, odds: GoesOn) -> bool:
        wasted = odds.runs_out * (self.points - self.runs_out.own + self.runs_out.theirs)
        return wasted > odds.loses * (self.points + odds.lose_points)

    def _standing(self) -> str:
        assert self.match
        own, theirs, left = self.match.own - self.points, self.match.theirs, self.match.rounds_left
        lead = "level at" if own == theirs else "ahead" if own > theirs else "behind"
        when = (
            f"with {number(left, 'round')} to come after this one" if left else "and this is the last round"
        )
        return f"You are {lead} {own} to {theirs}, {when}."

    def _balance(self, stop: bool) -> str:
        """A sentence that weighs the two moves, where they differ visibly in the advised one's favour."""
        if self.chance and self.chance.stopping not in (0, 1):
            stopping, calling = percent(self.chance.stopping), percent(self.chance.calling)
            if stopping != calling and stop == (self.chance.stopping > self.chance.calling):
                return f"Your chance in the match is {stopping} if you stop, and {calling} if you call."
        worth = self.odds.worth if self.odds and not self.chance else self.points
        if abs(worth - self.points) < 0.5 or stop != (self.points > worth):
            return ""
        if worth < 0.05:
            return "On average, going on gains you nothing or loses points."
        return f"On average, going on is worth {about(worth, 'point')}, against {self.points} now."

    def _match_clause(self) -> str:
        if not self.match or self.match.own - self.points == self.match.theirs == 0:
            return ""
        return f", which makes the match {self.match.own} to {self.match.theirs}"


def _scores_first(odds: GoesOn) -> str:
    wins = f"scores first {percent(odds.loses)} of the time, for about {points(round(odds.lose_points))}"
    return f"{wins}. You then get nothing"


def _is_near(fact: NextYaku | None) -> bool:
    return fact is not None and fact.missing <= NEAR and bool(fact.held)
