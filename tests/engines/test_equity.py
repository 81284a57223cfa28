"""Hold'em equity, against published counts and a brute force that deals every card."""

import itertools
import math
import re
import statistics
from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import arbitre
from arbitre import DuplicateCardError, NotationError, SizeError, poker

RANKS = "23456789TJQKA"
DECK = [rank + suit for rank in RANKS for suit in "cdhs"]


def holdings(names):
    """Those of parts such as "AA AKs T9o 72 AhKh", without + or -."""
    found = set()
    for name in names.split():
        if len(name) == 4:
            found.add(frozenset([name[:2], name[2:]]))
            continue
        for first, second in itertools.product("cdhs", repeat=2):
            if name[2:] in ("", "s" if first == second else "o"):
                found.add(frozenset([name[0] + first, name[1] + second]))
    return [holding for holding in found if len(holding) == 2]


def matchups(ranges, taken):
    if not ranges:
        yield ()
        return
    for holding in ranges[0]:
        if not holding & taken:
            yield from ((holding, *rest) for rest in matchups(ranges[1:], taken | holding))


def brute_force(players, board, dead):
    """How many deals each tuple of players wins."""
    outcomes = Counter()
    for hands in matchups([holdings(player) for player in players], {*board, *dead}):
        deck = set(DECK).difference(board, dead, *hands)
        for drawn in itertools.combinations(deck, 5 - len(board)):
            strengths = [poker.strength([*it, *board, *drawn], notation="en") for it in hands]
            outcomes[tuple(at for at, it in enumerate(strengths) if it == max(strengths))] += 1
    return outcomes


def assert_as_dealt(players, board, dead):
    outcomes = brute_force(players, board, dead)
    if not outcomes:
        with pytest.raises(DuplicateCardError):
            poker.equity(players, board=board, dead=dead)
        return
    result, seats = poker.equity(players, board=board, dead=dead), range(len(players))
    deals = outcomes.total()
    won = [{winners: n for winners, n in outcomes.items() if seat in winners} for seat in seats]
    shares = [sum(Fraction(n, len(winners)) for winners, n in it.items()) / deals for it in won]
    assert (result.deals, result.exact, result.error) == (deals, True, 0)
    assert result.wins == tuple(outcomes[seat,] for seat in seats)
    assert result.ties == tuple(sum(won[seat].values()) - outcomes[seat,] for seat in seats)
    assert result.shares == pytest.approx(shares, abs=1e-15)


@pytest.mark.parametrize(
    ("players", "board", "first", "second", "ties"),
    [
        (["AhKh", "QsQd"], None, 787_966, 917_606, 6732),
        (["AA", "KK"], None, 50_371_344, 10_986_372, 285_228),
        (["QQ+,AKs", "random"], None, 36_601_922_580, 9_193_956_228, 350_713_992),
        (["QQ+,AKs", "random"], "2c7d9h", 18_382_515, 5_099_502, 62_163),
    ],
)
def test_published_counts(players, board, first, second, ties):
    result = poker.equity(players, board=board)
    assert (result.wins, result.ties) == ((first, second), (ties, ties))
    assert (result.deals, result.exact, result.error) == (first + second + ties, True, 0)
    assert result.shares[0] == pytest.approx((first + ties / 2) / result.deals)
    assert poker.equity(players[::-1], board=board, threads=3).wins == (second, first)


def test_three_ranges_and_dead_cards():
    result = poker.equity(["AA", "QQ", "AKo"], dead="As Ts")
    assert result.exact
    assert result.shares == pytest.approx([0.735, 0.210, 0.055], abs=5e-4)
    assert sum(result.shares) == pytest.approx(1)


def test_pots_are_split_three_ways():
    result = poker.equity(["AhKd", "AsKc", "AdKh", "3c4d"], board="2c 7d 9h Js Qs")
    assert (result.shares, result.ties) == ((1 / 3, 1 / 3, 1 / 3, 0), (1, 1, 1, 0))


PARTS = ["AA", "KK", "55", "AKs", "AQo", "65s", "A5s", "AhKh", "5h4h", "KdKs", "Qh9h", "7c2d"]
RANGES = st.lists(st.sampled_from(PARTS), min_size=1, max_size=2).map(" ".join)


@settings(max_examples=120)
@given(st.lists(RANGES, min_size=2, max_size=4), st.integers(0, 5), st.data())
def test_small_cases_match_brute_force(players, known, data):
    """Dead cards shrink the deck, so that even five cards to come can be dealt one by one."""
    used = {card for player in players for holding in holdings(player) for card in holding}
    hearts_first = sorted(data.draw(st.permutations(DECK)), key=lambda card: card[1] != "h")
    start = data.draw(st.integers(0, 13))
    spare = [card for card in hearts_first[start:] if card not in used][: 9 + len(players)]
    doomed = data.draw(st.sets(st.sampled_from(sorted(used)), min_size=max(0, len(used) - 10)))
    dead = sorted(set(DECK) - used - set(spare) | doomed)[: 47 - 2 * len(players)]
    if math.prod(len(list(matchups([holdings(it)], set(dead)))) for it in players) < 20:
        assert_as_dealt(players, spare[:known], dead)


@pytest.mark.parametrize(
    ("players", "board"),
    [
        (["AA KK AKs", "AK QQ 65s"], "Ah 7h 4h"),
        (["AA KK", "AKs 55", "AKo"], "Kc Kd 5c 2d"),
        (["AK AQ KQ JT 98 77 22", "AK AJ KQ T9 87 66 32"], "2h 7h 9h Th"),
        (["AK AQ KQ JT 98 77 22", "AK AJ KQ T9 87 66 32"], "2h 7h 9h Th Jh"),
        ([f"{rank}h{rank}s" for rank in "23456789T"], "Ah Kh Qs"),
    ],
)
def test_whole_decks_match_brute_force(players, board):
    assert_as_dealt(players, board.split(), [])


def written(text):
    """A result that is equal to another only if the range is."""
    return poker.Equity([text, "random"], {(0,): 1})


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("QQ+", "QQ KK AA"),
        ("88-TT", "88 99 TT"),
        ("KK-TT", "KK QQ JJ TT"),
        ("KK", "KK"),
        ("kk tt", "KK TT"),
        ("AK,AT", "AK AT"),
        ("ATs+", "ATs AJs AQs AKs"),
        ("K10o+", "KTo KJo KQo"),
        ("76s+", "76s"),
        ("T9s-65s", "T9s 98s 87s 76s 65s"),
        ("64o – 97O", "64o 75o 86o 97o"),
        ("A2-A4", "A2 A3 A4"),
        ("ka", "AKs AKo"),
        ("AA,QQ+,AsAh,AKs,AhKh,KK", "QQ KK AA AKs"),
        ("[Ah Kh; 10♠9♠,\xa0 22 ,]", "AhKh Ts9s 22"),
        ("AhKh QsQd", "AhKh QsQd"),
        ("AA,Random", " ".join(map("".join, itertools.product(RANKS, repeat=2)))),
    ],
    ids=lambda text: text[:20],
)
def test_ranges(text, meaning):
    listed = ",".join(map("".join, holdings(meaning)))
    assert written(text) == written(listed) != written("32s")
    assert eval(repr(written(text)), vars(poker)) == written(text)


@pytest.mark.parametrize(
    ("first", "board", "notation"),
    [
        ("kh ah", "2c 7d 9h", None),
        ("Ah-Kh", "2c,7d,9h", "en"),
        ("A♥ R♥", "2♣ 7♦ 9♥", None),
        ("ace of hearts, king of hearts", ["2c", "7d", "9h"], None),
        ([poker.Card("Ah"), ("K", "h")], "2t 7k 9♥", None),
        ("1cRc", "2t 7k 9c", "fr"),
    ],
)
def test_ways_to_write_cards(first, board, notation):
    result = poker.equity(iter([first, "random"]), board=board, notation=notation)
    assert result == poker.equity(["AhKh", "random"], board="2c7d9h")


def test_c_is_clubs_and_kk_tt_a_range_unless_the_notation_is_french():
    assert poker.equity(["5c4c", "KK-TT"])._players == ("5♣ 4♣", "KK-TT")
    assert poker.equity(["5c4c", "KK-TT"], notation="fr")._players == ("5♥ 4♥", "K♦ 10♣")


@pytest.mark.parametrize(
    ("players", "options", "error", "said"),
    [
        ("AhKh QsQd", {}, TypeError, "a list"),
        ({"AA", "KK"}, {}, TypeError, "a list"),
        (["AA", 22], {}, TypeError, "Hand 2"),
        (["AA"], {}, SizeError, "at least two"),
        (itertools.repeat("random"), {}, SizeError, "more than 9"),
        (["AA", ""], {}, SizeError, "no card"),
        (["AA", " , "], {}, SizeError, "no card"),
        (["AA", "Kh"], {}, SizeError, "1 card"),
        (["AA", "KhQhJh"], {}, SizeError, "3 cards"),
        (["AA", "KK," * 10**6], {}, SizeError, "too long"),
        (["AA", "KK,QX,JJ"], {}, NotationError, 'Hand 2: "QX"'),
        (["AA", "AhKh,Qs"], {}, SizeError, "3 cards"),
        (["AA", "KK++"], {}, NotationError, "KK++"),
        (["AA", "15%"], {}, NotationError, "15%"),
        (["AA", "\x1b[2J"], {}, NotationError, r"\u{1b}"),
        (["AA", "KKs"], {}, NotationError, "pair"),
        (["AA", "AK-QT"], {}, NotationError, "two ends"),
        (["AA", "T9s-65o"], {}, NotationError, "two ends"),
        (["AA", "KK-K2"], {}, NotationError, "two ends"),
        (["AA", "RcDc"], {}, NotationError, 'notation="fr"'),
        (["AA", "1p Rp"], {}, NotationError, 'notation="fr"'),
        (["AA", "9t 8t"], {}, NotationError, 'notation="fr"'),
        (["AA", "KK"], {"board": "2c 7k 9p"}, NotationError, 'notation="fr"'),
        (["1pRp", "QQ+"], {"notation": "fr"}, NotationError, "only in English"),
        (["1pRp", "KK"], {"notation": "fr"}, NotationError, "only in English"),
        (["AA", "KK"], {"board": "2c 7d Xh"}, NotationError, "Board, card 3"),
        (["AA", "KK"], {"dead": "2c X"}, NotationError, "Dead cards, card 2"),
        (["AA", "KK"], {"board": DECK[:6]}, SizeError, "at most 5"),
        (["AA", "KK"], {"dead": DECK[:44]}, SizeError, "at most 43"),
        (["AhAh", "KK"], {}, DuplicateCardError, "already card 1"),
        (["KK,AhAh", "KK"], {}, DuplicateCardError, "same card twice"),
        (["AhKh", "AhQh"], {}, DuplicateCardError, "already in hand 1"),
        (["AhKh", "QQ"], {"board": "Ah2c3c"}, DuplicateCardError, "on the board"),
        (["AhKh", "QQ"], {"dead": "Kh"}, DuplicateCardError, "among the dead"),
        (["AA", "QQ"], {"board": "2c3c4c", "dead": "2c"}, DuplicateCardError, "on the board"),
        (["KK", "AA"], {"board": "AhAs2c", "dead": "Ad"}, DuplicateCardError, "Hand 2: no hand"),
        (["AA", "KK"], {"samples": 0}, SizeError, "samples"),
        (["AA", "KK"], {"samples": 1e6}, TypeError, "samples"),
        (["AA", "KK"], {"seed": True}, TypeError, "seed"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input(players, options, error, said):
    with pytest.raises(error, match=re.escape(said)) as caught:
        poker.equity(players, **options)
    arbitre.set_language("fr")
    with pytest.raises(error) as french:
        poker.equity(players, **options)
    assert str(caught.value) != str(french.value)
    assert len(str(french.value)) < 450
    assert not re.search(r"odds-|\{\$", str(caught.value) + str(french.value))


@pytest.mark.parametrize("samples", [None, 100])
@pytest.mark.parametrize(
    ("players", "dead"),
    [
        (["AA", "AA"], "As"),
        (["AA"] * 3, None),
        (["random"] * 6 + ["AA"] * 3, None),
        (["JJ+"] * 9, None),
        (["A2+"] * 5, None),
        (["A2+,K2+"] * 9, None),
        (["99+"] * 7, "As Ks Qs Js Ts 9s"),
        (["99+"] * 9, "Ah Ks Kc Qd 9h"),
    ],
)
def test_players_who_cannot_all_be_dealt(players, dead, samples):
    with pytest.raises(DuplicateCardError, match="cannot all be dealt"):
        poker.equity(players, dead=dead, samples=samples)


def test_a_search_that_cannot_prove_it_still_ends():
    # Three aces serve three players, and each other rank has three cards left, for one pair.
    with pytest.raises(SizeError, match="impossible, or too rare"):
        poker.equity(["A2+,99+"] * 9, dead="Ah Kh Qh Jh Th 9h", samples=100)


def test_a_table_that_clashes_thousands_of_times_for_each_deal_is_answered():
    players = ["AT+,KT+,QT+,JT"] * 6 + ["99+,A9+,K9+,Q9+,J9+,T9"] * 3
    result = poker.equity(players, samples=2000, seed=1)
    for alike in (result.shares[:6], result.shares[6:]):
        assert max(alike) - min(alike) < 6 * result.error


@pytest.mark.parametrize(
    ("players", "board"),
    [
        (["AhKh", "random"], None),
        # Serving these players in turn would be far off.
        (["AA,32s", "AA,KK", "AK"], "7c8d"),
        (["AsKs", "random", "AA,T9s"], "7s8s2d"),
        # These clash on nearly every attempt, so the dealer has to count.
        (["QQ+", "KK+,AKs", "QQ+,AQs", "AK,JJ", "KK+,KQs", "QQ+,32s", "JJ+"], "Th9h2c4d"),
    ],
)
def test_sampling_is_unbiased(players, board):
    exact = poker.equity(players, board=board)
    sampled = poker.equity(players, board=board, samples=400_000, seed=1)
    assert (exact.exact, sampled.exact, sampled.deals) == (True, False, 400_000)
    assert 0 < sampled.error < 0.5 / 400_000**0.5 + 1e-9
    assert sampled.shares == pytest.approx(exact.shares, abs=4 * sampled.error)


def test_sampling_can_deal_the_whole_deck():
    players, dead = ["random", "AA,KK,AQ"], DECK[:43]
    sampled = poker.equity(players, dead=dead, samples=100_000, seed=1)
    exact = poker.equity(players, dead=dead)
    assert sampled.shares == pytest.approx(exact.shares, abs=4 * sampled.error)


@pytest.mark.parametrize("each", ["random", "TT+", "A2+,K2+,QQ"])
def test_nine_equal_players_have_equal_shares(each):
    result = poker.equity([each] * 9, samples=30_000, seed=2)
    assert result.shares == pytest.approx([1 / 9] * 9, abs=4 * result.error)


@pytest.mark.parametrize("players", [["AhKh", "QsQd"], ["AhKd", "AsKc"], ["AKs", "QQ", "AKo"]])
def test_the_error_is_the_real_spread_of_the_shares(players):
    exact = poker.equity(players).shares
    runs = [poker.equity(players, samples=1500, seed=seed) for seed in range(500)]
    spreads = [
        statistics.fmean((run.shares[seat] - share) ** 2 for run in runs) ** 0.5
        for seat, share in enumerate(exact)
    ]
    assert max(spreads) == pytest.approx(statistics.fmean(run.error for run in runs), rel=0.1)


@pytest.mark.parametrize(
    ("players", "board", "samples"),
    [
        (["AhKh", "random"], None, 20_000),
        (["QQ+", "KK+,AKs", "QQ+,AQs", "AK,JJ", "JJ+"], "Th9h2c4d", 8000),
    ],
)
def test_the_error_covers_the_exact_share_as_often_as_it_should(players, board, samples):
    exact, seeds = poker.equity(players, board=board).shares, 1000
    # The error is that of the share that varies most.
    seat = min(range(len(players)), key=lambda seat: abs(exact[seat] - 0.5))
    runs = [poker.equity(players, board=board, samples=samples, seed=it) for it in range(seeds)]
    for errors in (1, 2):
        expected = math.erf(errors / 2**0.5)
        covered = sum(abs(run.shares[seat] - exact[seat]) <= errors * run.error for run in runs)
        spread = (expected * (1 - expected) / seeds) ** 0.5
        assert covered / seeds == pytest.approx(expected, abs=3.5 * spread)


def test_a_one_sided_sample_claims_no_certainty():
    result = poker.equity(["AhAs", "2c7d"], board="Ad Ac 9h", samples=10, seed=1)
    assert result.shares == (1, 0)
    assert result.error > 0.05


@pytest.mark.parametrize("players", [["AKs", "random", "22+"], ["TT+"] * 5])
def test_a_seed_gives_one_result_with_any_threads(players):
    results = {poker.equity(players, samples=200_001, seed=5, threads=n) for n in (1, 2, 7, None)}
    assert len(results) == 1
    assert poker.equity(players, samples=200_001, seed=6) not in results
    assert poker.equity(players, samples=200_001) != poker.equity(players, samples=200_001)


def test_too_much_work_is_sampled():
    result = poker.equity(["AA", "random", "random"], seed=1)
    assert (result.exact, result.deals) == (False, 1_000_000)


def test_descriptions():
    result = poker.equity(["KhAh", "qq"], board="2c 7d 9h Ks", dead="Qh")
    # The three holdings of queens each leave one queen among 43 cards.
    assert str(result).splitlines() == [
        "Board: 2♣ 7♦ 9♥ K♠",
        "Dead cards: Q♥",
        "Player 1 (A♥ K♥): 97.67% of the pot; wins 97.67%, ties 0.00%.",
        "Player 2 (QQ): 2.33% of the pot; wins 2.33%, ties 0.00%.",
        "Exact, over all 129 possible deals.",
    ]
    assert "Joueur 1 (A♥ R♥) : 97,67 % du pot" in result.describe("fr")
    close = poker.Equity(["AA", "KK"], {(0,): 10**6, (1,): 1}, exact=False).describe()
    assert re.search(r"over 99.99%.*under 0.01%.*up to 0.00015 percentage", close, re.S)


@pytest.mark.parametrize(
    "outcomes",
    [{}, {(0,): 0}, {(): 1}, {(2,): 1}, {(1, 0): 1}, {0: 1}, {(0,): 2**63, (1,): 2**63}],
)
def test_only_possible_counts_make_an_equity(outcomes):
    with pytest.raises(SizeError, match="outcomes"):
        poker.Equity(["AA", "KK"], outcomes)


def test_the_command(cli):
    ran = cli("equity", "AhKh", "QsQd")
    assert re.search(r"1 +A♥ K♥ +46.21% +46.02% +0.39%", ran.out)
    french = cli("equity", "1cRc", "DpDk", "--notation", "fr", "--lang", "fr")
    assert re.search(r"1 +A♥ R♥ +46,21 %", french.out)

    found = cli("equity", "QQ+,AKs", "random", "--board", "2c7d9h", "--json").json
    assert (found["format"], found["players"]) == (1, ["QQ+,AKs", "random"])
    assert (found["wins"], found["board"]) == ([18_382_515, 5_099_502], ["2♣", "7♦", "9♥"])

    options = ["--dead", "As", "--samples", 900, "--seed", 3, "--threads", 1, "--json"]
    expected = poker.equity(["AA", "KK"], dead="As", samples=900, seed=3)
    assert cli("equity", "AA", "KK", *options).json["shares"] == list(expected.shares)


@pytest.mark.parametrize(
    "args", [[], ["AA"], ["AA", "AA", "AA"], ["Ah", "Kh"], ["AA", "KK", "--samples", "many"]]
)
def test_the_command_refuses(cli, args):
    ran = cli("equity", *args)
    assert (ran.status, ran.out, bool(ran.err)) == (2, "", True)
