# Model-translated from en.yaml, as it is spoken in Brazil.
language:
  name: Português
  direction: ltr

site:
  title: Noite de jogos
  description: Ninguém decide? Deixe a sorte escolher.

app:
  install: Instalar
  ios: "Para instalar: toque em Compartilhar e em Adicionar à Tela de Início."
  language: Idioma

missing:
  title: Nada para jogar aqui
  text: Esta página não existe, mas os jogos estão logo ali.
  back: Voltar aos jogos

picker:
  draw: O que vamos jogar?
  again: De novo
  play: Vamos lá
  waiting: Nada sorteado ainda
  fair: Todos os jogos têm a mesma chance.
  spinning: Suspense…
  enjoy: Bom jogo!
  daily: Jogo do dia
  skip: Hoje não
  restore: Devolver
  share: Copiar link
  copied: Link copiado
  scheme: Modo escuro
  shortcut: Sortear um jogo
  restore_all: Devolver todos
  gone: Esse jogo não está mais na lista.
  kind_gone: Esse tipo não está mais na lista.
  top: Voltar ao sorteio
  suggest: Sugerir um jogo
  close: Fechar
  menu: Menu
  website: Site
  table: Times e tempo
  here: "Somos {n}"

filter:
  all: Todos
  more: Todos os filtros
  how_many: Somos…
  how_long: Tempo?
  search: Buscar
  players: Jogadores
  minutes: Minutos
  age: Idade
  account: Sem conta
  count: "{shown} de {total} no sorteio"
  none: Nenhum jogo serve.
  reset: Limpar filtros
  unread: Digite um número, como 4, 6-8 ou 1h.
  kinds: Ver todos os tipos
  tags: Etiquetas
  best: Ideal com esse número
  weight: Complexidade
  light: Leve
  medium: Médio
  heavy: Pesado
  remove: Remover filtro
  kids: Sem jogos infantis
  new: Novidades
  all_tags: Ver todas
  unknown: Também os incertos
  include: "{n} sem dados · Incluir"

sort:
  by: Ordenar por
  listed: Como na lista
  name: Nome
  minutes: Duração
  added: Mais recentes

card:
  player: 1 jogador
  players: "{range} jogadores"
  minutes: "{range} min"
  age: "{age}+ anos"
  account: Precisa de conta
  best: "Ideal com {counts}"
  unknown: Não se sabe se serve
  shelf: "Prateleira: {place}"
  where: "Onde: {place}"
  with: "com {name}"
  out: Indisponível
  new: Novo

details:
  open: Detalhes
  where: Onde está
  expansions: Expansões
  rules: Como jogar
  video: Ver como se joga

modes:
  free-for-all: Cada um por si
  teams: Em equipes
  together: Cooperativo

history:
  title: O que já jogamos
  played: Jogamos
  last: "Última partida: {date}"
  never: Nunca jogado
  sort: Última partida
  resting: "{n} de fora · Incluir"
  about: Um jogo já jogado fica de fora até os outros terem a sua vez.
  game: Jogo
  date: Data
  add: Adicionar
  remove: Remover
  hand_over: Copiar link para outro celular
  ask: Adicionar estas partidas ao seu histórico?
  merge: Adicionar
  nothing_new: Este link não traz nada de novo.
  damaged: Este link está danificado. Nada mudou.
  forgetful: Este navegador não consegue lembrar as partidas.
  pass_on: Passar a vez
  next_host: Um link leva as partidas e os filtros para quem organiza a próxima.
  people: Incluir também as pessoas. Quem tiver o link pode ler os nomes.
  unlisted: "Partidas de jogos que não estão nesta lista: {n}"

three:
  draw: Tirar 3
  poll: Copiar como enquete
  copied: Enquete copiada

present:
  title: Modo projetor
  sound: Som
  more: Mais

qr:
  scan: Escaneie e deixe a sorte escolher.
  fold: Corte nas linhas contínuas e dobre nas tracejadas. Cole as duas pontas.
  comma: "{phrase},"
  players: {1: para jogar solo, 2: dois jogadores, other: "{n} jogadores"}
  best: {1: ideal solo, other: "ideal com {n} jogadores"}
  minutes:
    30: menos de meia hora
    60: menos de uma hora
    one: menos de {n} minuto
    other: menos de {n} minutos
  age: {one: "para quem tem {n} ano", other: "para quem tem {n} anos"}
  light: fácil de aprender
  medium: com alguma estratégia
  heavy: para experientes
  account: sem conta
  played: nunca jogados
  present: para o telão
  search: jogos com “{text}”
  about: Tudo sobre {name}
  kids: sem jogos infantis
  new: as novidades

booklet:
  games: {one: "{n} jogo", other: "{n} jogos"}
  index: Índice
  others: Outros jogos
  note: "{label}: {text}"
  more: "Mais na folha de regras, nº {n}"

table_page:
  title: À mesa
  back: Jogos
  enlarge: Ampliar
  close: Fechar
  undo: Desfazer
  cancel: Cancelar
  timer: Tempo
  minutes: Minutos
  start: Começar
  pause: Pausar
  more: "+1 min"
  reset: Reiniciar
  people: Quem veio?
  names: Nomes, um por linha ou com vírgulas
  add: Adicionar
  headcount: Ou diga só quantos são
  remove: Remover
  done: Pronto
  forget: Esquecer todos
  private: Os nomes ficam neste aparelho.
  forgetful: Este navegador não consegue lembrar os nomes nem o tempo.
  ask: Adicionar estas pessoas?
  teams: Equipes
  count: Quantas
  size: Por equipe
  split: Formar equipes
  copy: Copiar
  mixed: Equipes do mesmo tamanho, sempre com caras novas.
  order: Quem começa?
  draw: Sortear a ordem
  fair: Todos começam uma vez antes de alguém repetir.
  over: Acabou o tempo!
  script:
    here: "{n} de {total}"
    dated: em {date}
    all: Marcar todos
    none: Desmarcar
    team: Equipe {n}
    copied: Equipes copiadas.
    known: "Já na lista: {n}"
    removed: "{name} saiu da lista."
    forgotten: Nomes esquecidos.
    teams: Novas equipes.
    order: Nova ordem.
    headings: name, nome, nomes, aluno, participantes
    nobody: Primeiro diga quem veio.
    too_many: Cabem no máximo {n} pessoas. Ninguém foi adicionado.
    too_long: Um nome tem mais de {n} caracteres. Falta uma vírgula?
    damaged: Este link está danificado. Nada mudou.

tenzies:
  name: Tenzies
  text: Role dez dados até todos mostrarem o mesmo número. Dá para jogar aqui, até offline.
  kind: Dados
  back: Todos os jogos
  help: Como jogar
  stats: Estatísticas
  mute: Silenciar
  rolls: Lances
  time: Tempo
  best: Recorde
  daily: Do dia
  new: Novo jogo
  undo: Desfazer
  share: Enviar
  close: Fechar
  keys: {space: Espaço, roll: Rolar, hold: Segurar}
  how:
    hold: Toque nos dados de mesmo número para segurá-los e role o resto.
    lock: Rolar trava os dados segurados. Se travar dois números diferentes, você perde.
    win: Segure dez iguais para vencer. Quanto menos lances, melhor.
    daily: "Desafio do dia: os mesmos dados para todos. A primeira tentativa vale para a sua sequência; o resto é treino."
  played: Partidas
  won: Vitórias
  streak: Sequência
  fewest: Menos lances
  fastest: Mais rápida
  days: Dias seguidos
  calendar: Desafios do dia
  recent: Últimas dez partidas
  export: Exportar
  import: Importar
  restore: Desfazer importação
  device: Este aparelho
  file: Arquivo
  cancel: Cancelar
  merge: Juntar
  replace: Substituir
  script:
    roll: Rolar
    anyway: Rolar assim
    again: De novo
    die: "Dado {n}: {value}"
    locked: "Dado {n}: {value}, travado"
    rolled: "Lance {n}: {value}"
    face: {1: um, 2: dois, 3: três, 4: quatro, 5: cinco, 6: seis}
    goal: Tire dez iguais.
    pick: Toque nos dados para segurá-los e role o resto.
    daily: Desafio do dia
    same: Os mesmos dados para todos. Vale a primeira tentativa.
    practice: "É treino: só vale a primeira tentativa."
    practising: Treino
    today:
      0: "Hoje: {n} lances"
      one: "Hoje: {n} lance"
      other: "Hoje: {n} lances"
    missed: "Hoje: derrota"
    next: Próximo desafio em {n} h {value} min
    count: "{n} de 10 no {face}."
    rest:
      one: Role o último.
      other: Role os outros {n}.
    finish:
      one: Segure o último.
      other: Segure os outros {n}.
    mismatch: Não são iguais.
    warning: Se travar dois números diferentes, você perde.
    lost: Você perdeu.
    why: Você travou dois números diferentes.
    won:
      one: Venceu em {n} lance!
      other: Venceu em {n} lances!
    practised:
      0: "Treino: {n} lances"
      one: "Treino: {n} lance"
      other: "Treino: {n} lances"
    odds: Melhor que {percent}% das partidas. A média é {average}.
    fresh: Novo jogo.
    dropped:
      0: O anterior não teve nenhum lance.
      one: O anterior teve {n} lance.
      other: O anterior teve {n} lances.
    copied: Resultado copiado.
    uncopied: Não deu para copiar.
    unkept: Este navegador não consegue guardar as estatísticas.
    imported: Estatísticas importadas.
    both: Juntar mantém as partidas dos dois.
    added: "Totais antigos são somados: algo pode contar em dobro."
    refused: Não é um arquivo do Tenzies. Nada mudou.
    newer: O arquivo é de um Tenzies mais novo. Nada mudou.
