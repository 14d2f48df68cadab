### What the coach says in hints, reviews and lessons.
###
### [A], [B] and [C] stand for what is lettered on the board, by any letter, so keep them as they are.
### Fluent reads a new line that begins with [ as a variant, so never wrap a line just before one.
### A translation may leave out any variable, and may select on any.
###
### $number is the number that an open cell shows.
### $need is how many more mines that number needs.
### $cell is "mine" or "safe": what [A] is, or is supposed to be.
### $percent is the chance of a mine at [A], from 1 to 99.

# This goes between two messages that are shown together.
coach-sentence-gap = {" "}

## The names of the patterns, which are shown as titles.

coach-pattern-one-one = The 1-1 pattern
coach-pattern-one-two = The 1-2 pattern
coach-pattern-one-two-one = The 1-2-1 pattern
coach-pattern-one-two-two-one = The 1-2-2-1 pattern
coach-pattern-reduction = Reduction
coach-pattern-two-numbers = Two numbers
coach-pattern-two-clues = Two clues
coach-pattern-adding-up = Adding up
coach-pattern-chain = Chain
coach-pattern-counting = Counting

## Where to look, before the answer is given.

# $numbers is how many numbers are ringed.
coach-look =
    { $numbers ->
        [1] Look at the ringed number, and the cells that it touches.
        [2] Compare the two ringed numbers. Which covered cells do they share?
       *[other] Look at the ringed numbers together. Try a mine beside them, and see what follows.
    }
# $clues is how many numbers, lines, colours and blocks are marked.
coach-look-at-clues = { $clues ->
    [1] Look at the outlined cells, and how many mines they hold.
    [2] Compare the two marked clues. Which covered cells do they share?
   *[other] Look at the marked clues together.
}
coach-look-at-easy-mines = Start with the ringed numbers. Each one shows you a mine.
coach-mine-comes-first = That finds a mine, which leads on to a safe cell.
coach-look-at-count = The numbers alone are not enough here. Count the mines that are left.
coach-wrong-flag = The flag at [A] is wrong. Can you see why?

## Reasoning from one number or two.
##
## $safe and $mines are how many cells the step proves to be safe, and to be mines.
## $most is how many more mines [B] needs.

coach-all-mines =
    { $number ->
        [1] The 1 at [A] touches only one covered cell, so that cell is a mine.
        [2] The 2 at [A] touches only two covered cells, so both are mines.
       *[other] The { $number } at [A] touches only { $number } covered cells, so all of them are mines.
    }
coach-easy-mines = First, the easy mines. Each ringed number touches only as many covered cells as it shows, so those are all mines.
coach-satisfied =
    { $number ->
        [0] [A] touches no mine, so every cell around it is safe.
        [1]
            { $safe ->
                [one] The 1 at [A] already has its mine, so its other cell is safe.
               *[other] The 1 at [A] already has its mine, so its other cells are safe.
            }
        [2]
            { $safe ->
                [one] The 2 at [A] already has both its mines, so its other cell is safe.
               *[other] The 2 at [A] already has both its mines, so its other cells are safe.
            }
       *[other]
            { $safe ->
                [one] The { $number } at [A] already has all { $number } of its mines, so its other cell is safe.
               *[other] The { $number } at [A] already has all { $number } of its mines, so its other cells are safe.
            }
    }
# [A] shows $a-number, touches $a-known known mines and needs $a-need more. [B] has the same three.
# $pattern is what the pair comes down to: "one-one", "one-two" or "other".
coach-reduce =
    Take away the mines that you know: { $a-known ->
        [0] the { $a-number } at [A] needs { $a-need }
       *[other] the { $a-number } at [A] needs only { $a-need } more
    }, and { $b-known ->
        [0] the { $b-number } at [B] needs { $b-need }
       *[other] the { $b-number } at [B] needs only { $b-need } more
    }.{ $pattern ->
        [one-one] {" "}That is a 1-1 in disguise.
        [one-two] {" "}That is a 1-2 in disguise.
       *[other] {""}
    }
coach-pair-inside =
    { $need ->
        [one] The mine that [A] needs must be in the cells it shares with [B].
       *[other] The { $need } mines that [A] needs must be in the cells it shares with [B].
    } { $safe ->
        [one] That gives [B] all it needs, so [B]’s other cell is safe.
       *[other] That gives [B] all it needs, so [B]’s other cells are safe.
    }
coach-pair-outside =
    { $need ->
        [one] [A] needs { $need } mine.
       *[other] [A] needs { $need } mines.
    } The cells it shares with [B] can hold only { $most }, or [B] would have too many. { $mines ->
        [one] So [A]’s other cell is a mine.
       *[other] So [A]’s other cells are mines.
    }
coach-pair-used-up =
    { $most ->
        [one] [A] still needs { $most } mine from the shared cells.
       *[other] [A] still needs { $most } mines from the shared cells.
    } { $safe ->
        [one] That gives [B] all it needs, so [B]’s other cell is safe.
       *[other] That gives [B] all it needs, so [B]’s other cells are safe.
    }
coach-wall-one-two-one = Worth remembering: along a wall, a 1-2-1 always has its mines facing the 1s.
coach-wall-one-two-two-one = Worth remembering: along a wall, a 1-2-2-1 always has its mines facing the 2s.

## Reasoning from the mine total.
##
## The board has $total mines, of which $found are known and $left are not.
## $safe and $mines are how many cells the step proves to be safe, and to be mines.

coach-count-none-found =
    { $total ->
        [one] The whole board has { $total } mine.
       *[other] The whole board has { $total } mines.
    }
coach-count-all-found =
    { $total ->
        [one] The board has { $total } mine, and none is left to find.
       *[other] The board has { $total } mines, and none is left to find.
    }
coach-count-some-found =
    { $found ->
        [one] Of the board’s { $total } mines, { $found } is known. That leaves { $left } to find.
       *[other] Of the board’s { $total } mines, { $found } are known. That leaves { $left } to find.
    }
coach-count-rest-safe = So every other covered cell is safe.
coach-count-rest-mines = Just that many cells are left, so they are all mines.
coach-count-leaves-safe =
    { $safe ->
        [one] That leaves no mine for anywhere else, so the other cell is safe.
       *[other] That leaves no mine for anywhere else, so the other cells are safe.
    }
coach-count-leaves-mines =
    { $mines ->
        [one] That leaves { $mines } mine for as many other cells.
       *[other] That leaves { $mines } mines for as many other cells.
    }

## A chain supposes something of [A], and follows it until it fails.
##
## $number and $need are those of [B], and $most is how many more mines [C] needs.
## $safe and $mines are how many cells would be safe, and would be mines.

coach-suppose =
    { $cell ->
        [mine] Suppose that [A] were a mine…
       *[safe] Suppose that [A] were safe…
    }
coach-suppose-also =
    { $cell ->
        [mine] That does not settle it yet. Suppose also that [A] were a mine…
       *[safe] That does not settle it yet. Suppose also that [A] were safe…
    }
coach-would-be-satisfied =
    { $number ->
        [1]
            { $safe ->
                [one] Then the 1 at [B] would have its mine, so its other cell would be safe.
               *[other] Then the 1 at [B] would have its mine, so its other cells would be safe.
            }
        [2]
            { $safe ->
                [one] Then the 2 at [B] would have both its mines, so its other cell would be safe.
               *[other] Then the 2 at [B] would have both its mines, so its other cells would be safe.
            }
       *[other]
            { $safe ->
                [one] Then the { $number } at [B] would have all { $number } of its mines, so its other cell would be safe.
               *[other] Then the { $number } at [B] would have all { $number } of its mines, so its other cells would be safe.
            }
    }
coach-would-be-mines =
    { $mines ->
        [one] Then the { $number } at [B] would need a mine in its last cell.
       *[other] Then the { $number } at [B] would need mines in its last { $mines } cells.
    }
coach-would-be-inside =
    { $need ->
        [one] Then [B] would get its mine from cells it shares with [C].
       *[other] Then [B] would get its { $need } mines from cells it shares with [C].
    } { $safe ->
        [one] That would give [C] all it needs, so [C]’s other cell would be safe.
       *[other] That would give [C] all it needs, so [C]’s other cells would be safe.
    }
coach-would-be-outside =
    { $need ->
        [one] Then [B] would need { $need } mine, with only { $most } in the cells that it shares with [C].
       *[other] Then [B] would need { $need } mines, with only { $most } in the cells that it shares with [C].
    } { $mines ->
        [one]
            { $safe ->
                [0] So [B]’s other cell would be a mine.
                [one] So [B]’s other cell would be a mine, and [C]’s other cell would be safe.
               *[other] So [B]’s other cell would be a mine, and [C]’s other cells would be safe.
            }
       *[other]
            { $safe ->
                [0] So [B]’s other cells would be mines.
                [one] So [B]’s other cells would be mines, and [C]’s other cell would be safe.
               *[other] So [B]’s other cells would be mines, and [C]’s other cells would be safe.
            }
    }
coach-breaks-too-many = But then the { $number } at [B] would touch too many mines.
coach-breaks-too-few =
    { $number ->
        [one] But then the { $number } at [B] would have too few cells left for its mine.
       *[other] But then the { $number } at [B] would have too few cells left for its mines.
    }
coach-breaks-pair-inside =
    { $need ->
        [one] But then [B] would need { $need } mine from cells that [C] touches too, and [C] has room for only { $most }.
       *[other] But then [B] would need { $need } mines from cells that [C] touches too, and [C] has room for only { $most }.
    }
# $own is how many of [B]’s cells [C] does not touch.
coach-breaks-pair-outside =
    { $need ->
        [one] But then [B] would need { $need } mine.
       *[other] But then [B] would need { $need } mines.
    } It could get only { $most } from the cells that it shares with [C], and { $own } from the rest.

## The ends of a chain.
##
## $left is how many mines would be left.

coach-breaks-total = But that would take more mines than the board has.
coach-would-be-left = { $left ->
    [0] Then no mine would be left on the whole board.
    [one] Then { $left } mine would be left on the whole board.
   *[other] Then { $left } mines would be left on the whole board.
}
# $rest is how many covered cells lie outside the outlined groups.
coach-breaks-no-room = { $rest ->
    [0] But the other mines would have nowhere to go.
   *[other] But there is room for only { $rest } more elsewhere, which is too few.
}
coach-would-have-to-be =
    { $cell ->
        [mine] So [A] would have to be a mine.
       *[safe] So [A] would have to be safe.
    }
coach-every-way-breaks-number =
    { $cell ->
        [mine] Suppose that [A] were a mine.
       *[safe] Suppose that [A] were safe.
    } Then every way to place mines in the striped cells breaks a ringed number.
coach-every-way-breaks-total =
    { $cell ->
        [mine] Suppose that [A] were a mine.
       *[safe] Suppose that [A] were safe.
    } Then every way to satisfy the ringed numbers gives the wrong number of mines.
coach-conclusion =
    { $cell ->
        [mine] That cannot be, so [A] is a mine.
       *[safe] That cannot be, so [A] is safe.
    }

## Guesses.
##
## The "safest" cell has the least chance of a mine, which is $least percent. The "best guess" is
## the cell that is likeliest to win the whole game. Use different words for the two.

# Other messages use this one, because the English article depends on how the number sounds.
coach-chance =
    { $percent ->
        [8] an 8% chance
        [11] an 11% chance
        [18] an 18% chance
        [80] an 80% chance
        [81] an 81% chance
        [82] an 82% chance
        [83] an 83% chance
        [84] an 84% chance
        [85] an 85% chance
        [86] an 86% chance
        [87] an 87% chance
        [88] an 88% chance
        [89] an 89% chance
       *[other] a { $percent }% chance
    }
coach-must-guess = No cell can be proved safe here, so you have to guess.
coach-needs-total = The numbers alone prove no cell safe. The mine total may prove one, and it gives the odds.
coach-needs-rest = No cell can be proved safe in this part of the board. The rest of it may prove one.
coach-beyond-the-cut = This counts the cells beyond the cut side too.
coach-too-tangled = This position is too tangled to work out in full, and no short proof was found.
coach-proof-too-long = [A] is safe, but the proof is too long to tell.
coach-best-guess = [A] is the best guess, with { coach-chance } of a mine.
coach-best-guess-estimated = [A] is the best guess, with about { coach-chance } of a mine.
# Ends a sentence about the best guess, with what it has over the safest cell.
coach-merit =
    { $merit ->
        [coin-flip] may as well come first, because it is in a 50/50 that you must face sooner or later.
        [likely-coin-flip] is the better move, because much of its extra risk is a 50/50 that you would have to face anyway.
        [other-is-dead] is the better move, because the safest cell can show only one number, which would tell you nothing new.
       *[progress] is likelier to win the game, because what it shows may spare you a later guess.
    }
coach-not-safest = [B] is the safest cell, at { $least }%. But [A] { coach-merit }

## Verdicts on a move that was made at [A].

coach-verdict-proved =
    { $cell ->
        [mine] [A] can be proved a mine.
       *[safe] [A] can be proved safe.
    }
coach-verdict-opened-mine = [A] is a mine, and the numbers prove it.
coach-verdict-flagged-safe = [A] is no mine: the numbers prove it safe.
coach-verdict-guessed-flag = Nothing proves a mine at [A] yet. The chance is { $percent }%.
coach-verdict-misled-by-mistake = The flag at [B] is wrong, so the chord on [A] opens the real mine. The numbers prove [B] safe.
coach-verdict-misled-by-guess = The flag at [B] was a guess, and it is wrong. So the chord on [A] opens the real mine.
coach-verdict-needless-guess = [A] is a guess, with { coach-chance } of a mine. There is no need: [B] is safe.
coach-verdict-best-guess = No cell can be proved safe. [A] is the best guess, with { coach-chance } of a mine.
# $best-percent is the chance of a mine at [B].
coach-verdict-other-guess = No cell can be proved safe. [A] has { coach-chance } of a mine; the best guess is [B], at { $best-percent }%.
# One of these two follows that message when the best guess is not the safest cell.
coach-verdict-played-safest = [A] is the safest cell. But [B] { coach-merit }
coach-verdict-other-safest = [C] is the safest cell, at { $least }%. But [B] { coach-merit }

## The lessons. Each message is one page.

coach-lesson-numbers-1 = This 1 touches eight cells, and one of them hides a mine. Seven are open, so the eighth is the mine.
coach-lesson-numbers-2 = This 1 touches that flag, so it has its mine. Its other covered cell is safe.
coach-lesson-numbers-3 = This 2 touches two mines. The flag is one, so its last covered cell is the other.
coach-lesson-numbers-4 = Your turn. This 2 has both its flags. Which of its cells is safe?
coach-lesson-flags-1 = This 2 touches only two covered cells, so both are mines. Flag each of them.
coach-lesson-flags-2 = A flag counts for every number that it touches. This 2 has one already, so it needs just one more.
coach-lesson-flags-3 = Your turn. Find the mine that has no flag yet, and flag it.
coach-lesson-chords-1 = This 1 has its flag, so all its other cells are safe. One move, a chord, opens them all.
coach-lesson-chords-2 = Your turn. Clear the board with flags and chords alone.
coach-lesson-one-one-1 = No number here is enough alone, so compare two. [A]’s mine is in one of the striped cells.
coach-lesson-one-one-2 = [B] touches both of those, so that is its mine too. Its other cell must be safe: open it, and clear the board.
coach-lesson-one-two-1 = [A] needs two mines. The striped cells can hold only one, because they both touch the 1 at [B].
coach-lesson-one-two-2 = So [A]’s third cell is a mine, and its other mine is a striped cell. That is [B]’s one mine, so [C] is safe. Clear the board.
coach-lesson-one-two-one-1 = This is a 1-2 from both sides. Each 1 pushes one of [A]’s mines to the far end.
coach-lesson-one-two-one-2 = Along a wall, a 1-2-1 always has its mines facing the 1s, and a safe cell facing the 2. Clear the board.
coach-lesson-one-two-two-one-1 = Here are two 1-2s, back to back. Each 1 pushes a mine to face the far 2.
coach-lesson-one-two-two-one-2 = Along a wall, a 1-2-2-1 always has its mines facing the 2s, and safe cells facing the 1s. Clear the board.
coach-lesson-reduction-1 = Take away the mines that you know, and a big number becomes a small one.
coach-lesson-reduction-2 = Less their flags, [A] and [B] each need just one mine. That is a 1-1 in disguise: use it, and clear the board.
coach-lesson-holes-1 = The 1-1 works in any direction. [A]’s mine is in one of the striped cells.
coach-lesson-holes-2 = [B], in the hole, touches them too. So the whole row behind it is safe. Clear the board.
coach-lesson-chains-1 = When no two numbers help, suppose that a cell is a mine, and follow the numbers until one breaks.
coach-lesson-chains-2 = Try it with [A]. If a mine there breaks one of the ringed numbers, it is safe. Then clear the board.
coach-lesson-counting-1 = Near the end, the mine counter is a clue too. See how many mines are left.
coach-lesson-counting-2 = Two mines are left. [A] needs one of them, and [B] the other. So every covered cell that is not striped is safe. Clear the board.
coach-lesson-whole-board-1 = Now a whole board. Try single numbers first, then pairs, and count at the end.
coach-lesson-whole-board-2 = You never need to guess here. If you are stuck, ask for a hint.
coach-lesson-hex = A number counts the mines in the six hexagons around it. The 2 at [A] touches only two covered cells, so both are mines.
coach-lesson-light-up = Point at a number, or press it, to light up the cells that it counts. Now clear the board.
coach-lesson-torus = The edges join, left to right and top to bottom. So the 1 at [A] touches the striped cell, which is its mine.
coach-lesson-drag-round = The rim shows what lies across each edge. Drag the board round to bring any cell to the middle, and then clear it.
coach-lesson-knight = A number touches the cells that are a knight’s move away: two one way, and one across. Of those, [A] has one covered, so that is its mine.
coach-lesson-leaps = The cells right beside a number do not count. Press any number to light up those that do, and clear the board.

## Why a game was lost, in one sentence.

coach-loss-one-number =
    { $number ->
        [1] The ringed 1 touched only one covered cell, so that cell had to be its mine.
       *[other] The ringed { $number } touched only { $number } covered cells, so each had to be a mine.
    }
coach-loss-two-numbers = The { $a-number } at [A] and the { $b-number } at [B] could both be right only with a mine there.
coach-loss-chain = The ringed numbers could all be right only with a mine there.
coach-loss-counting = The mines that were left could only fit with one of them there.
coach-loss-needless = Its chance of a mine was { $percent }%, while the ticked cell was certain to be safe.
coach-loss-misled = The ringed number had a flag on a safe cell, so the chord opened its real mine.
coach-loss-forced = No cell could be proved safe, so this was bad luck.
coach-loss-risky = No cell could be proved safe, but the ringed one had less chance of a mine.

## Fair play, and a refusal in a puzzle.

coach-fair-must-guess = No cell can be proved safe here, so your guess is free.
coach-fair-guess = Any cell that is not a proved mine will be safe. [A] is one of them.
coach-fair-forced-guess = No cell could be proved safe here, so in fair play the guess at [A] is free.
coach-fair-needless-guess = [A] is a guess, while [B] is provably safe. In fair play, that makes [A] a mine.
coach-fair-loss = The ticked cell was certain to be safe. While one is, fair play puts a mine under any guess.
coach-fair-chord = That chord rested on unproved flags.
coach-could-be = { $cell ->
    [mine] [A] could be a mine.
   *[safe] [A] could be safe.
}
coach-either-way = The marked cells fit every clue as drawn, and also the other way round.

## Clues of any kind: lines, colours, blocks and numbers that lie.
##
## These are said both of what is proved and of what is only supposed, so keep them in the present.
## The clue [A] has $found mines so far, and $room cells that are not yet decided.

coach-row-holds = Row [A] holds { $count ->
    [one] { $count } mine
   *[other] { $count } mines
}.
coach-column-holds = Column [A] holds { $count ->
    [one] { $count } mine
   *[other] { $count } mines
}.
coach-colour-holds = Colour [A] holds { $count ->
    [one] { $count } mine
   *[other] { $count } mines
}.
coach-block-needs = The 2×2 block [A] needs a mine.
coach-liar-means = The { $number } at [A] is one off, so it means { $number ->
    [0] 1
   *[other] { $least } or { $most }
}.
coach-still-needs = [A] has { $found ->
    [0] no mine
    [one] { $found } mine
   *[other] { $found } mines
} so far and { $room ->
    [one] { $room } cell
   *[other] { $room } cells
} left, so it needs { $need ->
    [0] no more mines
    [one] one more mine
   *[other] { $need } more mines
}.
coach-needs-either = [A] has { $found } so far, so it needs { $least } or { $most } more.
coach-rest-safe = { $safe ->
    [one] That makes its last cell safe.
   *[other] That makes its other cells safe.
}
coach-rest-mines = { $mines ->
    [one] It has only one cell left, so that is a mine.
   *[other] It has only { $mines } cells left, so those are mines.
}
coach-breaks-block = But it has no cell left for one.
coach-breaks-clue = But [A] now has { $found ->
    [one] { $found } mine
   *[other] { $found } mines
} and { $room ->
    [0] no cell
    [one] { $room } cell
   *[other] { $room } cells
} left, so it cannot be right.
# [A] and [B] have $shared cells in common. $own is how many other cells [B] has, or 0 if that does not matter.
coach-share = [A] and [B] share the striped { $shared ->
    [one] cell
   *[other] cells
}{ $own ->
    [0] .
   *[other] , and [B] has only { $own } besides.
} [B] must put { $bound ->
    [exactly] { $least }
    [either] { $least } or { $most }
    [at-most] at most { $most }
    [at-least] at least { $least }
   *[between] from { $least } to { $most }
} of its mines in the stripes.
coach-only-if-safe = So [A] can be right only if its other { $safe ->
    [one] cell is
   *[other] cells are
} safe.
coach-only-if-mines = So [A] can be right only if its other { $mines ->
    [one] cell is a mine
   *[other] cells are mines
}.
coach-only-if-shared = So [A] can be right only if what they share is all { $mines ->
    [0] safe
   *[other] mines
}.
coach-cannot-be-right = But then [A] cannot be right.
# $sum is a sum such as "2 + 1 = 3", or for one group just its count.
coach-groups-need = { $groups ->
    [1] The outlined group holds at least { $sum } of the mines.
   *[other] Each outlined group holds at least its count, and they share no cell: { $sum }.
}
coach-groups-hold = { $groups ->
    [1] The outlined group holds at most { $sum } of the mines.
   *[other] Each outlined group holds at most its count, and they share no cell: { $sum }.
}
