"""Proves the coach's facts by brute force. It reads them as JSON, and imports nothing from the coach.

It works on the whole state, with every hand open, and asks the engine what each imagined capture scores.
"""

from dataclasses import replace
from functools import cache, cached_property
from itertools import product

from hanafuda import cards
from hanafuda.games.fishing import Captured, Stayed
from hanafuda.games.shichinarabe import PASS, KnockedOut


def faults(state, move, facts):
    """Each fact of the move that is false, and each that must be listed but is missing."""
    oracle = (Sevens if hasattr(state, "table") else Call if state.phase == "call" else Flowers)(
        state, move, facts
    )
    found = [f"false: {fact}" for fact in facts if not oracle.holds(fact)]
    for needed in oracle.required():
        if not any(needed.items() <= fact.items() for fact in facts):
            found.append(f"missing: {needed}")
    return found


@cache
def whole_month(card):
    return frozenset(each for each in cards.all_cards() if cards.card(each).month == cards.card(card).month)


class Oracle:
    def __init__(self, state, move, facts):
        self.state, self.move, self.me = state, move, state.to_move
        self.hand = set(state.hands[self.me])
        self.facts = facts

    def holds(self, fact):
        fields = {key: value for key, value in fact.items() if key != "kind"}
        return getattr(self, fact["kind"].replace("-", "_"))(**fields)


class Flowers(Oracle):
    """A card played or taken, in Koi-Koi or Hana-Awase."""

    def __init__(self, state, move, facts):
        super().__init__(state, move, facts)
        self.koikoi = hasattr(state, "calls")
        others = [seat for seat in range(len(state.hands)) if seat != self.me]
        self.hidden = {*state.pile, *(card for seat in others for card in state.hands[seat])}
        self.rivals = [seat for seat in others if self.has_a_turn(seat)]
        self.choices = [] if state.phase == "call" else self.what_the_engine_captures()
        claimed = [(fact["card"], *fact["taken"]) for fact in facts if fact["kind"] == "captures"]
        self.won = claimed[0] if claimed and claimed[0] in self.choices else (*self.choices, ())[0]
        self.taken = self.won[1:]
        self.discard = None if self.won or state.phase == "call" else move
        self.field_after = [card for card in (*state.field, self.discard) if card and card not in self.taken]

    def has_a_turn(self, seat):
        if self.koikoi:
            return bool(self.state.hands[seat])
        draws = len(self.state.pile) - (self.state.phase != "take-drawn")
        return (seat - self.me) % len(self.state.hands) <= draws

    def what_the_engine_captures(self):
        after, events = self.state.play(self.move)
        if after.phase == "take-played" and not self.state.pending:
            return [(self.move, each) for each in after.legal_moves()]
        met = next(event for event in events if isinstance(event, Captured | Stayed))
        return [(met.card, *met.taken)] if isinstance(met, Captured) else []

    def of_month(self, card, among):
        return whole_month(card).intersection(among)

    def unseen(self, card):
        return self.of_month(card, self.hidden)

    def imagined(self, seat, more, field):
        piles = [(*pile, *more) if each == seat else pile for each, pile in enumerate(self.state.captured)]
        return replace(self.state, captured=tuple(piles), field=tuple(c for c in field if c not in more))

    def total(self, seat, more, field):
        state = self.imagined(seat, more, field)
        return sum((state.yaku(seat) if self.koikoi else state.report()["yaku"][seat]).values())

    def could_score(self, seat, more, field):
        """What the seat would get by winning these cards, or 0 if its total wouldn't rise."""
        if not (after := self.total(seat, more, field)):
            return 0
        before = self.total(seat, (), field)
        if not self.koikoi:
            return after - before
        if after <= max(before, sum(self.state.banked[seat].values())):
            return 0
        stopping = replace(self.imagined(seat, more, field), to_move=seat, phase="call", pending=None)
        return stopping.play("stop")[0].outcome.scores[seat]

    def yaku(self, seat, id_, more=()):
        state = self.imagined(seat, more, self.state.field) if more else self.state
        return next(each for each in state.view(seat).yaku_in_play(seat) if each.id == id_)

    def obtainable(self, seat, field):
        if seat == self.me:
            return self.hidden | self.hand | set(field) | ({self.state.pending} - {None})
        return self.hidden | {card for card in field if self.unseen(card)}

    def completion(self, seat, id_, more, free, pattern=None):
        """The fewest of the free cards that make the yaku with `more`, or None. Bar `must`, any will do."""
        yaku, pile = pattern or self.yaku(seat, id_), [*self.state.captured[seat], *more]
        useful = sorted(yaku.pool & set(free) - set(pile), key=lambda card: (card not in yaku.must, card))
        return next((useful[:n] for n in range(len(useful) + 1) if yaku.value(pile + useful[:n])), None)

    def progress(self, seat, yaku, held, cards_, missing, field=None):
        """The claim that all facts of progress share."""
        pattern, pile = self.yaku(seat, yaku), set(self.state.captured[seat])
        if not missing and not pattern.value(pile.union(cards_)):
            pattern = self.yaku(seat, yaku, cards_)  # A cup that counts once may change its kind.
        counting = pattern.pool | pattern.further if pattern.value(pile) else pattern.pool
        free = self.obtainable(seat, self.state.field if field is None else field)
        rest = self.completion(seat, yaku, cards_, free, pattern)
        if rest is None or len(rest) != missing or set(held) != pile & counting:
            return False
        if not set(cards_) <= free & (pattern.pool | pattern.further):
            return False
        if pattern.value(pile):
            return True
        whole = self.completion(seat, yaku, (), free, pattern)
        nearer = len(whole) > missing or not cards_
        # A far-off yaku is judged in fair weather. One that is made now may count while fog spoils a better.
        fields = [()] if missing else [(), self.state.field if field is None else field]
        return nearer and any(
            self.total(seat, each, weather) > self.total(seat, (), weather)
            for each, weather in product((whole, [*cards_, *rest]), fields)
        )

    @cached_property
    def scoring_chances(self):
        return list(self.try_every_capture())

    def try_every_capture(self):
        """What each rival scores by taking each field card with each unseen one."""
        for seat, card in product(self.rivals, self.field_after):
            same = self.of_month(card, self.field_after)
            for taker in self.unseen(card):
                won = (*(same if len(same) == 3 else [card]), taker)
                if points := self.could_score(seat, won, self.field_after):
                    yield seat, card, taker, points

    def required(self):
        chances = self.scoring_chances
        feeds = [(taker, points) for _, card, taker, points in chances if card == self.discard]
        yield from ({"kind": "feeds", "card": taker, "points": points} for taker, points in feeds)
        if feeds:
            yield {"kind": "gives", "points": max(points for _, points in feeds)}
        if left := [points for _, card, _, points in chances if card != self.discard]:
            yield {"kind": "leaves", "points": max(left)}
        yield from ({"kind": "threatens", "seat": seat} for seat in self.rivals if self.one_card_from(seat))
        if self.safe():
            yield {"kind": "safe"}
        if self.won:
            yield {"kind": "captures"}
            if points := self.could_score(self.me, self.won, self.state.field):
                yield {"kind": "scores", "points": points}
            if self.can_wait():
                yield {"kind": "can-wait"}
        for yaku, card in product(self.state.view(self.me).yaku_in_play(self.me), self.taken):
            if self.blocks(yaku.id, card):
                yield {"kind": "blocks", "yaku": yaku.id, "card": card}

    def captures(self, card, taken):
        return (card, *taken) in self.choices

    def card_points(self, points):
        counted = [
            self.imagined(self.me, more, ()).report()["card_points"][self.me] for more in ((), self.won)
        ]
        return counted[1] - counted[0] == points

    def contested(self, takers):
        return self.won and self.rivals and set(takers) == self.unseen(self.move) != set()

    def can_wait(self):
        return self.won and not self.state.pending and len(self.hand) > 1 and not self.unseen(self.move)

    def has_spare(self, card):
        return (self.move, card) in self.choices and card not in self.taken and len(self.unseen(card)) == 1

    def takes_other_later(self, card, held):
        left = self.won and card in self.of_month(self.move, self.field_after) and not self.unseen(card)
        return left and held in self.of_month(card, self.hand) - set(self.won)

    def blocks(self, yaku, card):
        in_play = self.obtainable(self.me, self.state.field)
        return (
            card in self.taken
            and self.unseen(card)
            and any(
                card in self.yaku(seat, yaku).pool and self.completion(seat, yaku, (), in_play) is not None
                for seat in self.rivals
            )
        )

    def safe(self):
        return self.discard and not (self.rivals and self.unseen(self.discard))

    def last_turn(self):
        return not self.rivals

    def exposes(self, card, takers):
        return card == self.discard and self.rivals and set(takers) == self.unseen(card) != set()

    def takes_back(self, cards):
        return self.discard and set(cards) == self.of_month(self.discard, self.hand) - {self.discard} != set()

    def feeds(self, card, points):
        return any(each[1:] == (self.discard, card, points) for each in self.scoring_chances)

    def scores(self, seat, yaku, held, cards, missing, points, base, also):
        made = self.imagined(seat, self.won, self.state.field).view(seat).yaku(seat)
        return (
            (seat, missing) == (self.me, 0)
            and self.could_score(seat, self.won, self.state.field) == points > 0
            and base == self.total(seat, self.won, self.state.field)
            and made[yaku] > self.state.view(seat).yaku(seat).get(yaku, 0)
            and set(also) == made.keys() - self.state.view(seat).yaku(seat).keys() - {yaku}
            and set(cards) <= set(self.won)
            and self.progress(seat, yaku, held, cards, 0)
        )

    def nears(self, seat, yaku, held, cards, missing, in_hand):
        pool = self.yaku(seat, yaku).pool
        told = set(cards) == pool & set(self.won) and set(in_hand) == pool & self.hand - set(self.won)
        return seat == self.me and missing and told and self.progress(seat, yaku, held, cards, missing)

    def sets_up(self, seat, yaku, held, cards, missing):
        pair = self.of_month(self.discard, self.hand)
        own = (
            seat == self.me and len(pair) > 1 and set(cards) <= pair and len(set(cards) - {self.discard}) < 2
        )
        return own and self.progress(seat, yaku, held, cards, missing)

    def risks(self, seat, yaku, held, cards, missing):
        exposed = seat == self.me and list(cards) == [self.discard] and not self.safe()
        return exposed and self.progress(seat, yaku, held, cards, missing)

    def spends(self, seat, yaku, held, cards, missing):
        last = self.of_month(self.move, self.hand) == {self.move} and set(cards) <= self.unseen(self.move)
        return seat == self.me and last and self.progress(seat, yaku, held, cards, missing)

    def denies(self, seat, yaku, held, cards, missing, ends):
        left = self.obtainable(self.me, self.state.field) - set(self.taken)
        return (
            seat in self.rivals
            and set(cards) <= set(self.taken)
            and self.unseen(self.move)
            and ends == (self.completion(seat, yaku, (), left) is None)
            and self.progress(seat, yaku, held, cards, missing)
        )

    def shuts_out(self, seat, yaku, held, cards, missing, takers, points, base, also):
        gone = self.won and not self.of_month(self.move, self.field_after)
        hoped = cards == takers and set(takers) <= self.unseen(self.move) and points == base == len(also) == 0
        return seat in self.rivals and gone and hoped and self.progress(seat, yaku, held, cards, missing)

    def threatens(self, seat, yaku, held, cards, missing):
        richest = self.one_card_from(seat).get(yaku) == max(self.one_card_from(seat).values(), default=0)
        return (
            seat in self.rivals and richest and not cards and self.progress(seat, yaku, held, cards, missing)
        )

    def one_card_from(self, seat):
        """The points of each yaku that one card that the seat can still get would make, raising its total."""
        pile, free = self.state.captured[seat], self.obtainable(seat, self.state.field)
        return {
            yaku.id: yaku.points
            for yaku in self.state.view(seat).yaku_in_play(seat)
            for card in yaku.pool & free
            if not yaku.value(pile) and yaku.value([*pile, card])
            if self.gains_in(seat, yaku, card)
        }

    def gains_in(self, seat, yaku, card):
        """Whether the card raises the total, in fair weather, through this yaku or one that outranks it."""
        before, after = (self.imagined(seat, more, ()).view(seat).yaku(seat) for more in ((), [card]))
        risen = (self.yaku(seat, id_).group for id_ in after if after[id_] > before.get(id_, 0))
        return sum(after.values()) > sum(before.values()) and yaku.group in risen

    def gives(self, **fields):
        return self.discard and self.opening(self.discard, **fields)

    def leaves(self, target, points, **rest):
        return target != self.discard and points and self.opening(target, points=points, **rest)

    def opening(self, target, seat, yaku, held, cards, missing, takers, points, base, also):
        chances = [each for each in self.scoring_chances if each[:2] == (seat, target)]
        if points:
            worst = {taker for *_, taker, scored in chances if scored == points}
            true = set(takers) <= worst and points == max(each[3] for each in chances)
            same = self.of_month(target, self.field_after)
            won = [(*(same if len(same) == 3 else [target]), each) for each in takers]
            had, *made = (
                self.imagined(seat, each, self.field_after).view(seat).yaku(seat).keys()
                for each in ((), *won)
            )
            true = true and all(yaku in each and set(also) == each - had - {yaku} for each in made)
            true = true and all(self.total(seat, each, self.field_after) == base for each in won)
        else:
            free = self.obtainable(seat, self.field_after)
            true = all(len(self.completion(seat, yaku, (target, each), free)) == missing for each in takers)
            true = true and not also
        within = set(takers) <= self.unseen(target) and seat in self.rivals and bool(missing) != bool(points)
        return true and within and self.progress(seat, yaku, held, cards, missing, self.field_after)

    # No brute force can repeat the playouts, but a figure from them must speak against the move.
    def plays_out(self, seat, yaku, chance, after_best):
        low, high = (chance, after_best) if seat == self.me else (after_best, chance)
        return 0 <= low < high <= 1

    def wrong_for_the_match(self, own, theirs, more):
        return (own, theirs) == (
            self.state.match.scores[self.me],
            self.state.match.scores[1 - self.me],
        ) and more > 0

    def left_for_later(self, card, chance, instead, instead_chance):
        return card in self.won and instead not in self.won and 0 <= instead_chance < chance <= 1


class Call(Flowers):
    """Stopping, or calling koi-koi. A call's facts are of the position that follows it."""

    def __init__(self, state, move, facts):
        super().__init__(state, move, facts)
        self.after = state.play(move)[0]
        if move == "koi-koi":
            self.state = self.after

    def required(self):
        if self.move == "stop":
            yield {"kind": "stops"}
            yield from [{"kind": "match-after"}] if self.state.match else []
        else:
            yield {"kind": "runs-out"}
            if left := [points for *_, points in self.scoring_chances]:
                yield {"kind": "leaves", "points": max(left)}

    def stops(self, points, base):
        return (self.after.outcome.scores[self.me], self.total(self.me, (), self.state.field)) == (
            points,
            base,
        )

    def match_after(self, own, theirs, rounds_left):
        totals = [sum(each) for each in zip(self.state.match.scores, self.after.outcome.scores, strict=True)]
        return (own, theirs, rounds_left) == (
            totals[self.me],
            totals[1 - self.me],
            self.state.match.rounds - self.state.round,
        )

    def turns_left(self, turns):
        return turns == len(self.hand)

    def runs_out(self, own, theirs):
        scores = replace(self.state, hands=((), ()), phase="call").play("koi-koi")[0].outcome.scores
        return (own, theirs) == (scores[self.me], scores[1 - self.me])

    def scores_next(self, card, taken, takers, points, base):
        matching = self.of_month(card, self.state.field)
        legal = (
            card in self.hand and set(taken) <= matching and len(taken) == (3 if len(matching) == 3 else 1)
        )
        scored = self.could_score(self.me, (card, *taken), self.state.field)
        summed = self.total(self.me, (card, *taken), self.state.field)
        return legal and set(takers) == self.unseen(card) and scored == points > 0 and summed == base

    def next_yaku(self, seat, yaku, held, cards, missing):
        free = self.obtainable(seat, self.state.field)
        if not missing and not any(self.could_score(seat, [card], self.state.field) for card in free):
            return False
        return self.state.hands[seat] and self.progress(seat, yaku, held, cards, missing)

    def goes_on(self, wins, win_points, loses, lose_points, runs_out, worth):
        return abs(wins + loses + runs_out - 1) < 1e-3 and (self.rivals or not loses)

    def match_chance(self, stopping, calling):
        return self.state.match and 0 <= min(stopping, calling) <= max(stopping, calling) <= 1


class Sevens(Oracle):
    def __init__(self, state, move, facts):
        super().__init__(state, move, facts)
        self.theirs = {card for hand in state.hands for card in hand} - self.hand
        self.fits = set(state.legal_moves()) - {PASS}
        self.after, events = state.play(move)
        self.out = any(isinstance(event, KnockedOut) for event in events)
        before, after = (set(each.rules.open_cards(each.table)) for each in (state, self.after))
        self.opened, self.shut = after - before, before - after - {move}

    def gaps(self, card):
        return self.state.rules.gaps_before(self.state.table, card)

    def behind(self, card):
        return {other for other in self.hand | self.theirs if card in self.gaps(other)}

    def required(self):
        if self.out:
            yield {"kind": "knocks-out"}
        if self.move != PASS and len(self.hand) > 1 and self.releases(self.behind(self.move)):
            yield {"kind": "releases"}

    def goes_out(self, place):
        return self.after.finished[place - 1] == self.me

    def opens_own(self, cards, waits):
        return (
            set(cards) == self.behind(self.move) & self.hand
            and set(waits) == set(self.gaps(cards[-1])) - self.hand != set()
        )

    def releases(self, cards):
        return set(cards) == self.behind(self.move) != set() and set(cards) <= self.theirs

    def gives_nothing(self, next):
        return self.opened == {next} <= self.hand if next else not self.opened and not self.behind(self.move)

    def tunnel(self, opened, shut):
        return (self.opened, self.shut) == ({opened}, {shut})

    def holds_back(self, card, cards):
        kept = card in self.fits and card in self.after.hands[self.me]
        return kept and set(cards) == self.behind(card) != set() and set(cards) <= self.theirs

    def passes(self, left):
        return self.move == PASS and not self.out and self.after.passes_left(self.me) == left

    def knocks_out(self):
        return self.out

    def nothing_fits(self, card, waits):
        return not self.fits and card in self.hand and tuple(waits) == self.gaps(card)

    def no_pass_left(self, seat):
        passing = replace(self.state, to_move=seat).play(PASS)[0]
        return seat != self.me and self.state.hands[seat] and seat in passing.knocked_out

    def plays_out(self, chance, after_best, card=None):
        return card in {None, *self.hand} and 0 <= after_best < chance <= 1
