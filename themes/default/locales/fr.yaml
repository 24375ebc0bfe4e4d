# Model-translated from en.yaml.
language:
  name: Français
  direction: ltr

site:
  title: Soirée jeux
  description: Personne ne se décide ? Laissez faire le hasard.

app:
  install: Installer
  ios: "Pour l’installer : touchez Partager, puis Sur l’écran d’accueil."
  language: Langue

missing:
  title: Rien à jouer ici
  text: Cette page n’existe pas, mais les jeux ne sont pas loin.
  back: Retour aux jeux

picker:
  draw: On joue à quoi ?
  again: Relancer
  play: C’est parti
  waiting: Pas encore de tirage
  fair: Tous les jeux ont la même chance.
  spinning: Suspense…
  enjoy: Bonne partie !
  daily: Jeu du jour
  skip: Pas ce soir
  restore: Remettre
  share: Copier le lien
  copied: Lien copié
  scheme: Mode sombre
  shortcut: Tirer un jeu
  restore_all: Tout remettre
  gone: Ce jeu n’est plus dans la liste.
  kind_gone: Ce genre n’est plus dans la liste.
  top: Retour au tirage
  suggest: Proposer un jeu
  close: Fermer
  menu: Menu
  website: Site web
  table: Équipes, chrono
  here: "On est {n}"

filter:
  all: Tous
  more: Tous les filtres
  how_many: Combien ?
  how_long: Durée ?
  search: Chercher
  players: Joueurs
  minutes: Minutes
  age: Âge
  account: Sans compte
  count: "{shown} sur {total} en lice"
  none: Aucun jeu ne convient.
  reset: Tout effacer
  unread: Tapez un nombre, comme 4, 6-8 ou 1h.
  kinds: Voir tous les genres
  tags: Mots-clés
  best: Idéal à ce nombre
  weight: Complexité
  light: Facile
  medium: Moyen
  heavy: Expert
  remove: Retirer le filtre
  kids: Pas de jeux pour petits
  new: Nouveautés
  all_tags: Tout afficher
  unknown: Aussi les incertains
  include: "{n} sans indication · Inclure"

sort:
  by: Trier par
  listed: Ordre de la liste
  name: Nom
  minutes: Durée
  added: Plus récents

card:
  player: 1 joueur
  players: "{range} joueurs"
  minutes: "{range} min"
  age: {one: "Dès {age} an", other: "Dès {age} ans"}
  account: Compte requis
  best: "Idéal à {counts}"
  unknown: Pas sûr qu’il convienne
  shelf: "Étagère : {place}"
  where: "Où : {place}"
  with: "avec {name}"
  out: Indisponible
  new: Nouveau

details:
  open: Détails
  where: Où le trouver
  expansions: Extensions
  rules: Comment jouer
  video: Règles en vidéo

modes:
  free-for-all: Chacun pour soi
  teams: En équipes
  together: Coopératif

history:
  title: Nos parties
  played: Joué
  last: "Dernière partie : {date}"
  never: Jamais joué
  sort: Dernière partie
  resting: "{n} en pause · Remettre"
  about: Un jeu déjà joué attend que les autres aient eu leur tour.
  game: Jeu
  date: Date
  add: Ajouter
  remove: Retirer
  hand_over: Copier le lien pour un autre téléphone
  ask: Ajouter ces parties à votre historique ?
  merge: Les ajouter
  nothing_new: Ce lien ne contient rien de nouveau.
  damaged: Ce lien est abîmé. Rien n’a changé.
  forgetful: Ce navigateur ne peut pas retenir vos parties.
  pass_on: Passer la main
  next_host: Un seul lien transmet vos parties et vos filtres à qui anime la prochaine fois.
  people: Ajouter aussi les personnes. Quiconque a le lien peut lire leurs noms.
  unlisted: "Parties de jeux absents de cette liste : {n}"

three:
  draw: Tirer 3
  poll: Copier en sondage
  copied: Sondage copié

present:
  title: Mode projecteur
  sound: Son
  more: Suite

qr:
  scan: Scannez, le hasard choisit pour vous.
  fold: Coupez sur les traits pleins, pliez sur les pointillés. Scotchez les deux bouts.
  comma: "{phrase},"
  players: {1: en solo, 2: à deux, other: "{n} joueurs"}
  best: {1: idéal en solo, other: "idéal à {n}"}
  minutes:
    30: moins d’une demi-heure
    60: moins d’une heure
    one: moins de {n} minute
    other: moins de {n} minutes
  age: {one: "pour les enfants de {n} an", other: "pour les {n} ans"}
  light: facile à apprendre
  medium: avec un peu de réflexion
  heavy: pour experts
  account: sans compte
  played: jamais joués
  present: pour le grand écran
  search: jeux avec « {text} »
  about: Tout sur {name}
  kids: pas de jeux pour petits
  new: les nouveautés

booklet:
  games: {one: "{n} jeu", other: "{n} jeux"}
  index: Sommaire
  others: Autres jeux
  note: "{label} : {text}"
  more: "La suite sur la feuille des règles, n° {n}"

table_page:
  title: À table
  back: Jeux
  enlarge: Agrandir
  close: Fermer
  undo: Annuler
  cancel: Annuler
  timer: Minuteur
  minutes: Minutes
  start: Lancer
  pause: Pause
  more: "+1 min"
  reset: Réinitialiser
  people: Qui est là ?
  names: Les noms, un par ligne ou avec des virgules
  add: Ajouter
  headcount: Ou comptez-vous, tout simplement
  remove: Retirer
  done: Terminé
  forget: Tout oublier
  private: Les noms restent sur cet appareil.
  forgetful: Ce navigateur ne peut retenir ni les noms ni le minuteur.
  ask: Ajouter ces personnes ?
  teams: Équipes
  count: Combien
  size: Par équipe
  split: Faire les équipes
  copy: Copier
  mixed: Des équipes égales, qui changent à chaque fois.
  order: Qui commence ?
  draw: Tirer l’ordre au sort
  fair: Tout le monde commence une fois avant que le tour revienne.
  over: Temps écoulé !
  script:
    here: "{n} sur {total}"
    dated: au {date}
    all: Tout cocher
    none: Tout décocher
    team: Équipe {n}
    copied: Équipes copiées.
    known: "Déjà sur la liste : {n}"
    removed: "{name} n’est plus sur la liste."
    forgotten: Tous les noms sont oubliés.
    teams: Nouvelles équipes.
    order: Nouvel ordre.
    headings: name, nom, noms, prénom, élève, participants
    nobody: Dites d’abord qui est là.
    too_many: Il y a de la place pour {n} personnes au plus. Personne n’a été ajouté.
    too_long: Un nom dépasse {n} caractères. Il manque une virgule ?
    damaged: Ce lien est abîmé. Rien n’a changé.

tenzies:
  name: Tenzies
  text: Lance dix dés jusqu’à ce qu’ils montrent tous le même chiffre. Se joue ici, même hors ligne.
  kind: Dés
  back: Tous les jeux
  help: Comment jouer
  stats: Statistiques
  mute: Couper le son
  rolls: Lancers
  time: Temps
  best: Record
  daily: Du jour
  new: Nouveau
  undo: Annuler
  share: Partager
  close: Fermer
  keys: {space: Espace, roll: Lancer, hold: Garder}
  how:
    hold: Touche les dés de même valeur pour les garder, puis relance les autres.
    lock: Chaque lancer bloque les dés gardés. Deux valeurs bloquées, et c’est perdu.
    win: Garde dix dés identiques pour gagner, en un minimum de lancers.
    daily: "Défi du jour : les mêmes dés pour tous. Ton premier essai compte pour ta série ; le reste, c’est de l’entraînement."
  played: Parties
  won: Gagnées
  streak: Série
  fewest: Moins de lancers
  fastest: Plus rapide
  days: Jours de suite
  calendar: Défis du jour
  recent: Dix dernières parties
  export: Exporter
  import: Importer
  restore: Annuler l’import
  device: Cet appareil
  file: Fichier
  cancel: Annuler
  merge: Fusionner
  replace: Remplacer
  script:
    roll: Lancer
    anyway: Tant pis !
    again: Rejouer
    die: "Dé {n} : {value}"
    locked: "Dé {n} : {value}, bloqué"
    rolled: "Lancer {n} : {value}"
    face: {1: as, 2: deux, 3: trois, 4: quatre, 5: cinq, 6: six}
    goal: Dix dés identiques.
    pick: Touche des dés pour les garder, puis relance.
    daily: Défi du jour
    same: Les mêmes dés pour tous. Le premier essai compte.
    practice: "Entraînement : seul le premier essai compte."
    practising: Entraînement
    today:
      one: "Ce jour : {n} lancer"
      other: "Ce jour : {n} lancers"
    missed: "Ce jour : perdu"
    next: Prochain défi dans {n} h {value} min
    count: "Les {face} : {n} sur 10."
    rest:
      one: Lance le dernier.
      other: Lance les {n} autres.
    finish:
      one: Garde le dernier.
      other: Garde les {n} autres.
    mismatch: Pas les mêmes.
    warning: Deux valeurs bloquées, et c’est perdu.
    lost: Perdu.
    why: Tu as bloqué deux valeurs différentes.
    won:
      one: En {n} coup !
      other: En {n} coups !
    practised:
      one: "Essai : {n} lancer"
      other: "Essai : {n} lancers"
    odds: "Mieux que {percent} %. Moyenne : {average}."
    fresh: Nouvelle partie.
    dropped:
      one: La précédente en était à {n} lancer.
      other: La précédente en était à {n} lancers.
    copied: Résultat copié.
    uncopied: Copie impossible.
    unkept: Ce navigateur ne peut pas garder les statistiques.
    imported: Statistiques importées.
    both: Fusionner garde les parties des deux.
    added: "Anciens totaux additionnés : des parties peuvent compter double."
    refused: Ce n’est pas un fichier Tenzies. Rien n’a changé.
    newer: Ce fichier vient d’un Tenzies plus récent. Rien n’a changé.
