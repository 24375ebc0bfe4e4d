import assert from "node:assert/strict";
import { test } from "node:test";
import { factsIn, textIn } from "../../themes/default/features/cards/markup";
import { typedMinutes, typedSpan } from "../../themes/default/features/filters/amounts";
import { sift } from "../../themes/default/features/filters/fit";
import { withoutArticle } from "../../themes/default/features/sort/orders";

// A row for each way to match. The browser tests use the build's own table.
const TABLE = [
  ["kind", "kind", "any", false],
  ["tag", "tag", "all", false],
  ["players", "players", "within", true],
  ["minutes", "minutes", "time", true],
  ["age", "age", "from", true],
  ["mode", "mode", "any", true],
  ["account", "account", "none", false],
  ["kids", "age", "older", false],
  ["best", "best", "best", false],
];

function verdict(query, { words = "", ...facts } = {}) {
  const [fitting, unknown] = sift([{ facts, markup: words }], new URLSearchParams(query), TABLE);
  if (fitting.length) return "fits";
  return unknown.length ? "unknown" : "out";
}

const fits = (query, game) => verdict(query, game) === "fits";

function hits(search, ...texts) {
  const games = texts.map((markup) => ({ facts: {}, markup }));
  return sift(games, new URLSearchParams({ search }), TABLE)[0].map((game) => game.markup);
}

test("the headcount must be within the range", () => {
  const counts = (players) => [1, 2, 4, 6, 7, 99].filter((n) => fits(`players=${n}`, { players }));
  assert.deepEqual(counts("2–6"), [2, 4, 6]);
  assert.deepEqual(counts("4"), [4]);
  assert.deepEqual(counts("6+"), [6, 7, 99]);
});

test("the shortest time must be within the minutes given", () => {
  const minutes = [14, 15, 20, 600].filter((n) => fits(`minutes=${n}`, { minutes: "15–25" }));
  assert.deepEqual(minutes, [15, 20, 600]);
});

test("the youngest must be old enough", () => {
  assert.deepEqual(
    [7, 8, 80].filter((n) => fits(`age=${n}`, { age: "8" })),
    [8, 80],
  );
});

test("a game with no figure is not known to fit, unless another figure rules it out", () => {
  for (const query of ["players=7", "minutes=1", "age=3", "mode=teams"]) {
    assert.equal(verdict(query), "unknown", query);
  }
  assert.equal(verdict("players=7&minutes=15", { players: "2–8" }), "unknown");
  assert.equal(verdict("players=7&minutes=15", { players: "2–4" }), "out");
  assert.equal(verdict("account=no&kids=no"), "fits");
  assert.equal(verdict("kind=geo"), "out");
});

test("games for small children can be left out", () => {
  assert.deepEqual(
    ["4", "6+", "7", "12+"].filter((age) => fits("kids=no", { age })),
    ["7", "12+"],
  );
});

test("any of the ticked modes will do, but a game needs all tags", () => {
  assert.ok(fits("mode=teams&mode=together", { mode: "free-for-all teams" }));
  assert.ok(!fits("mode=together", { mode: "free-for-all teams" }));
  assert.ok(fits("tag=a&tag=b", { tag: "b c a" }));
  assert.ok(!fits("tag=a&tag=b", { tag: "a bb" }));
});

test("all filters must hold together", () => {
  const game = { kind: "geo", players: "2–6", account: "yes", words: "GeoGuessr" };
  assert.ok(fits("kind=geo&players=3&search=guess", game));
  for (const extra of [
    { kind: "quiz" },
    { players: "7" },
    { account: "no" },
    { search: "chess" },
  ]) {
    assert.ok(!fits({ kind: "geo", players: "3", ...extra }, game), JSON.stringify(extra));
  }
});

test("words that stand together win over the same words apart", () => {
  const shelves = ["<i>Shelf: 3</i>", "<i>Shelf 30</i>", "<i>3 players</i><i>Shelf 1</i>"];
  assert.deepEqual(hits("shelf 3", ...shelves), shelves.slice(0, 1));
  assert.deepEqual(hits("3 shelf", ...shelves), shelves);
  assert.deepEqual(hits("shelf ", ...shelves), shelves);
});

test("facts are read from markup as the build or a browser writes it", () => {
  const markup = `<li data-game=go title="1"><h2>x data-age=3</h2><i data-tag="a&amp;b">7</i>
    <i data-tag=c></i><i data-account=""></i><i data-minutes="5">six</i>
    <i data-players><span lang=x1>jusqu&#39;à 2–4</span></i><svg><text>G</text></svg></li>`;
  const { account, ...facts } = factsIn(markup);
  assert.ok(account);
  assert.deepEqual(facts, { game: "go", tag: "a&b c", minutes: "5", players: "2–4" });
  assert.equal(
    textIn(markup)
      .trim()
      .split(/\s*\n\s*/)
      .join("|"),
    "x data-age=3|7|six|jusqu'à 2–4",
  );
});

test("a name is sorted without its article", () => {
  const names = ["The Mind", "Die Crew", "L’Auberge", "Theseus", "A"];
  assert.deepEqual(names.map(withoutArticle), ["Mind", "Crew", "Auberge", "Theseus", "A"]);
});

test("search is blind to case and accents in any script", () => {
  const pairs = [
    ["wurfel", "Würfel"],
    ["WÜRFEL", "Wurfel"],
    ["шпион", "Шпион"],
    ["елка", "Ёлка"],
    ["strasse", "Straße"],
    ["strasse", "STRAẞE"],
    ["οδοσ", "Οδός"],
    ["istanbul", "İstanbul"],
    ["kirmizi", "Kırmızı"],
    ["lodz", "Łódź"],
    ["smorrebrod", "Smørrebrød"],
    ["שלום", "שָׁלוֹם"],
    ["棋", "围棋"],
    ["gehts", "Los geht’s"],
    ["ride ticket", "Ticket to Ride"],
    ["c++ (", "C++ (basics)"],
    ["Sushi Go!", "Sushi Go"],
    ["spqr", "S.P.Q.R."],
    ["S.P.Q.R.", "SPQR"],
    ["tic-tac-toe", "Tic Tac Toe"],
    ["tic tac", "Tic-Tac-Toe"],
    ["wuerfel", "Würfel"],
    ["würfel", "Wuerfel"],
    ["2-4", "2–4 players"],
    ["かるた", "カルタ"],
    ["ｶﾙﾀ", "かるた"],
    ["لعبه", "لعبة"],
    ["موسيقي", "موسيقى"],
    ["شطرنج", "شطـرنـج"],
    ["احجيه", "أحجية"],
    ["7 wonders", "٧ Wonders"],
    ["۷", "7 Wonders"],
    ["$5 a|b ^", "^ a|b $5"],
  ];
  for (const [search, words] of pairs) assert.ok(fits({ search }, { words }), search);
  assert.ok(!fits({ search: "ticket walk" }, { words: "Ticket to Ride" }));
  assert.ok(!fits({ search: "go" }, { words: "Big Orange" }));
});

test("a group of uncertain size needs a game for all of its sizes", () => {
  assert.deepEqual(
    ["2–6", "4–8", "7+", "6+"].filter((players) => fits("players=6-8", { players })),
    ["4–8", "6+"],
  );
});

test("headcounts are read as people type them", () => {
  const typed = {
    6: [6, 6],
    "6-8": [6, 8],
    "8 – 6": [6, 8],
    "6+": [6, 6],
    "٤": [4, 4],
    "１２": [12, 12],
    many: [0, 0],
  };
  for (const [text, counts] of Object.entries(typed))
    assert.deepEqual(typedSpan(text), counts, text);
});

test("times are read as people type them", () => {
  const typed = {
    45: ["45", "45 min", "45m", "30-45", "30 to 45", "45 minutos", "0:45", "3/4 h", "¾ Std."],
    30: ["1/2 h", "½ h", "½h", "0.5 h", "1/4 - 1/2 h", "15/30"],
    60: ["1h", "1 H", "1 Std.", "1 hour", "1 ora", "1時間", "1 ч"],
    90: ["1.5h", "1,5 h", "1:30", "1h30", "1h 30min", "1½ h", "1 1/2 hours"],
    120: ["1-2h", "1 to 2 hours", "1h-2h", "1 bis 2 Stunden"],
    0: ["", "soon", "-5"],
  };
  for (const [minutes, texts] of Object.entries(typed)) {
    for (const text of texts) assert.equal(typedMinutes(text), Number(minutes), text);
  }
});
