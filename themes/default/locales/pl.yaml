# Model-translated from en.yaml.
language:
  name: Polski
  direction: ltr

site:
  title: Wieczór gier
  description: Nie możecie się zdecydować? Niech wybierze los.

app:
  install: Zainstaluj
  ios: "Aby zainstalować: stuknij Udostępnij, a potem Do ekranu początkowego."
  language: Język

missing:
  title: Tu nie ma w co grać
  text: Ta strona nie istnieje, ale gry są tuż obok.
  back: Wróć do gier

picker:
  draw: W co zagramy?
  again: Ponów
  play: Gramy
  waiting: Jeszcze nie losowano
  fair: Każda gra ma równe szanse.
  spinning: Werble…
  enjoy: Miłej gry!
  daily: Gra dnia
  skip: Nie dziś
  restore: Przywróć
  share: Kopiuj link
  copied: Skopiowano
  scheme: Tryb ciemny
  shortcut: Wylosuj grę
  restore_all: Przywróć wszystkie
  gone: Tej gry nie ma już na liście.
  kind_gone: Tego rodzaju nie ma już na liście.
  top: Wróć do losowania
  suggest: Zaproponuj grę
  close: Zamknij
  menu: Menu
  website: Strona
  table: Drużyny i czas
  here: "Jest nas {n}"

filter:
  all: Wszystkie
  more: Wszystkie filtry
  how_many: Ile osób?
  how_long: Ile czasu?
  search: Szukaj
  players: Gracze
  minutes: Minuty
  age: Wiek
  account: Bez konta
  count: "{shown} z {total} w puli"
  none: Żadna gra nie pasuje.
  reset: Wyczyść filtry
  unread: Wpisz liczbę, np. 4, 6-8 lub 1h.
  kinds: Pokaż wszystkie rodzaje
  tags: Tagi
  best: Najlepsze dla tylu osób
  weight: Złożoność
  light: Lekka
  medium: Średnia
  heavy: Ciężka
  remove: Usuń filtr
  kids: Bez gier dla maluchów
  new: Nowości
  all_tags: Pokaż wszystkie
  unknown: Także te niepewne
  include: "Bez danych: {n} · Dołącz"

sort:
  by: Sortuj według
  listed: Jak na liście
  name: Nazwa
  minutes: Czas
  added: Najnowsze

card:
  player: 1 osoba
  players: {few: "{range} osoby", other: "{range} osób"}
  minutes: "{range} min"
  age: {one: "Od {age} roku", other: "Od {age} lat"}
  account: Wymaga konta
  best: "Najlepiej dla {counts}"
  unknown: "Nie wiadomo, czy pasuje"
  shelf: "Półka: {place}"
  where: "Gdzie: {place}"
  with: "z dodatkiem {name}"
  out: Niedostępna
  new: Nowość

details:
  open: Szczegóły
  where: Gdzie leży
  expansions: Dodatki
  rules: Jak grać
  video: "Zobacz, jak grać"

modes:
  free-for-all: Każdy na każdego
  teams: Drużynowo
  together: Kooperacja

history:
  title: W co graliśmy
  played: Zagrane
  last: "Ostatnio: {date}"
  never: Jeszcze niegrane
  sort: Ostatnia partia
  resting: "Pauza: {n} · Przywróć"
  about: Zagrana gra pauzuje, aż przyjdzie kolej na wszystkie pozostałe.
  game: Gra
  date: Data
  add: Dodaj
  remove: Usuń
  hand_over: Kopiuj link na inny telefon
  ask: Dodać te partie do twojej historii?
  merge: Dodaj
  nothing_new: W tym linku nie ma nic nowego.
  damaged: Ten link jest uszkodzony. Nic się nie zmieniło.
  forgetful: Ta przeglądarka nie zapamięta rozegranych partii.
  pass_on: Przekaż dalej
  next_host: Jeden link przekaże wasze rozgrywki i filtry osobie, która prowadzi następnym razem.
  people: Dodaj też osoby. Każdy, kto ma link, zobaczy ich imiona.
  unlisted: "Rozgrywki w gry spoza tej listy: {n}"

three:
  draw: Losuj 3
  poll: Kopiuj jako ankietę
  copied: Ankieta skopiowana

present:
  title: Widok na projektor
  sound: Dźwięk
  more: Dalej

qr:
  scan: Zeskanuj i zdaj się na los.
  fold: Wytnij wzdłuż linii ciągłych, zegnij wzdłuż przerywanych i sklej oba końce.
  comma: "{phrase},"
  players: {1: solo, 2: dla dwóch osób, other: "dla {n} osób"}
  best: {1: najlepsze solo, other: "najlepsze dla {n} osób"}
  minutes:
    30: do pół godziny
    60: do godziny
    one: do {n} minuty
    other: do {n} minut
  age: {other: "dla {n}-latków"}
  light: łatwe do nauczenia
  medium: z odrobiną główkowania
  heavy: dla zaawansowanych
  account: bez konta
  played: jeszcze niegrane
  present: na duży ekran
  search: gry z hasłem „{text}”
  about: Wszystko o grze {name}
  kids: bez gier dla maluchów
  new: nowości

booklet:
  games: {one: "{n} gra", few: "{n} gry", many: "{n} gier", other: "{n} gry"}
  index: Spis gier
  others: Inne gry
  note: "{label}: {text}"
  more: "Więcej na kartce z zasadami, nr {n}"

table_page:
  title: Przy stole
  back: Gry
  enlarge: Powiększ
  close: Zamknij
  undo: Cofnij
  cancel: Anuluj
  timer: Minutnik
  minutes: Minuty
  start: Start
  pause: Pauza
  more: "+1 min"
  reset: Od nowa
  people: Kto jest?
  names: Imiona, po jednym w wierszu lub po przecinku
  add: Dodaj
  headcount: Albo po prostu odliczcie
  remove: Usuń
  done: Gotowe
  forget: Zapomnij wszystkich
  private: Imiona zostają na tym urządzeniu.
  forgetful: Ta przeglądarka nie zapamięta imion ani minutnika.
  ask: Dodać te osoby?
  teams: Drużyny
  count: Ile drużyn
  size: Po ile osób
  split: Losuj drużyny
  copy: Kopiuj
  mixed: Równe drużyny, za każdym razem w innym składzie.
  order: Kto zaczyna?
  draw: Losuj kolejność
  fair: Każdy zaczyna raz, zanim ktoś zacznie po raz drugi.
  over: Koniec czasu!
  script:
    here: "{n} z {total}"
    dated: stan z {date}
    all: Wszyscy
    none: Nikt
    team: Drużyna {n}
    copied: Drużyny skopiowane.
    known: "Już na liście: {n}"
    removed: "Usunięto: {name}"
    forgotten: Imiona zapomniane.
    teams: Nowe drużyny.
    order: Nowa kolejność.
    headings: name, imię, imiona, nazwisko, imię i nazwisko, uczestnicy
    nobody: Najpierw zaznacz, kto jest.
    too_many: Zmieści się najwyżej {n} osób. Nikogo nie dodano.
    too_long: Jedno z imion ma ponad {n} znaków. Brakuje przecinka?
    damaged: Ten link jest uszkodzony. Nic się nie zmieniło.

tenzies:
  name: Tenzies
  text: Rzucaj dziesięcioma kośćmi, aż wszystkie pokażą to samo. Zagrasz tutaj, także offline.
  kind: Kości
  back: Wszystkie gry
  help: Jak grać
  stats: Statystyki
  mute: Wycisz
  rolls: Rzuty
  time: Czas
  best: Rekord
  daily: Na dziś
  new: Nowa gra
  undo: Cofnij
  share: Wyślij
  close: Zamknij
  keys: {space: Spacja, roll: Rzuć, hold: Zatrzymaj}
  how:
    hold: Stuknij kości z tą samą liczbą, aby je zatrzymać, i rzuć resztą.
    lock: Rzut blokuje zatrzymane kości. Zablokujesz dwie różne liczby – przegrywasz.
    win: Zatrzymaj dziesięć takich samych, aby wygrać. Im mniej rzutów, tym lepiej.
    daily: "Wyzwanie dnia: te same kości dla wszystkich. Do serii liczy się pierwsza próba, reszta to trening."
  played: Partie
  won: Wygrane
  streak: Seria
  fewest: Najmniej rzutów
  fastest: Najszybciej
  days: Dni z rzędu
  calendar: Wyzwania dnia
  recent: Dziesięć ostatnich partii
  export: Eksportuj
  import: Importuj
  restore: Cofnij import
  device: Tutaj
  file: Plik
  cancel: Anuluj
  merge: Połącz
  replace: Zastąp
  script:
    roll: Rzuć
    anyway: Rzuć i tak
    again: Jeszcze raz
    die: "Kość {n}: {value}"
    locked: "Kość {n}: {value}, zablokowana"
    rolled: "Rzut {n}: {value}"
    face: {1: jedynek, 2: dwójek, 3: trójek, 4: czwórek, 5: piątek, 6: szóstek}
    goal: Zbierz 10 równych.
    pick: Stuknij kości, aby je zatrzymać, i rzuć resztą.
    daily: Wyzwanie dnia
    same: Te same kości dla wszystkich. Liczy się pierwsza próba.
    practice: "To trening: liczy się tylko pierwsza próba."
    practising: Trening
    today:
      one: "Dziś: {n} rzut"
      few: "Dziś: {n} rzuty"
      other: "Dziś: {n} rzutów"
    missed: "Dziś: przegrana"
    next: Następne za {n} godz. {value} min
    count: "{n} z 10 {face}."
    rest:
      one: Rzuć ostatnią.
      other: Rzuć pozostałymi {n}.
    finish:
      one: Zatrzymaj ostatnią.
      other: Zatrzymaj pozostałe {n}.
    mismatch: Te nie pasują.
    warning: Zablokujesz dwie różne liczby – przegrywasz.
    lost: Przegrana.
    why: Zablokowano dwie różne liczby.
    won:
      one: Tenzies, {n} rzut!
      few: Tenzies, {n} rzuty!
      other: Tenzies, {n} rzutów!
    practised:
      one: "Trening: {n} rzut"
      few: "Trening: {n} rzuty"
      other: "Trening: {n} rzutów"
    odds: Lepiej niż w {percent}% partii. Średnia to {average}.
    fresh: Nowa gra.
    dropped:
      one: Poprzednia miała {n} rzut.
      few: Poprzednia miała {n} rzuty.
      other: Poprzednia miała {n} rzutów.
    copied: Wynik skopiowany.
    uncopied: Nie skopiowano.
    unkept: Ta przeglądarka nie zachowa statystyk.
    imported: Statystyki zaimportowane.
    both: Po połączeniu zostaną partie z obu stron.
    added: "Starsze wyniki się sumują: coś może liczyć się podwójnie."
    refused: To nie jest plik Tenzies. Nic się nie zmieniło.
    newer: Ten plik jest z nowszej wersji Tenzies. Nic się nie zmieniło.
