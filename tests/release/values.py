"""The engines' values that the stored pickles hold, made afresh."""

from arbitre import dice421, poker, shieldwall

FIGHT = shieldwall.battle("SJ", "KE", close_ranks=False)
ENGINES = [
    poker.Card("5c", notation="fr"),
    poker.Hand("2c 3c 4c 5c 10c 7c", notation="fr"),
    poker.showdown(["9hKs", "9sAh"], board="10s Jd Qc 6d 5c"),
    poker.showdown(["As Kd 9h 4c 2s"] * 2, one_deck=False),
    dice421.Roll(124),
    FIGHT,
    shieldwall.battle("J", "E", diagonal=False),
    FIGHT.saxons[0],
    list(FIGHT.replay())[4],
    next(FIGHT.replay()).blows[0],
]
ODDS = [
    poker.equity(["AhKh", "QsQd"]),
    poker.Equity(
        ["5c4c", "QQ+,AKs,T9s-65s,AcKd", "random"],
        {(0,): 5, (1, 2): 3},
        board="2c 7d Th",
        dead="3c",
        exact=False,
    ),
    dice421.advise(throws=3, top=11),
    dice421.advise("652", throws=2, make="421"),
    dice421.advise("652", throws=2, beat="421"),
]
