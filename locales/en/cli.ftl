## Help. A command's message has two companions, -usage and -examples.

cli-usage = Usage:
cli-commands = Commands:
cli-options = Options:
cli-examples = Examples:

cli-about = A referee for poker hands, the dice game 421 and the shield-wall battle.
cli-about-usage = COMMAND [OPTIONS]
cli-about-examples =
    arbitre poker "Ks 5c Qh Kc 5h"
    arbitre 421 222 111 421
    arbitre wall MMSCBJBCSMM FKPWKEKWPKF
    arbitre poker --help
cli-poker = Name a poker hand, or say which hand wins and why.
cli-poker-usage = [HAND]... [OPTIONS]
cli-poker-examples =
    arbitre poker Ks 5c Qh Kc 5h
    arbitre poker "Ks 5c Qh Kc 5h" "As 2h 3d 4c 5s"
    arbitre poker 9hKs 9sAh --board "10s Jd Qc 6d 5c"
    arbitre poker --deal 2 --seed 7
    arbitre poker --file poker.txt --summary
cli-421 = Sort rolls of 421 from highest to lowest, with their points.
cli-421-usage = ROLL... [OPTIONS]
cli-421-examples =
    arbitre 421 222 111 421
    arbitre 421 1-2-4 6-5-4 --top 8
cli-wall = Fight a wall of Vikings (J B C M S) against Saxons (E K W F P).
cli-wall-usage = VIKINGS SAXONS [OPTIONS]
cli-wall-examples =
    arbitre wall J E
    arbitre wall MMSCBJBCSMM FKPWKEKWPKF --replay

cli-meta-hand = HAND
cli-meta-cards = CARDS
cli-meta-file = FILE
cli-meta-number = N

cli-option-help = Show this help.
cli-option-version = Show the version.
cli-option-lang = The language of messages.
cli-option-json = Print one JSON object.
cli-option-board = Cards that all players share.
cli-option-file = Judge one hand or one deal a line; - is standard input.
cli-option-summary = With --file: print only the totals.
cli-option-deal = Deal at random to N players, and judge.
cli-option-cards = With --deal: 5, 6 or 7 cards each (default 5).
cli-option-seed = With --deal: the same N always gives the same deal.
cli-option-notation = Whether the suit c is cœur (fr) or clubs (en).
cli-option-no-one-deck = Let two players hold the same card.
cli-option-top = What 4-2-1 scores: 8 or more (default 10).
cli-option-replay = Show every round.
cli-option-no-diagonal = Nobody strikes diagonally.
cli-option-no-close-ranks = The dead leave gaps, and nobody moves.

## Wrong arguments.

cli-see-help = For help, type: { $command } --help
cli-no-such-command = "{ $item }" is not a command. The commands are { $commands }.
cli-no-such-option = "{ $item }" is not an option of this command.
cli-did-you-mean = Did you mean { $option }?
cli-option-needs-value = { $option } needs a value after it.
cli-option-takes-no-value = { $option } takes no value. Write it alone.
cli-bad-arguments = These arguments cannot be read.
cli-not-whole = { $item } is not a whole number. Write digits only, as in 2.
cli-exclusive = { $options } cannot be used together. Keep only one.
cli-only-with = { $option } only works with { $needed }. Add { $needed }, or remove { $option }.
cli-quote-hands = With --board, put each player's cards in quotes, as in: arbitre poker "Ah Kh" "Qs Qd" --board "2c 7d 9h"
cli-no-roll = Give at least one roll, as in: arbitre 421 222 111 421
cli-two-walls = Give two walls, not { $count }: the Vikings, then the Saxons, as in: arbitre wall MJM FEF

## Files.

cli-standard-input = standard input
cli-file-missing = There is no file "{ $name }". Check its name; the current folder is { $folder }.
cli-file-is-folder = "{ $name }" is a folder. Give the name of a file inside it.
cli-file-unreadable = "{ $name }" cannot be read ({ $reason }). Check that you may open it.
cli-file-not-text = "{ $name }" is not plain text. Open it in its own program, and save it as text (.txt) or CSV.
cli-no-deal = No hand was found in "{ $name }". Write one hand or one deal a line, as in: Ks 5c Qh Kc 5h
cli-line-error = Line { $line }: { $problem }
cli-line-skipped = Line { $line } skipped, as a title or header: "{ $item }"
cli-bad-lines = { $count ->
        [1] 1 line could not be judged, and is left out of the totals.
       *[other] { $count } lines could not be judged, and are left out of the totals.
    }
cli-cannot-write = The result could not be written ({ $reason }). Check where it is sent, and the free disk space.

## Output.

cli-ask-intro = Type each player's hand, such as Ks 5c Qh Kc 5h. An empty line ends.
cli-ask-hand = Hand { $number }:
cli-working = Working
cli-interrupted = Interrupted.
cli-player = Player
cli-cards = Cards
cli-category = Category
cli-hand = Hand
cli-hands = Hands
cli-best-five = Best five
cli-result = Result
cli-deals = Deals
cli-player-wins = Player { $player } wins
cli-ties = Ties
cli-single-hands = Only one hand
cli-total = Total
cli-roll = Roll
cli-points = Points
cli-name = Name

## arbitre check.

cli-check = Check a function, or every step of an assignment, and explain each mistake.
cli-check-usage = EXERCISE|ASSIGNMENT FILE[:FUNCTION] [OPTIONS]
cli-check-examples =
    arbitre check poker.classify solution.py
    arbitre check poker.compare solution.py:winner --skip ace-low
    arbitre check dice421.sort work.ipynb --exhaustive
    arbitre check poker poker.ipynb
    arbitre check lesson.py solution.py
cli-check-arguments = Give an exercise and a file, as in: arbitre check poker.compare solution.py
cli-name-it = To name yours, write { $file }:my_function.
cli-meta-words = WORDS
cli-meta-topic = TOPIC
cli-meta-seconds = SECONDS
cli-meta-returns = ANSWERS
cli-option-takes = Impose how input is given, such as "list fr".
cli-option-returns = Impose the answers, such as "1=first,2=second,0=tie".
cli-option-skip = Leave out a topic, such as ace-low. May be repeated.
cli-option-exhaustive = Run far more cases.
cli-option-timeout = The processor time allowed for one call (default 2).
cli-option-budget = Past this time, only the main cases are run (default 60).
cli-not-seconds = { $item } is not a number of seconds. Write it as 2 or 0.5.
