## Names. $rank is 2 to 14, and $category 0 to 8.

poker-card = { $rank ->
        [14] A
        [13] K
        [12] Q
        [11] J
       *[other] { $rank }
    }{ $suit }
poker-rank = { $rank ->
        [2] Two
        [3] Three
        [4] Four
        [5] Five
        [6] Six
        [7] Seven
        [8] Eight
        [9] Nine
        [10] Ten
        [11] Jack
        [12] Queen
        [13] King
       *[14] Ace
    }
poker-ranks = { $rank ->
        [6] Sixes
       *[other] { poker-rank }s
    }
poker-the-rank = the { poker-rank }
poker-their-rank = { poker-rank }
poker-of-ranks = of { poker-ranks }
poker-up-to = { poker-rank }-high
poker-category = { $category ->
       *[0] High card
        [1] Pair
        [2] Two pair
        [3] Three of a kind
        [4] Straight
        [5] Flush
        [6] Full house
        [7] Four of a kind
        [8] Straight flush
    }
poker-a-category = { $category ->
        [2] two pair
        [3] three of a kind
        [7] four of a kind
       *[other] a { poker-their-category }
    }
poker-their-category = { $category ->
       *[0] high card
        [1] pair
        [2] two pair
        [3] three of a kind
        [4] straight
        [5] flush
        [6] full house
        [7] four of a kind
        [8] straight flush
    }

## A hand in a player's words.

poker-high-card = { poker-rank } high
poker-pair = Pair { poker-of-ranks }
poker-two-pair = Two pair, { poker-ranks } and { $second }
poker-three-of-a-kind = Three of a kind, { poker-ranks }
poker-straight = { poker-up-to } straight
poker-flush = { poker-up-to } flush
poker-full-house = Full house, { poker-ranks } full of { $second }
poker-four-of-a-kind = Four of a kind, { poker-ranks }
poker-straight-flush = { poker-up-to } straight flush
poker-royal-flush = Royal flush

## A showdown.

poker-alone = { $hand }.
poker-all-tie = Players { $players } tie ({ $hand }): suits never break a tie.
poker-wins = { $count ->
        [1] Player { $players } wins
       *[other] Players { $players } share the win
    } ({ $hand }): { $reason }.
poker-beats = { $ours } beats player { $player }'s { $theirs }

## Places. $card is 0 for a whole hand.

poker-place-card = Card { $card }
poker-place-hand = Hand { $hand }{ $card ->
        [0] {""}
       *[other] , card { $card }
    }
poker-place-board = Board{ $card ->
        [0] {""}
       *[other] , card { $card }
    }

## Errors.

poker-unreadable = "{ $item }" is not a card. Write a rank (2 to 10, J, Q, K, A) then a suit (s, h, d, c or ♠ ♥ ♦ ♣), as in Kh or 10♠.
poker-suit-first = "{ $item }" has its suit first. Write the rank first: { $mended }.
poker-no-suit = "{ $item }" has no suit. Write one right after the rank: s, h, d, c or ♠ ♥ ♦ ♣, as in Kh.
poker-not-in-deck = "{ $item }" is not one of the 52 cards. Poker has no joker, knight, trump or face-down card. The jack, queen and king of spades are 🂫 🂭 🂮, or Js Qs Ks.
poker-not-one-card = "{ $item }" holds { $count ->
        [0] no card
       *[other] { $count } cards
    }, and exactly one is needed here, such as "Kh".
poker-settle = Write { $hearts } or { $clubs }, or add notation="fr" or notation="en" (--notation on the command line).
poker-ambiguous = "{ $item }" can be read in two ways: c is cœur ♥ in French and clubs ♣ in English. { poker-settle }
poker-mixed-notations = "{ $item }" can be read in two ways: c is clubs ♣ beside the English "{ $english }", but cœur ♥ beside the French "{ $french }". { poker-settle }
poker-spelled-card = "{ $item }" ({ $card })
poker-twice-in-hand = { $item } is already card { $first }. A deck has only one of each card: change one of the two.
poker-in-two-hands = { $item } is already in hand { $hand }. A deck has only one of each card: change one of the two, or allow several decks with one_deck=False (--no-one-deck on the command line).
poker-also-on-board = { $item } is already on the board. A deck has only one of each card: change one of the two.
poker-count = { $count ->
        [1] 1 card
       *[other] { $count } cards
    }
poker-hand-empty = "" holds no card. A hand has 5 to 7, as in "Ks 5c Qh Kc 5h".
poker-player-empty = this player has no card. Give each player their own cards, as in "Ah Kh".
poker-hand-size = "{ $item }" has { poker-count }, but a hand has 5 to 7. Add or remove cards.
poker-hand-and-board-size = "{ $item }" has { poker-count } and the board has { $board }, but together they must make 5 to 7. Add or remove cards.
poker-deal-size = "{ $item }" has { poker-count }. One hand has 5 to 7, and a deal has 5 for each player. Add or remove cards, or put | between hands of 6 or 7.
poker-uneven-deal = "{ $item }" is parted into groups of { $sizes } cards, but a hand has 5 to 7. Use one separator between cards and another between hands, such as a space and |.
poker-text-too-long = "{ $item }" is too long to be cards: it has more than { $limit } characters. Give one hand or one deal at a time.
poker-no-player = There is no hand to judge. Give at least one, as in ["Ks 5c Qh Kc 5h"].
poker-too-many-players = There are more than { $limit } hands. Judge them in smaller groups.
poker-cards-per-hand = A hand has 5 to 7 cards, not { $cards }. Ask for 5, 6 or 7.
poker-players-per-deck = One deck deals { $cards } cards each to between 1 and { $most } players, not { $players }. Change the number of players.
