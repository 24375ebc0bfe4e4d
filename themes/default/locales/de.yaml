# Model-translated from en.yaml.
language:
  name: Deutsch
  direction: ltr

site:
  title: Spieleabend
  description: Keiner will entscheiden? Lasst losen.

app:
  install: Installieren
  ios: "Installieren: Teilen, dann „Zum Home-Bildschirm“."
  language: Sprache

missing:
  title: Hier wird nicht gespielt
  text: Diese Seite gibt es nicht, aber die Spiele sind gleich nebenan.
  back: Zurück zu den Spielen

picker:
  draw: Was spielen wir?
  again: Nochmal
  play: Los geht's
  waiting: Noch ist alles offen
  fair: Jedes Spiel hat die gleiche Chance.
  spinning: Trommelwirbel …
  enjoy: Viel Spaß!
  daily: Spiel des Tages
  skip: Heute nicht
  restore: Zurückholen
  share: Link kopieren
  copied: Link kopiert
  scheme: Dunkles Design
  shortcut: Spiel auslosen
  restore_all: Alle zurückholen
  gone: Das Spiel steht nicht mehr auf der Liste.
  kind_gone: Diese Art steht nicht mehr auf der Liste.
  top: Zurück zum Auslosen
  suggest: Spiel vorschlagen
  close: Schließen
  menu: Menü
  website: Website
  table: Teams & Timer
  here: "Wir sind {n}"

filter:
  all: Alle
  more: Alle Filter
  how_many: Wie viele?
  how_long: Wie lange?
  search: Suche
  players: Personen
  minutes: Minuten
  age: Alter
  account: Ohne Konto
  count: "{shown} von {total} im Lostopf"
  none: Kein Spiel passt.
  reset: Filter zurücksetzen
  unread: Gib eine Zahl ein, etwa 4, 6-8 oder 1h.
  kinds: Alle Arten zeigen
  tags: Schlagwörter
  best: Am besten mit so vielen
  weight: Anspruch
  light: Leicht
  medium: Mittel
  heavy: Schwer
  remove: Filter entfernen
  kids: Keine Kinderspiele
  new: Neu
  all_tags: Alle zeigen
  unknown: "Auch die, die vielleicht passen"
  include: "{n} ohne Angabe · Mitlosen"

sort:
  by: Sortieren nach
  listed: Liste
  name: Name
  minutes: Dauer
  added: Neueste

card:
  player: 1 Person
  players: "{range} Personen"
  minutes: "{range} Min."
  age: "ab {age} Jahren"
  account: Nur mit Konto
  best: "Am besten mit {counts}"
  unknown: "Unklar, ob es passt"
  shelf: "Regal: {place}"
  where: "Wo: {place}"
  with: "mit {name}"
  out: Gerade nicht da
  new: Neu

details:
  open: Details
  where: Hier steht es
  expansions: Erweiterungen
  rules: So geht's
  video: Erklärvideo

modes:
  free-for-all: Alle gegen alle
  teams: Teams
  together: Gemeinsam

history:
  title: Schon gespielt
  played: Gespielt
  last: "Zuletzt gespielt: {date}"
  never: Nie gespielt
  sort: Zuletzt gespielt
  resting: "{n} in Pause · Zurückholen"
  about: Was ihr gespielt habt, setzt aus, bis die anderen dran waren.
  game: Spiel
  date: Datum
  add: Eintragen
  remove: Entfernen
  hand_over: Link für ein anderes Handy kopieren
  ask: Diese Spiele übernehmen?
  merge: Übernehmen
  nothing_new: In diesem Link ist nichts Neues.
  damaged: Dieser Link ist kaputt. Nichts wurde geändert.
  forgetful: Dieser Browser kann sich nicht merken, was ihr gespielt habt.
  pass_on: Abgeben
  next_host: Wer nächstes Mal dran ist, bekommt mit einem Link eure gespielten Spiele und Filter.
  people: Auch die Leute mitgeben. Wer den Link hat, kann ihre Namen lesen.
  unlisted: "Partien von Spielen, die nicht auf dieser Liste stehen: {n}"

three:
  draw: Zieh 3
  poll: Als Umfrage kopieren
  copied: Umfrage kopiert

present:
  title: Beamer-Ansicht
  sound: Ton
  more: Weiter

qr:
  scan: Scannen und losen lassen.
  fold: An den durchgezogenen Linien schneiden, an den gestrichelten falten. Die Enden zusammenkleben.
  comma: "{phrase},"
  players: {1: allein, 2: zu zweit, 3: zu dritt, 4: zu viert, other: "{n} Personen"}
  best: {1: am besten allein, other: "am besten mit {n} Personen"}
  minutes:
    30: höchstens eine halbe Stunde
    60: höchstens eine Stunde
    one: höchstens {n} Minute
    other: höchstens {n} Minuten
  age: {other: "für {n}-Jährige"}
  light: schnell gelernt
  medium: mit etwas Tiefgang
  heavy: für Profis
  account: ohne Konto
  played: noch nie gespielt
  present: für die Leinwand
  search: Spiele mit „{text}“
  about: Alles über {name}
  kids: keine Kinderspiele
  new: neu im Regal

booklet:
  games: {one: "{n} Spiel", other: "{n} Spiele"}
  index: Inhalt
  others: Weitere Spiele
  note: "{label}: {text}"
  more: "Mehr auf dem Regelblatt, Nr. {n}"

table_page:
  title: Am Tisch
  back: Spiele
  enlarge: Groß
  close: Schließen
  undo: Rückgängig
  cancel: Abbrechen
  timer: Timer
  minutes: Minuten
  start: Start
  pause: Pause
  more: "+1 Min."
  reset: Von vorn
  people: Wer ist da?
  names: Namen, einer pro Zeile oder mit Kommas
  add: Eintragen
  headcount: Oder einfach durchzählen
  remove: Entfernen
  done: Fertig
  forget: Alle vergessen
  private: Die Namen bleiben auf diesem Gerät.
  forgetful: Dieser Browser kann sich Namen und Timer nicht merken.
  ask: Diese Leute eintragen?
  teams: Teams
  count: Wie viele
  size: Leute pro Team
  split: Teams bilden
  copy: Kopieren
  mixed: Gleich große Teams, jedes Mal neu gemischt.
  order: Wer fängt an?
  draw: Reihenfolge auslosen
  fair: Alle fangen einmal an, bevor jemand zweimal dran ist.
  over: Die Zeit ist um!
  script:
    here: "{n} von {total}"
    dated: Stand {date}
    all: Alle da
    none: Niemand da
    team: Team {n}
    copied: Teams kopiert.
    known: "Schon auf der Liste: {n}"
    removed: "Entfernt: {name}"
    forgotten: Alle sind vergessen.
    teams: Neue Teams.
    order: Neue Reihenfolge.
    headings: name, namen, vorname
    nobody: Sag erst, wer da ist.
    too_many: Es ist Platz für höchstens {n} Leute. Niemand wurde eingetragen.
    too_long: Ein Name hat über {n} Zeichen. Fehlt ein Komma?
    damaged: Dieser Link ist kaputt. Nichts wurde geändert.

tenzies:
  name: Tenzies
  text: Würfle, bis alle zehn Würfel dieselbe Zahl zeigen. Läuft direkt hier, auch offline.
  kind: Würfel
  back: Alle Spiele
  help: So geht’s
  stats: Statistik
  mute: Ton aus
  rolls: Würfe
  time: Zeit
  best: Rekord
  daily: Tagesspiel
  new: Neues Spiel
  undo: Rückgängig
  share: Teilen
  close: Schließen
  keys: {space: Leertaste, roll: Würfeln, hold: Halten}
  how:
    hold: Tippe Würfel mit derselben Zahl an, um sie zu halten, und wirf den Rest.
    lock: Jeder Wurf sperrt die gehaltenen Würfel. Sperrst du zwei verschiedene Zahlen, verlierst du.
    win: Mit zehn Gleichen gewinnst du. Je weniger Würfe, desto besser.
    daily: "Tagesspiel: Derselbe Start für alle. Dein erster Versuch zählt für deine Serie, der Rest ist zum Üben."
  played: Gespielt
  won: Gewonnen
  streak: Serie
  fewest: Wenigste Würfe
  fastest: Bestzeit
  days: Tagesserie
  calendar: Tagesspiele
  recent: Die letzten zehn Spiele
  export: Exportieren
  import: Importieren
  restore: Import rückgängig
  device: Dieses Gerät
  file: Datei
  cancel: Abbrechen
  merge: Zusammenführen
  replace: Ersetzen
  script:
    roll: Würfeln
    anyway: Trotzdem würfeln
    again: Nochmal
    die: "Würfel {n}: {value}"
    locked: "Würfel {n}: {value}, gesperrt"
    rolled: "Wurf {n}: {value}"
    face: {1: Eins, 2: Zwei, 3: Drei, 4: Vier, 5: Fünf, 6: Sechs}
    goal: Sammle zehn Gleiche.
    pick: Tippe zum Halten auf Würfel, wirf den Rest.
    daily: Tagesspiel
    same: Derselbe Start für alle. Dein erster Versuch zählt.
    practice: "Zum Üben: Nur dein erster Versuch zählt."
    practising: Zum Üben
    today:
      one: "Heute: {n} Wurf"
      other: "Heute: {n} Würfe"
    missed: "Heute: verloren"
    next: Nächstes in {n} h {value} min
    count:
      one: "{n} von 10 zeigt die {face}."
      other: "{n} von 10 zeigen die {face}."
    rest:
      one: Wirf den letzten.
      other: Wirf die anderen {n}.
    finish:
      one: Halte den letzten.
      other: Halte die anderen {n}.
    mismatch: Das passt nicht.
    warning: Sperrst du zwei verschiedene Zahlen, verlierst du.
    lost: Verloren.
    why: Du hast zwei verschiedene Zahlen gesperrt.
    won:
      one: Tenzies in {n} Wurf!
      other: Tenzies in {n} Würfen!
    practised:
      one: "Geübt: {n} Wurf"
      other: "Geübt: {n} Würfe"
    odds: "Besser als {percent} % der Spiele. Schnitt: {average}."
    fresh: Neues Spiel.
    dropped:
      one: Das letzte hatte {n} Wurf.
      other: Das letzte hatte {n} Würfe.
    copied: Ergebnis kopiert.
    uncopied: Kopieren ging nicht.
    unkept: Dieser Browser kann die Statistik nicht speichern.
    imported: Statistik importiert.
    both: Zusammenführen behält die Spiele von beiden.
    added: "Ältere Zahlen werden addiert: Manches zählt evtl. doppelt."
    refused: Keine Tenzies-Datei. Nichts geändert.
    newer: Die Datei ist von einem neueren Tenzies. Nichts geändert.
