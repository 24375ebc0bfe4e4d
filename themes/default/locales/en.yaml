# To add a language, copy this file to locales/CODE.yaml beside your catalogue and translate what
# follows each colon. Keep the words in {braces}: they are filled in.
language:
  name: English
  direction: ltr # or rtl

site:
  title: Game Night
  description: Can't decide? Let the reel pick.

app:
  install: Install
  ios: "To install: tap Share, then Add to Home Screen."
  language: Language

missing:
  title: Nothing to play here
  text: This page does not exist, but the games are close by.
  back: Back to the games

picker:
  draw: What shall we play?
  again: Again
  play: Let's go
  waiting: Nothing drawn yet
  fair: Every game has the same chance.
  spinning: Drum roll …
  enjoy: Have fun!
  daily: Game of the day
  skip: Not today
  restore: Bring back
  share: Copy link
  copied: Link copied
  scheme: Dark mode
  shortcut: Draw a game
  restore_all: Bring all back
  gone: That game is not on the list any more.
  kind_gone: That kind is not on the list any more.
  top: Back to the draw
  suggest: Suggest a game
  close: Close
  menu: Menu
  website: Website
  table: Teams & timer
  here: "{n} here"

filter:
  all: All
  more: All filters
  how_many: How many?
  how_long: How long?
  search: Search
  players: Players
  minutes: Minutes
  age: Age
  account: No account needed
  count: "{shown} of {total} in the draw"
  none: No game fits.
  reset: Reset filters
  unread: Type a number, like 4, 6-8 or 1h.
  kinds: Show all kinds
  tags: Tags
  best: Best with this many
  weight: Complexity
  light: Light
  medium: Medium
  heavy: Heavy
  remove: Remove filter
  kids: No kids’ games
  new: New
  all_tags: Show all
  unknown: Also those that may fit
  # The number changes on the page, so word this to suit any number.
  include: "{n} may fit · Include"

sort:
  by: Sort by
  listed: As listed
  name: Name
  minutes: Time
  added: Newest

card:
  player: 1 player
  players: "{range} players"
  minutes: "{range} min"
  age: "Age {age}+"
  account: Needs an account
  best: "Best with {counts}"
  unknown: Not known to fit
  shelf: "Shelf: {place}"
  where: "Where: {place}"
  with: "with {name}"
  out: Not available
  new: New

details:
  open: Details
  where: Where to find it
  expansions: Expansions
  rules: How to play
  video: Watch how to play

modes:
  free-for-all: Free-for-all
  teams: Teams
  together: Together

history:
  title: What we played
  played: Played
  last: "Last played {date}"
  never: Never played
  sort: Last played
  # The number changes on the page, so word this to suit any number.
  resting: "{n} sitting out · Let in"
  about: A game that you played sits out until the others have had their turn.
  game: Game
  date: Date
  add: Add
  remove: Remove
  hand_over: Copy link for another phone
  ask: Add these to your history?
  merge: Add them
  nothing_new: There is nothing new in this link.
  damaged: This link is damaged. Nothing has changed.
  forgetful: This browser cannot remember what was played.
  pass_on: Hand over
  next_host: One link gives the next host what you played, and your filters.
  people: Add the people too. Anyone who has the link can read their names.
  unlisted: "Plays of games that are not on this list: {n}"

three:
  draw: Draw 3 # a narrow button: three games to choose from
  poll: Copy as a poll
  copied: Poll copied

present:
  title: Projector view
  sound: Sound
  more: More

# The printed cards. A card lists its filters: "Two players, under half an hour". Each but the last
# goes through "comma", and the first letter is made a capital.
qr:
  scan: Scan it, and let the reel pick.
  fold: Cut along the solid lines and fold along the dashed ones. Tape the two ends together.
  comma: "{phrase},"
  players: {1: on your own, 2: two players, other: "{n} players"}
  best: {1: best on your own, other: "best with {n} players"}
  minutes:
    30: under half an hour
    60: under an hour
    one: under {n} minute
    other: under {n} minutes
  age: {other: "for {n}-year-olds"}
  light: easy to learn
  medium: with some depth
  heavy: for experts
  account: no account needed
  played: never played
  present: for the big screen
  search: games with “{text}”
  about: All about {name}
  kids: no kids’ games
  new: new on the shelf

booklet:
  games: {one: "{n} game", other: "{n} games"}
  index: Contents
  others: Other games
  note: "{label}: {text}"
  more: "More on the rules sheet, no. {n}" # on a card that cannot hold all of its text

table_page:
  title: At the table
  back: Games
  enlarge: Enlarge
  close: Close
  undo: Undo
  cancel: Cancel
  timer: Timer
  minutes: Minutes
  start: Start
  pause: Pause
  more: "+1 min"
  reset: Reset
  people: Who’s here?
  names: Names, one a line or with commas
  add: Add
  headcount: Or just count heads
  remove: Remove
  done: Done
  forget: Forget everyone
  private: Names stay on this device.
  forgetful: This browser cannot remember the names or the timer.
  ask: Add these people?
  teams: Teams
  count: How many
  size: People in each
  split: Make teams
  copy: Copy
  mixed: Even teams, with new faces each time.
  order: Who starts?
  draw: Draw the order
  fair: Everyone starts once before anyone starts twice.
  over: Time’s up!
  script:
    here: "{n} of {total}"
    dated: as of {date}
    all: Tick all
    none: Untick all
    team: Team {n}
    copied: Teams copied.
    known: "Already on the list: {n}"
    removed: "Removed: {name}"
    forgotten: Everyone is forgotten.
    teams: New teams.
    order: New order.
    # Not shown. A pasted list whose first row has one of these cells starts with a heading.
    headings: name, names, first name, full name
    nobody: First say who is here.
    too_many: There is room for {n} people at most. Nobody was added.
    too_long: A name is over {n} characters long. Is a comma missing?
    damaged: This link is damaged. Nothing has changed.

tenzies:
  name: Tenzies
  text: Roll ten dice until they all show the same number. Plays right here, offline too.
  kind: Dice
  back: All games
  help: How to play
  stats: Statistics
  mute: Mute
  rolls: Rolls
  time: Time
  best: Best
  daily: Daily
  new: New game
  undo: Undo
  share: Share
  close: Close
  keys: {space: Space, roll: Roll, hold: Hold}
  how:
    hold: Tap dice with the same number to hold them, then roll the rest.
    lock: Rolling locks every held die. Lock two different numbers and you lose.
    win: Hold ten of a kind to win. The fewer rolls, the better.
    daily: "Daily board: The same deal for everyone. Your first try counts for your streak; the rest is practice."
  played: Played
  won: Won
  streak: Streak
  fewest: Fewest rolls
  fastest: Fastest
  days: Daily streak
  calendar: Daily boards
  recent: Last ten games
  export: Export
  import: Import
  restore: Undo import
  device: This device
  file: File
  cancel: Cancel
  merge: Merge
  replace: Replace
  # Composed in the page. A message may have a form for each plural category of {n}, or for an
  # exact number. Under the dice fit a headline of about 20 characters and a detail of about 60.
  script:
    roll: Roll
    anyway: Roll anyway
    again: Play again
    die: "Die {n}: {value}"
    locked: "Die {n}: {value}, locked"
    rolled: "Roll {n}: {value}"
    face: {1: ones, 2: twos, 3: threes, 4: fours, 5: fives, 6: sixes}
    goal: Get ten of a kind.
    pick: Tap dice to hold them, then roll the rest.
    daily: Daily board
    same: The same deal for everyone. Your first try counts.
    practice: "Just practice: only your first try counts."
    practising: Practice
    today:
      one: "Today: {n} roll"
      other: "Today: {n} rolls"
    missed: "Today: lost"
    next: Next board in {n} h {value} min
    count: "{n} of 10 on {face}."
    rest:
      one: Roll the last one.
      other: Roll the other {n}.
    finish:
      one: Hold the last one.
      other: Hold the other {n}.
    mismatch: These don’t match.
    warning: Lock two different numbers and you lose.
    lost: You lose.
    why: You locked two different numbers.
    won:
      one: Tenzies in {n} roll!
      other: Tenzies in {n} rolls!
    practised:
      one: "Practice: {n} roll"
      other: "Practice: {n} rolls"
    odds: That beats {percent}% of games. The average is {average}.
    fresh: New game.
    dropped:
      one: The last one had {n} roll.
      other: The last one had {n} rolls.
    copied: Result copied.
    uncopied: Couldn’t copy it.
    unkept: This browser can’t keep the statistics.
    imported: Statistics imported.
    both: Merge keeps the games of both.
    added: "Older figures are added up: some games may count twice."
    refused: Not a Tenzies file. Nothing changed.
    newer: This file is from a newer Tenzies. Nothing changed.
