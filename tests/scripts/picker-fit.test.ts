import assert from "node:assert/strict";
import { test } from "node:test";
import { fitting, fold, span } from "../../themes/default/scripts/picker/fit";

function fits(query, { players, minutes, age, words = "", ...rest } = {}) {
  const spans = { players: span(players), minutes: span(minutes), age: span(age) };
  const game = { modes: [], account: false, words: fold(words), ...spans, ...rest };
  return fitting(new URLSearchParams(query))(game);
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

test("a game with no figure stays in", () => {
  assert.ok(fits("players=7&minutes=1&age=3&mode=teams&account=no"));
});

test("any of the ticked modes will do", () => {
  assert.ok(fits("mode=teams&mode=together", { modes: ["free-for-all", "teams"] }));
  assert.ok(!fits("mode=together", { modes: ["free-for-all", "teams"] }));
});

test("all filters must hold together", () => {
  const game = { kind: "geo", players: "2–6", account: true, words: "GeoGuessr" };
  assert.ok(fits("kind=geo&players=3&search=guess", game));
  for (const extra of ["kind=quiz", "players=7", "account=no", "search=chess"]) {
    assert.ok(!fits(`${extra}&kind=geo&players=3`, game), extra);
  }
});

test("a mangled number filters nothing", () => {
  for (const value of ["", "x", "-3", "0"]) assert.ok(fits(`players=${value}`, { players: "2" }));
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
  ];
  for (const [search, words] of pairs) assert.ok(fits({ search }, { words }), search);
  assert.ok(!fits({ search: "ticket walk" }, { words: "Ticket to Ride" }));
  assert.ok(!fits({ search: "." }, { words: "Chess" }));
});
