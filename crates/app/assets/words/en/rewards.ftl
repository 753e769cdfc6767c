### The name of each medal, and what earns it.

medal-first-board = First Link
medal-first-board-text = Finish a board.
medal-hundred-boards = Old Hand
medal-hundred-boards-text = Finish 100 boards.
medal-thousand-pairs = Matchmaker
medal-thousand-pairs-text = Clear 1,000 pairs.
medal-mountain-of-pairs = Mountain Mover
medal-mountain-of-pairs-text = Clear 20,000 pairs.
medal-week = Regular Visitor
medal-week-text = Play on 7 days.
medal-month = Good Friend
medal-month-text = Play on 30 days.
medal-hundred-days = Evergreen
medal-hundred-days-text = Play on 100 days.
medal-streak = Rain or Shine
medal-streak-text = Play on 7 days in a row.
medal-comeback = Try Again
medal-comeback-text = Lose a game, then play it again and finish.
medal-late = To the Very End
medal-late-text = Finish a board after time is up.
medal-better = Better and Better
medal-better-text = Go back and win more stars on 5 levels or puzzles.
medal-unaided = All by Myself
medal-unaided-text = Win 20 games with no hint, shuffle or bomb.
medal-combo = Quick as a Flash
medal-combo-text = Make a combo of 10.
medal-races = Good Sport
medal-races-text = Finish 5 races against the computer or a recorded game.
medal-stars = Star Gatherer
medal-stars-text = Collect 100 stars in the levels.
medal-first-world = Explorer
medal-first-world-text = Finish a world.
medal-all-worlds = Round the World
medal-all-worlds-text = Finish all 12 worlds.
medal-endless = Beyond the Clouds
medal-endless-text = Win 12 levels after the last world.
medal-puzzles = Thinker
medal-puzzles-text = Solve 10 puzzles.
medal-all-puzzles = Mastermind
medal-all-puzzles-text = Solve all 36 puzzles.
medal-stamps = Collector
medal-stamps-text = Finish 10 daily boards.
medal-full-month = Full Moon
medal-full-month-text = Finish every daily board of one month.
medal-festival = Happy Holiday
medal-festival-text = Finish the daily board of a festival.
medal-solar-terms = Turning Seasons
medal-solar-terms-text = Finish the daily boards of 6 solar terms.

## What the editor finds wrong with special tiles.

draft-ice-out-of-reach = The ice in row { $row }, column { $column } has too few tiles beside it to thaw.
draft-fuses-too-short = { $fuses } fuses burn out after move { $moves } or sooner, and a move clears only two. Make some longer.
