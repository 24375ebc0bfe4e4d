# Your list of games. Lines that start with # are notes like this one.
# Keep the spaces at the start of each line, and put "quotes" around text with a colon or a #.
# Already have a spreadsheet? This replaces the examples: gamereel import my-list.xlsx

site:
  title: Game Night
  # For German, write [de]; for both, [en, de].
  languages: [en]
  # The build fails if a page grows larger than this.
  budget: 30 KB

games:
  # To add a game, copy one of these. Only the name is required.
  - name: Charades
    text: Act out a word without a sound.
    kind: Party
    players: 4+
    minutes: 15-30

  - name: Chess
    url: https://lichess.org/
    kind: Classic
    players: 2
    minutes: 10-60
    age: 6

  - name: "Rummy: Seven Cards"
    kind: Classic
    players: 2-6
    minutes: 30

  # A dice game that comes with the site and is played right on it.
  - builtin: tenzies
