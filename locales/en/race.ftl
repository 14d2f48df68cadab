### Racing a friend’s ghost, or one’s own.

race = Race
racer-you = You
racer-friend = Friend
racer-best = Your best
to-beat = { $time } to beat
ahead-by = { $time } ahead
behind-by = { $time } behind
neck-and-neck = Neck and neck
# The title over the result of a race, whoever won it.
race-cleared = Cleared
you-won-by = You won by { $time }
friend-won-by = Your friend won by { $time }
dead-heat = A dead heat
friend-wins = Your friend wins, with { $time }.
friend-took = Your friend took { $time }.
own-link = This is your own link, so the board is practice. Send it to a friend to race them.
rematch = Rematch
rematch-note = A fresh board. Clear it, then share it with your friend.
replay-both = Replay both
send-it-back = Send it back
sent-back = Minesweeper: I took { $own } to your { $rival }.
race-best = Race your best
race-best-note = A ghost keeps the pace of your best time. The board is a fresh one, and the game counts.
