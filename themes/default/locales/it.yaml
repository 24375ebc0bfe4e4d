# Model-translated from en.yaml.
language:
  name: Italiano
  direction: ltr

site:
  title: Serata giochi
  description: Non riuscite a decidere? Ci pensa la sorte.

app:
  install: Installa
  ios: "Per installarla: tocca Condividi, poi Aggiungi alla schermata Home."
  language: Lingua

missing:
  title: Qui non si gioca
  text: Questa pagina non esiste, ma i giochi sono a due passi.
  back: Torna ai giochi

picker:
  draw: A cosa giochiamo?
  again: Ancora
  play: Si gioca
  waiting: Ancora nessun estratto
  fair: Ogni gioco ha le stesse probabilità.
  spinning: Suspense…
  enjoy: Buon gioco!
  daily: Gioco del giorno
  skip: Non oggi
  restore: Rimetti
  share: Copia link
  copied: Link copiato
  scheme: Tema scuro
  shortcut: Estrai un gioco
  restore_all: Rimetti tutti
  gone: Quel gioco non è più nella lista.
  kind_gone: Quel genere non è più nella lista.
  top: Torna all’estrazione
  suggest: Proponi un gioco
  close: Chiudi
  menu: Menu
  website: Sito web
  table: Squadre e timer
  here: "Siamo in {n}"

filter:
  all: Tutti
  more: Tutti i filtri
  how_many: In quanti?
  how_long: Durata?
  search: Cerca
  players: Giocatori
  minutes: Minuti
  age: Età
  account: Senza account
  count: "{shown} su {total} in gara"
  none: Nessun gioco va bene.
  reset: Azzera filtri
  unread: Scrivi un numero, come 4, 6-8 o 1h.
  kinds: Mostra tutti i generi
  tags: Etichette
  best: Ideale con questo numero
  weight: Complessità
  light: Leggero
  medium: Medio
  heavy: Impegnativo
  remove: Togli il filtro
  kids: Niente giochi per bimbi
  new: Novità
  all_tags: Mostra tutti
  unknown: Anche quelli incerti
  include: "{n} senza dati · Includi"

sort:
  by: Ordina per
  listed: Come in lista
  name: Nome
  minutes: Durata
  added: Più recenti

card:
  player: 1 giocatore
  players: "{range} giocatori"
  minutes: "{range} min"
  age: "{age}+ anni"
  account: Serve un account
  best: "Ideale in {counts}"
  unknown: Non si sa se va bene
  shelf: "Scaffale: {place}"
  where: "Dove: {place}"
  with: "con {name}"
  out: Non disponibile
  new: Nuovo

details:
  open: Dettagli
  where: Dove si trova
  expansions: Espansioni
  rules: Come si gioca
  video: Guarda come si gioca

modes:
  free-for-all: Tutti contro tutti
  teams: A squadre
  together: Cooperativo

history:
  title: Le nostre partite
  played: Giocato
  last: "Ultima partita: {date}"
  never: Mai giocato
  sort: Ultima partita
  resting: "{n} in pausa · Rimetti"
  about: Un gioco già giocato aspetta finché non è toccato a tutti gli altri.
  game: Gioco
  date: Data
  add: Aggiungi
  remove: Rimuovi
  hand_over: Copia il link per un altro telefono
  ask: Aggiungere queste partite alla cronologia?
  merge: Aggiungile
  nothing_new: In questo link non c’è niente di nuovo.
  damaged: Questo link è danneggiato. Non è cambiato nulla.
  forgetful: Questo browser non può ricordare le partite.
  pass_on: Passa la mano
  next_host: Un solo link passa le partite e i filtri a chi organizza la prossima volta.
  people: Aggiungi anche le persone. Chiunque abbia il link può leggerne i nomi.
  unlisted: "Partite a giochi che non sono in questa lista: {n}"

three:
  draw: Estrai 3
  poll: Copia come sondaggio
  copied: Sondaggio copiato

present:
  title: Vista proiettore
  sound: Audio
  more: Continua

qr:
  scan: Inquadra il codice e lascia fare alla sorte.
  fold: Taglia lungo le linee continue, piega lungo quelle tratteggiate e unisci i due lembi.
  comma: "{phrase},"
  players: {1: in solitario, 2: in due, other: "{n} giocatori"}
  best: {1: ideale in solitario, other: "ideale in {n}"}
  minutes:
    30: meno di mezz’ora
    60: meno di un’ora
    one: meno di {n} minuto
    other: meno di {n} minuti
  age: {one: "per chi ha {n} anno", other: "per chi ha {n} anni"}
  light: facile da imparare
  medium: con un po’ di strategia
  heavy: per esperti
  account: senza account
  played: mai giocati
  present: per il grande schermo
  search: giochi con «{text}»
  about: Tutto su {name}
  kids: niente giochi per bimbi
  new: le novità

booklet:
  games: {one: "{n} gioco", other: "{n} giochi"}
  index: Indice
  others: Altri giochi
  note: "{label}: {text}"
  more: "Continua sul foglio delle regole, n. {n}"

table_page:
  title: Al tavolo
  back: Giochi
  enlarge: Ingrandisci
  close: Chiudi
  undo: Annulla
  cancel: Annulla
  timer: Timer
  minutes: Minuti
  start: Via
  pause: Pausa
  more: "+1 min"
  reset: Da capo
  people: Chi c’è?
  names: Nomi, uno per riga o con le virgole
  add: Aggiungi
  headcount: Oppure di’ solo quanti siete
  remove: Togli
  done: Fatto
  forget: Dimentica tutti
  private: I nomi restano su questo dispositivo.
  forgetful: Questo browser non può ricordare i nomi né il timer.
  ask: Aggiungere queste persone?
  teams: Squadre
  count: Quante
  size: Per squadra
  split: Fai le squadre
  copy: Copia
  mixed: Squadre pari, con facce nuove ogni volta.
  order: Chi comincia?
  draw: Estrai l’ordine
  fair: Tutti cominciano una volta prima che tocchi di nuovo a qualcuno.
  over: Tempo scaduto!
  script:
    here: "{n} su {total}"
    dated: dal giorno {date}
    all: Tutti
    none: Nessuno
    team: Squadra {n}
    copied: Squadre copiate.
    known: "Già in lista: {n}"
    removed: "{name} non è più in lista."
    forgotten: Nomi dimenticati.
    teams: Nuove squadre.
    order: Nuovo ordine.
    headings: name, nome, nomi, cognome, partecipanti
    nobody: Prima di’ chi c’è.
    too_many: C’è posto per {n} persone al massimo. Nessuno è stato aggiunto.
    too_long: Un nome supera i {n} caratteri. Manca una virgola?
    damaged: Questo link è danneggiato. Non è cambiato nulla.

tenzies:
  name: Tenzies
  text: Tira dieci dadi finché mostrano tutti lo stesso numero. Si gioca qui, anche offline.
  kind: Dadi
  back: Tutti i giochi
  help: Come si gioca
  stats: Statistiche
  mute: Silenzia
  rolls: Tiri
  time: Tempo
  best: Record
  daily: Di oggi
  new: Nuova
  undo: Annulla
  share: Condividi
  close: Chiudi
  keys: {space: Spazio, roll: Tira, hold: Tieni}
  how:
    hold: Tocca i dadi con lo stesso numero per tenerli, poi tira gli altri.
    lock: Ogni tiro blocca i dadi tenuti. Se blocchi due numeri diversi, perdi.
    win: Tieni dieci dadi uguali per vincere. Meno tiri fai, meglio è.
    daily: "Sfida del giorno: gli stessi dadi per tutti. Il primo tentativo vale per la tua serie; il resto è allenamento."
  played: Giocate
  won: Vinte
  streak: Serie
  fewest: Meno tiri
  fastest: Più veloce
  days: Giorni di fila
  calendar: Sfide del giorno
  recent: Ultime dieci partite
  export: Esporta
  import: Importa
  restore: Annulla importazione
  device: Qui
  file: File
  cancel: Annulla
  merge: Unisci
  replace: Sostituisci
  script:
    roll: Tira
    anyway: Tira lo stesso
    again: Rigioca
    die: "Dado {n}: {value}"
    locked: "Dado {n}: {value}, bloccato"
    rolled: "Tiro {n}: {value}"
    face: {1: l’uno, 2: il due, 3: il tre, 4: il quattro, 5: il cinque, 6: il sei}
    goal: Fai dieci dadi uguali.
    pick: Tocca i dadi per tenerli, poi tira gli altri.
    daily: Sfida del giorno
    same: Gli stessi dadi per tutti. Vale il primo tentativo.
    practice: "Allenamento: vale solo il primo tentativo."
    practising: Allenamento
    today:
      one: "Oggi: {n} tiro"
      other: "Oggi: {n} tiri"
    missed: "Oggi: persa"
    next: Prossima sfida tra {n} h {value} min
    count: "{n}/10 con {face}."
    rest:
      one: Tira l’ultimo.
      other: Tira gli altri {n}.
    finish:
      one: Tieni l’ultimo.
      other: Tieni gli altri {n}.
    mismatch: Non sono uguali.
    warning: Se blocchi due numeri diversi, perdi.
    lost: Hai perso.
    why: Hai bloccato due numeri diversi.
    won:
      one: Tenzies in {n} tiro!
      other: Tenzies in {n} tiri!
    practised:
      one: "Prova: {n} tiro"
      other: "Prova: {n} tiri"
    odds: Batti {percent} partite su 100. La media è {average}.
    fresh: Nuova partita.
    dropped:
      one: La precedente era a {n} tiro.
      other: La precedente era a {n} tiri.
    copied: Risultato copiato.
    uncopied: Copia non riuscita.
    unkept: Questo browser non può salvare le statistiche.
    imported: Statistiche importate.
    both: Unisci tiene le partite di entrambi.
    added: "I vecchi totali si sommano: qualcosa può contare due volte."
    refused: Non è un file di Tenzies. Non è cambiato nulla.
    newer: Il file è di un Tenzies più recente. Non è cambiato nulla.
