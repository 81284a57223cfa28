## Cards. $suit is 0 to 3, in the order of card ids.

picture-card = { poker-rank } of { $suit ->
       *[0] clubs
        [1] diamonds
        [2] hearts
        [3] spades
    }
picture-player = Player { $number }
picture-board = Board
picture-own-cards = Own cards
picture-best-five = Best five cards
picture-wins = Wins
picture-ties = Ties
picture-decides = decides
picture-beaten = beaten
picture-players-cut = Only { $shown } of the { $count } players are shown.

## Dice.

picture-rolls-cut = Only the first { $shown } of the { $count } rolls are shown.

## The shield wall.

picture-start = Before the battle
picture-survivors = Survivors
picture-rounds-cut = Rounds { $first } to { $last } are not shown.
picture-see-replay = replay() gives every round.
picture-walls-cut = The walls are too wide: only { $shown } places are shown. The warriors left out are counted at each end.
picture-no-diagonal = Fought without diagonal blows.
picture-no-close-ranks = Fought without closing ranks.
picture-key-hp = hit points left
picture-key-blow = blow and its damage
picture-key-bonus = damage with a bonus of 1
picture-key-protected = 1 damage stopped by a Priest
picture-key-dead = killed
picture-key-gap = empty place

## Reports.

picture-expected = Expected
picture-obtained = Obtained
picture-details = Details of the check
picture-first-step = An example to start with
picture-seat = { $seat ->
        [1] First hand
       *[2] Second hand
    }: { $hand }
picture-highest = Highest
picture-rolls-given = The rolls given
picture-rolls-sorted = The right order, highest first
picture-roll-worth = { $name }: { $points ->
        [1] 1 point
       *[other] { $points } points
    }
picture-right-battle = The right battle, round by round ({ $count ->
        [1] 1 round
       *[other] { $count } rounds
    })
picture-see-battle = To see them all in a notebook: { $call }
