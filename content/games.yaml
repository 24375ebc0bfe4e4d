# The sample site. Every field is explained in docs/catalogue.md.
# Players and minutes are suggestions for a good round, not the games' own limits.
site:
  title: {en: Game Break, de: Spielpause}
  languages: [en, de]

kinds:
  creative: {en: Creative, de: Kreativ}
  guessing: {en: Guessing, de: Raten}
  geo: Geo
  action: Action

games:
  - name: skribbl.io
    url: https://skribbl.io/
    text:
      en: One of you draws a word while the rest race to guess it.
      de: Eine Person zeichnet, die anderen raten um die Wette.
    kind: creative
    mode: free-for-all
    players: 3-12
    minutes: 10-20
    tile: {mark: pencil, color: ["#5aa9ff", "#2563eb"]}

  - name: Gartic Phone
    url: https://garticphone.com/
    text:
      en: Pass sentences and drawings along a chain and see what is left.
      de: "Stille Post mit Sätzen und Bildern: Was kommt am Ende an?"
    kind: creative
    mode: together
    players: 4-20
    minutes: 15-25
    tile: {mark: chain, color: ["#b18cff", "#7040e0"]}

  - name: Codenames
    url: https://codenames.game/
    text:
      en: Lead your team to its agents with clues of just one word.
      de: Führt euer Team mit nur einem Wort zu seinen Agenten.
    kind: guessing
    mode: teams
    players: 4-12
    minutes: 15-30
    tile: {mark: agents, color: ["#ff8a65", "#e5432e"]}

  - name: Travle
    url: https://travle.earth/
    text:
      en: Find a way from one country to another over shared borders.
      de: Findet von Grenze zu Grenze den Weg in ein anderes Land.
    kind: geo
    mode: together
    players: 1+
    minutes: 5-10
    tile: {mark: route, color: ["#4fdcb4", "#13997a"], ink: "#ffffff", dot: "#0b3d33"}

  - name: Impromptu
    url: https://impromptu.fun/
    text:
      en: Make up a prompt for an AI picture and bluff the others with it.
      de: Erfindet einen Prompt zum KI-Bild und blufft damit die anderen.
    kind: creative
    mode: free-for-all
    players: 3-8
    minutes: 15-25
    tile: {mark: picture, color: ["#ff7eb6", "#db2777"]}

  - name: Songlio
    url: https://songl.io/
    text:
      en: Pick songs for each other and name them from a short clip.
      de: Sucht Songs füreinander aus und erkennt sie an ein paar Takten.
    kind: guessing
    mode: free-for-all
    players: 2-6
    minutes: 10-20
    tile: {mark: music, color: ["#7f8cff", "#4340d0"]}

  - name: Guess the Price
    url: https://guess-the-price.de/
    text:
      en: Guess what a product costs; the closest estimate scores.
      de: Was kostet das? Wer am nächsten dran ist, punktet.
    kind: guessing
    mode: free-for-all
    players: 2-12
    minutes: 10-15
    tile: {mark: tag, color: ["#ffdf5e", "#f5b120"], ink: "#3b2a08"}

  - name: Schätzle
    url: https://schaetzle.ewolution.cloud/
    text:
      en: Join with a code and see who knows prices best.
      de: Tretet per Code bei und schätzt Preise um die Wette.
    kind: guessing
    mode: free-for-all
    players: 2-12
    minutes: 10-15
    tile: {mark: coins, color: ["#3cc8e8", "#0a86b5"]}

  - name: GeoGuessr
    url: https://www.geoguessr.com/
    text:
      en: Look around a street view and work out where on Earth you are.
      de: Schaut euch auf der Straße um und findet heraus, wo ihr seid.
    kind: geo
    mode: free-for-all
    account: true
    players: 1-5
    minutes: 10-30
    tile: {mark: pin, color: ["#ffa63d", "#e06608"]}

  - name: CurveCrash
    url: https://curvecrash.com/
    text:
      en: Steer a growing line, hit nothing, and outlast the others.
      de: Lenkt eure Linie, stoßt nirgends an und bleibt als Letzte übrig.
    kind: action
    mode: [free-for-all, teams]
    players: 2-8
    minutes: 5-15
    tile: {mark: curve, color: ["#d97bf0", "#a12bc4"]}

  - name: HaxBall
    url: https://www.haxball.com/
    text:
      en: Football seen from above, with a ball that really bounces.
      de: Fußball von oben, mit einem Ball, der richtig abprallt.
    kind: action
    mode: teams
    players: 2-8
    minutes: 5-15
    tile: {mark: pitch, color: ["#86cc4a", "#3d8f24"]}

  - builtin: tenzies
