# The words in a game's name or kind that call for each mark, in English and German.
# Case and accents are ignored. A word under several marks lets neighbours look different.
# The closest entry wins: a whole word hides a "word*" under another mark.
#
#   dice        that word
#   mau mau     those words in a row
#   würfel*     a word that starts so
#   "*würfel"   a word that ends so (YAML needs the quotes)
#   =go         the whole name or kind, for words that would misfire inside a title

agents: [codenames, agent, agents, agenten, memory, memo, bingo, lotto, connections, plättchen,
  tiles, tableau, azul, mosaic, mosaik, patchwork, mahjong, mahjongg, =set, =2048]
anchor: [anchor, anker, harbor*, harbour*, hafen*, "*hafen", port, havre, navy, captain, kapitän*,
  käpt*, submarine, sonar, seefahr*, seafarer*]
ball: [ball, football, soccer, fußball*, fussball*, handball, volleyball, fifa, sport, sports]
balloon: [balloon*, ballon*, "*ballon", birthday, geburtstag*, circus, zirkus*, carnival, party,
  partyspiel*, fun, spaß, kids, children, kinder, kinderspiel*, =kind]
bear: [bear, bears, bären*, teddy*, panda*, grizzly, wildlife, animal, animals, tier, tiere, kids,
  children, kinder, =kind]
bell: [bell, glocke*, buzzer, halli, reaction, reaktion*, hotel, restaurant, jeopardy, quiz, trivia,
  quiz*, "*quiz"]
bird: [bird, birds, vogel*, vögel, wingspan, flügelschlag, owl, owls, eule*, raven*, rabe, raben,
  crow, parrot*, papagei*, penguin*, pinguin*, chicken*, huhn, hühner*, animal, animals, tiere]
bomb: [bomb, bombs, bombe, bomben, bomber*, bombparty, boom, bumm, explod*, explos*, dynamit*,
  minesweeper, tank, tanks, shooter]
book: [book, books, buch, bücher*, story*, stories, geschichte, geschichten, erzähl*, tale, tales,
  märchen*, library, bibliothek, dictionary, lexikon, legend, legends, legende*, narrative]
bowling: [bowling, kegel*, skittles, boule, boules, boccia, pétanque, kubb, mölkky, outdoor,
  draußen]
bulb: [idea, ideas, idee, ideen, clever, smart, genius, genial, brain*, denkspiel*, logic, logik*,
  knowledge, wissen*, invent*, erfind*, concept, funkenschlag, quiz*, "*quiz", trivia*, riddle*,
  rätsel*, guessing, raten, ratespiel*, creative, kreativ*, quiz, trivia, rätsel]
car: [car, cars, auto, autos, taxi, truck*, kart, karts, rally*, formula, formel, motor*, traffic,
  drive, driver, racing, racer, racers, rennspiel*, rush hour]
cards: [card, cards, karten, kartenspiel*, uno, mau mau, deck, deckbuild*, dominion, hanabi, skyjo,
  skip, quartett, tichu, phase 10, 6 nimmt, tcg]
castle: [castle*, burg, burgen, schloss*, fortress, festung*, citadel*, zitadelle*, palace*,
  palast*, paläste, alhambra, medieval, mittelalter*, kingdom*, königreich*, empire*, imperium,
  strategy, strategie, strategiespiel*]
cat: [cat, cats, kitten*, kitty, katze*, kater, kätzchen, calico, pet, pets, tiger*, lion, lions,
  löwe*, zoo, zooloretto, safari, animal, animals, tier, tiere]
chain: [gartic, telephone, phone, telefon*, telestrations, flüster*, whisper*, stille post, chain,
  kette, communication, kommunikation*]
chest: [treasure*, schatz, schatzinsel, schatzsuche, schatzjagd, schatzjäger, schätze, chest,
  truhe*, loot, beute, gold, pirat*, diamant*, diamond*, gem, gems, jewel*, juwel*, splendor,
  adventure*, abenteuer*, adventure, abenteuer]
city: [city, cities, stadt, städte*, town, towns, metropol*, manhattan, skyline, suburbia,
  architect*, architekt*, building, aufbau*, monopoly]
coins: [coin, coins, münze*, money, geld*, cash, bank, schätzle, million*, dollar*, taler, economic,
  economy, wirtschaft*, stocks, börse, aktien, finance, betting, wetten]
compass: [compass, kompass, explor*, expedition*, entdeck*, discover*, voyage*, odyssey, odyssee,
  navigat*, adventure, abenteuer, star, stars, stern, sterne]
controller: [video, videogame*, videospiel*, console, konsole*, nintendo, playstation, xbox, mario,
  minecraft, platformer, action, online, digital, app]
crown: [crown*, krone*, king, kings, könig, könige, königs, königin*, queen, queens, royal*,
  prince*, prinz, prinzessin*, emperor*, kaiser*, throne*, thron, majesty, checkers, draughts,
  =dame, strategy, strategie]
cupcake: [cake*, cupcake*, kuchen, "*kuchen", torte*, muffin*, bakery, baking, bäcker*, candy,
  cookie*, keks*, chocolate, schoko*, dessert*, café, sweets]
curve: [curve*, kurve*, snake, snakes, schlange*, slither*, worm, worms, wurm, würmer, tron, tsuro]
darts: [dart, darts, target, bullseye, archery, archer, bogenschieß*, arrow*, pfeil*, wavelength,
  volltreffer, aim, dexterity, geschick, geschicklichkeit*]
dice: [dice, würfel*, "*würfel", tenzies, yahtzee, yatzy, kniffel*, qwixx, farkle, perudo, craps,
  backgammon, heckmeck, roll, luck, glück, glücksspiel*]
domino: [domino*, "*domino", triomino*, rummikub, legespiel*, plättchen, tiles]
duck: [duck*, ente, enten*, goose, geese, gans, gänse*, quack, junior, baby, toddler*, kids,
  children, childrens, kinder, kinderspiel*, =kind]
duel: [duel, duels, duell, duelle, pong, versus, vs, 1v1, =zwei, =zu zweit, =two players,
  =2 players, zweier*]
envelope: [love letter, envelope*, mail, postcard*, briefe, liebesbrief*, message*, nachricht*]
eye: [eye, eyes, auge, augen, spy*, spies, spion*, dobble, spot, observation, wahrnehmung*,
  illusion*, hidden, versteck*, wimmel*, suchspiel*, decrypto]
family: [family, families, familie, familien*, generations, eltern]
film: [film, films, filme, movie*, cinema*, kino*, hollywood, tv, framed, charade*, scharade*,
  pantomime, acting, activity]
fish: [fish, fishing, fisch*, shark*, hai, haie, whale*, wal, wale, ocean*, ozean*, reef, riff,
  aqua*, koi, tiefsee*, underwater, unterwasser*, angeln]
flag: [flag, flags, flagle, flagge*, fahne*, stratego, race, races, rennen, "*rennen", wettlauf,
  racing, golf, minigolf, conquest, nations, nationen]
flame: [fire, feuer*, flame*, flamme*, dragon*, drache*, inferno, lava, volcano*, vulkan*, heat,
  campfire, survival]
flower: [flower*, blume*, blüte*, blossom*, bloom, tulip*, tulpe*, garden*, garten, gärten,
  "*garten", meadow, wiese, farm, farming, bauernhof, agricola, harvest, ernte*, bohnanza, nature,
  natur]
ghost: [ghost*, geist, geister*, geistes*, gespenst*, spuk*, spook*, haunt*, grusel*, horror,
  monster*, zombie*, halloween, phantom, mysterium, cthulhu]
glass: [drink*, trinkspiel*, cocktail*, wine, wein, beer, bier, pub, kneipe*, tavern*, viticulture]
globe: [world, welt, weltreise, globe, globle, worldle, earth, erde, countries, länder, pandemic,
  pandemie, geo, geography, geografie, geographie, erdkunde]
hexes: [hex, hexagon*, catan, siedler, settlers, hive, bee, bees, biene*, honey, honig*, abalone,
  cascadia, dorfromantik, abstract, abstrakt*, strategy, strategie, strategiespiel*, plättchen,
  board, brett, brettspiel*]
hoop: [basketball, basket, hoop, hoops, nba, dunk, korbball, wurfspiel*, throw, toss, cornhole]
house: [house, haus, home, villa, mansion*, village*, dorf, cottage, family, familie,
  familienspiel*]
joystick: [arcade, retro, pinball, flipper, tetris, pacman, invaders, pixel*, action, fun]
key: [key, keys, schlüssel*, escape*, exit, unlock*, secret, secrets, geheim*, prison, ausbruch,
  heist, tresor, password, passwort, mastermind]
kite: [kite, kites, wind, sky, himmel*, cloud*, wolke*, summer, sommer*, casual, kids, children,
  kinder, kinderspiel*, =kind, family, familie]
knight: [chess*, schach, schachspiel, "*schach", lichess, xiangqi, shogi, horse*, pferd*, pony,
  derby, unicorn*, einhorn*, knight, knights, ritter*, strategy, strategie, strategiespiel*]
lens: [detective*, detektiv*, sherlock, holmes, clue, cluedo, crime*, krimi*, murder*, mord,
  mörder*, mystery, mysteries, scotland, micromacro, deduction, deduktion*, investigat*, ermittl*,
  rätsel]
letter: [scrabble*, boggle, wordle, bananagrams, letter, letters, buchstabe*, anagram*, crossword*,
  kreuzwort*, hangman, galgenmännchen, spelling, word, words, wort, wörter, wortspiel*]
map: [map, maps, landkarte*, atlas, cartograph*, kartograph*, island, islands, insel*, risk, risiko,
  diplomacy, territory, wargame*, geo, geography, geografie]
mask: [mask, masks, maske*, masquerade, mascarade, bluff*, liar*, lüge*, lügner*, fibbage, fake,
  faker, impostor*, imposter*, traitor*, verräter*, mafia, coup, avalon, resistance, saboteur,
  among us, theater, theatre, roleplay*, rollenspiel*]
maze: [maze*, labyrinth*, irrgarten, dungeon*, verlies, quoridor, puzzle, puzzles, rätsel]
meeple: [meeple*, carcassonne, worker, arbeiter*, euro, eurogame*, kennerspiel*, expertenspiel*,
  board, boardgame*, brett, brettspiel*, tabletop, family, familie, familienspiel*, strategy,
  strategie]
moon: [moon*, mond, mondes, luna, night, nights, nacht, midnight, mitternacht*, dream*, traum*,
  träume*, dixit, sleep*, vampir*]
mountain: [mountain*, berg, berge, gipfel*, summit, peak, alps, alpen*, everest, k2, climb*,
  kletter*, hiking, parks, valley, canyon, outdoor]
music: [music*, musik*, song*, lied, lieder*, hitster, heardle, karaoke, sing, singen, singstar,
  melod*, rhythm*, jazz, disco, dance, tanz*, piano, orchestra, concert, konzert*]
numbers: [number, numbers, zahl, zahlen*, math, maths, mathe*, rechnen, rechen*, sudoku, nerdle,
  counting, calcul*, educational, lernspiel*]
paddle: [tennis, tischtennis, pingpong, ping, badminton, squash, padel, pickleball, sport, sports]
party: [party*, parties, fiesta, festival, feier*, confetti, konfetti, celebration, jackbox,
  quiplash, fun, spaß, silvester, party, partyspiel*]
pawn: [pawn, pawns, ludo, pachisi, parcheesi, halma, malefiz, ärgere, =sorry, classic, classics,
  klassiker, board, brett, brettspiel*, family, familie, familienspiel*]
pencil: [draw, drawing, drawful, drawasaurus, skribbl*, scribbl*, sketch*, doodle*, pictionary,
  paint*, pencil*, pen, zeichnen, zeichenspiel*, malen, malspiel*, "*maler", kritzel*, krakel*,
  stift*, creative, kreativ*]
picture: [picture*, bild, bilder*, image, images, photo*, foto*, impromptu, meme, memes, gallery,
  galerie, museum, kunst, canvas, artist*, creative, kreativ*]
pin: [geoguessr, openguessr, geotastic, geocach*, location*, places, landmark*, geo, geography,
  geografie, geographie]
pitch: [haxball, kicker, foosball, tipp kick, hockey, rugby, stadium, stadion, league, liga,
  bundesliga, football, soccer, fußball*, sport, sports]
pizza: [pizza*, food, cook*, overcooked, koch, kochen, kitchen, küche*, chef, burger*, taco*, sushi,
  pasta, spaghetti, cheese, käse*, snack*, salad, salat]
planet: [planet*, orbit*, mars, jupiter, saturn, solar, terraform*, cosmic, cosmos, univers,
  universe, universum, galax*, galactic, galakt*, atom*]
potion: [potion*, trank, zaubertrank, alchem*, alchim*, elixi*, quacksalber, quacks, lab,
  laboratory, labor, chemistry, chemie, science, experiment*, poison, virus]
puzzle: [puzzle*, jigsaw*, ubongo, blokus, tangram, knobel*, rätsel*, logic, logik*, rätsel, puzzle,
  puzzles]
question: [question*, frage, fragen, guess, guessing, raten, ratespiel*, quiz*, "*quiz", trivia*,
  kahoot, akinator, quiz, trivia]
reel: [slot, slots, jackpot, casino, kasino, vegas, roulette, lottery, lotterie, random, zufall*]
robot: [robot*, robo, roborally, android*, cyber*, machine*, maschine*, mech, mechs, automat*,
  coding, programming, computer]
rocket: [rocket*, rakete*, space*, weltraum*, weltall, raumschiff*, starship*, astro*, apollo,
  alien*, ufo, scifi, sci fi, science fiction]
route: [travle, route*, road, roads, path, paths, trail, trails, pfad*, travel*, reise, reisen,
  journey*, tour, tokaido]
ship: [ship, ships, schiff*, battleship*, boat*, sail*, segel*, regatta, sea, seas, meer, meere,
  fleet, flotte, viking*, wikinger*, arche, caribbean, karibik]
spade: [poker, skat, bridge, rummy, rommé, canasta, doppelkopf, schafkopf, jass*, tarock, whist,
  hearts, spades, euchre, cribbage, blackjack, solitaire, solitär, patience, trick, stich,
  stichspiel*, card, cards, karten, kartenspiel*]
speech: [talk*, chat, conversation*, gespräch*, debate*, taboo, tabu, icebreaker*, kennenlern*,
  truth, wahrheit, language*, sprach*, social, communication, kommunikation*, party]
stack: [jenga, stack*, stapel*, tower, towers, turm*, türme, pyramid*, block, blocks, brick*, lego,
  balance, wackel*, mikado, dexterity, geschick, geschicklichkeit*]
stones: [=go, baduk, weiqi, gomoku, gobang, renju, reversi, othello, mühle, mancala, kalaha,
  abstract, abstrakt*]
strategy: [strateg*, tactic*, taktik*, taktisch*, strategy, strategie, strategiespiel*]
sword: [sword*, schwert*, battle, battles, schlacht*, fight*, kampf, warrior*, krieger*, hero,
  heroes, held, helden*, samurai, ninja*, gladiator*, munchkin, gloomhaven, quest, rpg, fantasy,
  rollenspiel*]
tag: [price*, preis, preise, shop, shopping, einkauf*, market*, markt, auction*, auktion*, sale,
  bazaar, basar, trade, trader*, trading, handel, händler, merchant*, estimat*, schätzen,
  schätzspiel*]
team: [team, teams, teamwork, coop, co op, koop, cooperat*, kooperat*, together, zusammen,
  gemeinsam, crew, friends, freunde, group, groups, gruppe*, social, party]
tictactoe: [tictactoe, tic tac toe, noughts, connect 4, connect four, vier gewinnt, 4 gewinnt,
  quarto, gobblet, simple, =zwei]
timer: [time, timer, timeline, zeit, zeitreise*, hourglass, sanduhr, countdown, seconds, sekunden,
  minute, minutes, minuten, speed, quick, schnell, realtime, echtzeit*, history]
train: [train, trains, zug, züge, rail, rails, railroad*, railway*, eisenbahn*, express, metro,
  tram, locomotive*, lokomotive*, steam, ticket to ride, =1830, 18xx]
tree: [tree, trees, baum, bäume, forest*, wald, "*wald", woods, jungle, dschungel*, arboretum,
  everdell, photosynthes*, obstgarten, orchard, nature, natur]
trophy: [trophy, pokal, champion*, tournament*, turnier*, olymp*, winner, sieger, contest,
  wettkampf, competitive]
wand: [magic*, magie, magier*, magisch*, zauber*, wizard*, witch*, hexe, hexen*, spell, spells,
  sorcer*, potter, hogwarts, merlin, fairy, fantasy]
wolf: [wolf, wolves, wölfe, werewol*, werwolf*, werwölfe, werwörter, werewords, wolvesville, fox,
  foxes, fuchs, füchse, beast*, dog, dogs, hund, hunde*]
words: [word, words, wordgame*, wort*, wörter*, abc, alphabet*, scattergories, stadt land fluss,
  just one, vocabulary, vokabel*, typing, wort, wörter, wortspiel*]
