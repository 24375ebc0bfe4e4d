# Model-translated from en.yaml.
language:
  name: Español
  direction: ltr

site:
  title: Noche de juegos
  description: ¿Nadie se decide? Que elija la suerte.

app:
  install: Instalar
  ios: "Para instalarla: toca Compartir y luego Añadir a pantalla de inicio."
  language: Idioma

missing:
  title: Aquí no hay nada que jugar
  text: Esta página no existe, pero los juegos están cerca.
  back: Volver a los juegos

picker:
  draw: ¿A qué jugamos?
  again: Otra vez
  play: ¡Vamos!
  waiting: Aún sin sortear
  fair: Todos tienen la misma probabilidad.
  spinning: Redoble…
  enjoy: ¡A jugar!
  daily: Juego del día
  skip: Hoy no
  restore: Recuperar
  share: Copiar enlace
  copied: Copiado
  scheme: Modo oscuro
  shortcut: Sortear un juego
  restore_all: Recuperar todos
  gone: Ese juego ya no está en la lista.
  kind_gone: Ese tipo ya no está en la lista.
  top: Volver al sorteo
  suggest: Proponer un juego
  close: Cerrar
  menu: Menú
  website: Sitio web
  table: Equipos y reloj
  here: "Somos {n}"

filter:
  all: Todos
  more: Todos los filtros
  how_many: Somos…
  how_long: Tiempo
  search: Buscar
  players: Jugadores
  minutes: Minutos
  age: Edad
  account: Sin cuenta
  count: "{shown} de {total} en juego"
  none: Ningún juego encaja.
  reset: Quitar filtros
  unread: Escribe un número, como 4, 6-8 o 1h.
  kinds: Ver todos los tipos
  tags: Etiquetas
  best: Ideal con este número
  weight: Complejidad
  light: Ligero
  medium: Medio
  heavy: Duro
  remove: Quitar filtro
  kids: Sin juegos infantiles
  new: Novedades
  all_tags: Ver todas
  unknown: También los dudosos
  include: "{n} sin datos · Incluir"

sort:
  by: Ordenar por
  listed: Como en la lista
  name: Nombre
  minutes: Duración
  added: Más nuevos

card:
  player: 1 jugador
  players: "{range} jugadores"
  minutes: "{range} min"
  age: "{age}+ años"
  account: Requiere cuenta
  best: "Ideal con {counts}"
  unknown: No se sabe si encaja
  shelf: "Estante: {place}"
  where: "Dónde: {place}"
  with: "con {name}"
  out: No disponible
  new: Nuevo

details:
  open: Detalles
  where: Dónde está
  expansions: Expansiones
  rules: Cómo se juega
  video: Ver cómo se juega

modes:
  free-for-all: Todos contra todos
  teams: Por equipos
  together: Cooperativo

history:
  title: Lo que hemos jugado
  played: Jugado
  last: "Última partida: {date}"
  never: Sin estrenar
  sort: Última partida
  resting: "{n} en pausa · Incluir"
  about: Un juego ya jugado descansa hasta que los demás hayan tenido su turno.
  game: Juego
  date: Fecha
  add: Añadir
  remove: Quitar
  hand_over: Copiar enlace para otro teléfono
  ask: ¿Añadir estas partidas a tu historial?
  merge: Añadirlas
  nothing_new: Este enlace no trae nada nuevo.
  damaged: Este enlace está dañado. No ha cambiado nada.
  forgetful: Este navegador no puede recordar las partidas.
  pass_on: Pasar el relevo
  next_host: Un enlace le pasa tus partidas y tus filtros a quien organice la próxima.
  people: Añadir también a las personas. Cualquiera con el enlace podrá leer sus nombres.
  unlisted: "Partidas de juegos que no están en esta lista: {n}"

three:
  draw: Sacar 3
  poll: Copiar como encuesta
  copied: Encuesta copiada

present:
  title: Modo proyector
  sound: Sonido
  more: Sigue

qr:
  scan: Escanéalo y que elija la suerte.
  fold: Corta por las líneas continuas y dobla por las discontinuas. Pega los dos extremos.
  comma: "{phrase},"
  players: {1: en solitario, 2: dos jugadores, other: "{n} jugadores"}
  best: {1: ideal en solitario, other: "ideal con {n} jugadores"}
  minutes:
    30: menos de media hora
    60: menos de una hora
    one: menos de {n} minuto
    other: menos de {n} minutos
  age: {one: "para {n} año", other: "para {n} años"}
  light: fácil de aprender
  medium: con algo de miga
  heavy: para expertos
  account: sin cuenta
  played: sin estrenar
  present: para la pantalla grande
  search: juegos con «{text}»
  about: Todo sobre {name}
  kids: sin juegos infantiles
  new: las novedades

booklet:
  games: {one: "{n} juego", other: "{n} juegos"}
  index: Índice
  others: Otros juegos
  note: "{label}: {text}"
  more: "Más en la hoja de reglas, n.º {n}"

table_page:
  title: En la mesa
  back: Juegos
  enlarge: Ampliar
  close: Cerrar
  undo: Deshacer
  cancel: Cancelar
  timer: Tiempo
  minutes: Minutos
  start: Empezar
  pause: Pausa
  more: "+1 min"
  reset: Reiniciar
  people: ¿Quién está?
  names: Nombres, uno por línea o con comas
  add: Añadir
  headcount: O di solo cuántos hay
  remove: Quitar
  done: Listo
  forget: Olvidar a todos
  private: Los nombres se quedan en este dispositivo.
  forgetful: Este navegador no puede recordar los nombres ni el tiempo.
  ask: ¿Añadir a estas personas?
  teams: Equipos
  count: Cuántos
  size: Por equipo
  split: Hacer equipos
  copy: Copiar
  mixed: Equipos parejos, con caras nuevas cada vez.
  order: ¿Quién empieza?
  draw: Sortear el orden
  fair: Todos empiezan una vez antes de que alguien repita.
  over: ¡Se acabó el tiempo!
  script:
    here: "{n} de {total}"
    dated: del {date}
    all: Marcar todos
    none: Desmarcar
    team: Equipo {n}
    copied: Equipos copiados.
    known: "Ya en la lista: {n}"
    removed: "{name} ya no está en la lista."
    forgotten: Nombres olvidados.
    teams: Nuevos equipos.
    order: Nuevo orden.
    headings: name, nombre, nombres, alumno, participantes
    nobody: Primero di quién está.
    too_many: Caben {n} personas como máximo. No se ha añadido a nadie.
    too_long: Un nombre pasa de {n} caracteres. ¿Falta una coma?
    damaged: Este enlace está dañado. No ha cambiado nada.

tenzies:
  name: Tenzies
  text: Tira diez dados hasta que todos muestren el mismo número. Se juega aquí, incluso sin conexión.
  kind: Dados
  back: Todos los juegos
  help: Cómo se juega
  stats: Estadísticas
  mute: Silenciar
  rolls: Tiradas
  time: Tiempo
  best: Récord
  daily: Diario
  new: Nueva
  undo: Deshacer
  share: Compartir
  close: Cerrar
  keys: {space: Espacio, roll: Tirar, hold: Guardar}
  how:
    hold: Toca los dados con el mismo número para guardarlos y tira el resto.
    lock: Al tirar se bloquean los dados guardados. Si bloqueas dos números distintos, pierdes.
    win: Guarda diez iguales para ganar. Cuantas menos tiradas, mejor.
    daily: "Reto diario: los mismos dados para todos. El primer intento cuenta para tu racha; lo demás es práctica."
  played: Jugadas
  won: Ganadas
  streak: Racha
  fewest: Menos tiradas
  fastest: Más rápida
  days: Racha diaria
  calendar: Retos diarios
  recent: Últimas diez partidas
  export: Exportar
  import: Importar
  restore: Deshacer importación
  device: Este equipo
  file: Archivo
  cancel: Cancelar
  merge: Combinar
  replace: Reemplazar
  script:
    roll: Tirar
    anyway: Tirar igual
    again: Otra vez
    die: "Dado {n}: {value}"
    locked: "Dado {n}: {value}, bloqueado"
    rolled: "Tirada {n}: {value}"
    face: {1: unos, 2: doses, 3: treses, 4: cuatros, 5: cincos, 6: seises}
    goal: Saca diez iguales.
    pick: Toca dados para guardarlos y tira el resto.
    daily: Reto diario
    same: Los mismos dados para todos. Cuenta el primer intento.
    practice: "Es práctica: solo cuenta el primer intento."
    practising: Práctica
    today:
      one: "Hoy: {n} tirada"
      other: "Hoy: {n} tiradas"
    missed: "Hoy: perdida"
    next: Próximo reto en {n} h {value} min
    count: "{n} de 10 {face}."
    rest:
      one: Tira el último.
      other: Tira los otros {n}.
    finish:
      one: Guarda el último.
      other: Guarda los otros {n}.
    mismatch: No son iguales.
    warning: Si bloqueas dos números distintos, pierdes.
    lost: Has perdido.
    why: Bloqueaste dos números distintos.
    won:
      one: ¡En {n} tiro!
      other: ¡En {n} tiros!
    practised:
      one: "Práctica: {n} tirada"
      other: "Práctica: {n} tiradas"
    odds: Superas al {percent} %. La media es {average}.
    fresh: Nueva partida.
    dropped:
      one: La anterior llevaba {n} tirada.
      other: La anterior llevaba {n} tiradas.
    copied: Resultado copiado.
    uncopied: No se pudo copiar.
    unkept: Este navegador no puede guardar las estadísticas.
    imported: Estadísticas importadas.
    both: Al combinar se quedan las partidas de ambos.
    added: "Los totales antiguos se suman: algo puede contar doble."
    refused: No es un archivo de Tenzies. No ha cambiado nada.
    newer: El archivo es de un Tenzies más nuevo. No ha cambiado nada.
