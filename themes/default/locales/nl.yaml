# Model-translated from en.yaml.
language:
  name: Nederlands
  direction: ltr

site:
  title: Spelavond
  description: Kunnen jullie niet kiezen? Laat het lot beslissen.

app:
  install: Installeren
  ios: "Installeren: tik op Deel en dan op Zet op beginscherm."
  language: Taal

missing:
  title: Hier valt niets te spelen
  text: Deze pagina bestaat niet, maar de spellen zijn vlakbij.
  back: Terug naar de spellen

picker:
  draw: Wat gaan we spelen?
  again: Nog eens
  play: Spelen
  waiting: Nog niets getrokken
  fair: Elk spel maakt evenveel kans.
  spinning: Spannend…
  enjoy: Veel plezier!
  daily: Spel van de dag
  skip: Nu niet
  restore: Terugzetten
  share: Kopieer link
  copied: Gekopieerd
  scheme: Donkere modus
  shortcut: Trek een spel
  restore_all: Alles terug
  gone: Dat spel staat niet meer op de lijst.
  kind_gone: Die soort staat niet meer op de lijst.
  top: Terug naar de trekking
  suggest: Stel een spel voor
  close: Sluiten
  menu: Menu
  website: Website
  table: Teams & timer
  here: "We zijn met {n}"

filter:
  all: Alles
  more: Alle filters
  how_many: Hoeveel?
  how_long: Hoelang?
  search: Zoeken
  players: Spelers
  minutes: Minuten
  age: Leeftijd
  account: Zonder account
  count: "{shown} van {total} in de pot"
  none: Geen enkel spel past.
  reset: Filters wissen
  unread: Typ een getal, zoals 4, 6-8 of 1h.
  kinds: Alle soorten tonen
  tags: Labels
  best: Het best met zoveel
  weight: Complexiteit
  light: Licht
  medium: Gemiddeld
  heavy: Zwaar
  remove: Filter weghalen
  kids: Geen kleuterspellen
  new: Nieuw
  all_tags: Alles tonen
  unknown: Ook twijfelgevallen
  include: "{n} zonder gegevens · Meeloten"

sort:
  by: Sorteer op
  listed: Zoals op de lijst
  name: Naam
  minutes: Speelduur
  added: Nieuwste

card:
  player: 1 speler
  players: "{range} spelers"
  minutes: "{range} min"
  age: "Vanaf {age} jaar"
  account: Account nodig
  best: "Het best met {counts}"
  unknown: Onbekend of het past
  shelf: "Plank: {place}"
  where: "Waar: {place}"
  with: "met {name}"
  out: Nu niet beschikbaar
  new: Nieuw

details:
  open: Details
  where: Waar het ligt
  expansions: Uitbreidingen
  rules: Zo speel je het
  video: Bekijk de uitleg

modes:
  free-for-all: Ieder voor zich
  teams: In teams
  together: Samen

history:
  title: Wat we speelden
  played: Gespeeld
  last: "Laatst gespeeld: {date}"
  never: Nooit gespeeld
  sort: Laatst gespeeld
  resting: "{n} op de bank · Terug"
  about: Een gespeeld spel wacht tot de andere aan de beurt zijn geweest.
  game: Spel
  date: Datum
  add: Toevoegen
  remove: Verwijderen
  hand_over: Kopieer link voor een andere telefoon
  ask: Deze aan je geschiedenis toevoegen?
  merge: Toevoegen
  nothing_new: Er staat niets nieuws in deze link.
  damaged: Deze link is beschadigd. Er is niets veranderd.
  forgetful: Deze browser kan niet onthouden wat er gespeeld is.
  pass_on: Geef door
  next_host: Met één link krijgt de volgende host jullie gespeelde spellen en filters.
  people: Ook de mensen meegeven. Wie de link heeft, kan hun namen lezen.
  unlisted: "Potjes van spellen die niet op deze lijst staan: {n}"

three:
  draw: Trek 3
  poll: Kopieer als poll
  copied: Poll gekopieerd

present:
  title: Beamerweergave
  sound: Geluid
  more: Meer

qr:
  scan: Scan de code en laat het lot beslissen.
  fold: Knip langs de doorgetrokken lijnen, vouw op de stippellijnen en plak de uiteinden vast.
  comma: "{phrase},"
  players: {1: in je eentje, 2: met z’n tweeën, other: "{n} spelers"}
  best: {1: het best in je eentje, other: "het best met {n} spelers"}
  minutes:
    30: binnen een half uur
    60: binnen een uur
    one: binnen {n} minuut
    other: binnen {n} minuten
  age: {other: "voor {n}-jarigen"}
  light: makkelijk te leren
  medium: met wat diepgang
  heavy: voor experts
  account: zonder account
  played: nooit gespeeld
  present: voor het grote scherm
  search: spellen met ‘{text}’
  about: Alles over {name}
  kids: geen kleuterspellen
  new: nieuw in de kast

booklet:
  games: {one: "{n} spel", other: "{n} spellen"}
  index: Inhoud
  others: Overige spellen
  note: "{label}: {text}"
  more: "Meer op het blad met spelregels, nr. {n}"

table_page:
  title: Aan tafel
  back: Spellen
  enlarge: Vergroot
  close: Sluiten
  undo: Herstel
  cancel: Annuleren
  timer: Timer
  minutes: Minuten
  start: Start
  pause: Pauze
  more: "+1 min"
  reset: Opnieuw
  people: Wie zijn er?
  names: Namen, één per regel of met komma’s
  add: Toevoegen
  headcount: Of tel gewoon de neuzen
  remove: Verwijder
  done: Klaar
  forget: Vergeet iedereen
  private: De namen blijven op dit apparaat.
  forgetful: Deze browser kan de namen en de timer niet onthouden.
  ask: Deze mensen toevoegen?
  teams: Teams
  count: Hoeveel
  size: Per team
  split: Maak teams
  copy: Kopieer
  mixed: Even grote teams, elke keer met nieuwe gezichten.
  order: Wie begint?
  draw: Loot de volgorde
  fair: Iedereen begint één keer voordat iemand twee keer mag.
  over: De tijd is om!
  script:
    here: "{n} van {total}"
    dated: van {date}
    all: Iedereen
    none: Niemand
    team: Team {n}
    copied: Teams gekopieerd.
    known: "Al op de lijst: {n}"
    removed: "Verwijderd: {name}"
    forgotten: Iedereen is vergeten.
    teams: Nieuwe teams.
    order: Nieuwe volgorde.
    headings: name, naam, namen, voornaam, deelnemers
    nobody: Zeg eerst wie er zijn.
    too_many: Er is plek voor hoogstens {n} mensen. Niemand is toegevoegd.
    too_long: Een naam is langer dan {n} tekens. Mist er een komma?
    damaged: Deze link is beschadigd. Er is niets veranderd.

tenzies:
  name: Tenzies
  text: Gooi tien dobbelstenen tot ze allemaal hetzelfde getal tonen. Speel het hier, ook offline.
  kind: Dobbelen
  back: Alle spellen
  help: Zo speel je het
  stats: Statistieken
  mute: Geluid uit
  rolls: Worpen
  time: Tijd
  best: Record
  daily: Dagspel
  new: Nieuw
  undo: Herstel
  share: Delen
  close: Sluiten
  keys: {space: Spatie, roll: Gooien, hold: Houden}
  how:
    hold: Tik op stenen met hetzelfde getal om ze te houden en gooi de rest opnieuw.
    lock: Bij elke worp gaan gehouden stenen op slot. Twee verschillende getallen op slot en je verliest.
    win: Houd tien dezelfde om te winnen. Hoe minder worpen, hoe beter.
    daily: "Dagspel: dezelfde stenen voor iedereen. Je eerste poging telt voor je reeks; de rest is oefenen."
  played: Gespeeld
  won: Gewonnen
  streak: Reeks
  fewest: Minste worpen
  fastest: Snelste
  days: Dagen op rij
  calendar: Dagspellen
  recent: Laatste tien potjes
  export: Exporteren
  import: Importeren
  restore: Import terugdraaien
  device: Dit toestel
  file: Bestand
  cancel: Annuleren
  merge: Samenvoegen
  replace: Vervangen
  script:
    roll: Gooien
    anyway: Toch gooien
    again: Nog eens
    die: "Steen {n}: {value}"
    locked: "Steen {n}: {value}, op slot"
    rolled: "Worp {n}: {value}"
    face: {1: enen, 2: tweeën, 3: drieën, 4: vieren, 5: vijven, 6: zessen}
    goal: Gooi tien dezelfde.
    pick: Tik op stenen om ze te houden en gooi de rest.
    daily: Dagspel
    same: Dezelfde stenen voor iedereen. Je eerste poging telt.
    practice: "Oefenpotje: alleen je eerste poging telt."
    practising: Oefenen
    today:
      one: "Vandaag: {n} worp"
      other: "Vandaag: {n} worpen"
    missed: "Vandaag: verloren"
    next: Volgende over {n} u {value} min
    count: "{n} van 10 {face}."
    rest:
      one: Gooi de laatste.
      other: Gooi de andere {n}.
    finish:
      one: Houd de laatste.
      other: Houd de andere {n}.
    mismatch: Die zijn niet gelijk.
    warning: Twee verschillende getallen op slot en je verliest.
    lost: Verloren.
    why: Je zette twee verschillende getallen op slot.
    won:
      one: Tenzies in {n} worp!
      other: Tenzies in {n} worpen!
    practised:
      one: "Oefenen: {n} worp"
      other: "Oefenen: {n} worpen"
    odds: Beter dan {percent}% van de potjes. Gemiddeld {average}.
    fresh: Nieuw potje.
    dropped:
      one: Het vorige had {n} worp.
      other: Het vorige had {n} worpen.
    copied: Uitslag gekopieerd.
    uncopied: Kopiëren lukte niet.
    unkept: Deze browser kan de statistieken niet bewaren.
    imported: Statistieken geïmporteerd.
    both: Samenvoegen bewaart de potjes van allebei.
    added: "Oude cijfers worden opgeteld: er kan iets dubbel tellen."
    refused: Geen Tenzies-bestand. Er is niets veranderd.
    newer: Dit bestand komt van een nieuwere Tenzies. Er is niets veranderd.
