import assert from "node:assert/strict";
import { test } from "node:test";
import { aliasOf, decode, encode } from "../../themes/default/features/history/link";
import {
  lacking,
  latestRound,
  merged,
  parse,
  serialise,
  sittingOut,
  without,
  withPlay,
} from "../../themes/default/features/history/plays";
import { pick } from "../../themes/default/features/reel/draw";
import { below, seededRandom } from "../../themes/default/scripts/shared/random";

const DAY = 20_812;
const listOf = (size) => Array.from({ length: size }, (_, index) => `game-${index}`);
/** One letter a game, one play a week. A dot lets them all back in. */
const played = (letters, all) =>
  [...letters].reduce(
    (plays, id, week) => withPlay(plays, id.replace(".", ""), DAY + 7 * week, [...all]),
    [],
  );
const out = (plays, fitting, all = "abcd") =>
  sittingOut(latestRound(plays, [...all]), [...fitting]).join("");
function poolOf(plays, ids, all = ids) {
  const resting = sittingOut(latestRound(plays, all), ids);
  return ids.filter((id) => !resting.includes(id));
}

test("each round has every game once, and never starts with the game played last", () => {
  const random = seededRandom(1);
  for (let size = 2; size <= 12; size++) {
    for (const daysApart of [0, 7]) {
      const ids = listOf(size);
      let plays = [];
      for (let turn = 0; turn < 5 * size; turn++) {
        const winner = pick(poolOf(plays, ids), undefined, random);
        assert.notEqual(winner, plays.at(-1)?.[0]);
        plays = withPlay(plays, winner, DAY + turn * daysApart, ids);
      }
      for (let start = 0; start < plays.length; start += size) {
        assert.equal(new Set(plays.slice(start, start + size).map(([id]) => id)).size, size);
      }
    }
  }
});

test("the games that are left have equal chances", () => {
  const CHI_SQUARE_6_AT_1_PERCENT = 16.81;
  const pool = poolOf(played("beh", "abcdefghij"), [..."abcdefghij"]);
  const wins = new Map([..."acdfgij"].map((id) => [id, 0]));
  const random = seededRandom(2);
  for (let draw = 0; draw < 7000; draw++) {
    const winner = pick(pool, undefined, random);
    wins.set(winner, wins.get(winner) + 1);
  }
  const chiSquare = [...wins.values()].reduce((sum, n) => sum + (n - 1000) ** 2 / 1000, 0);
  assert.ok(chiSquare < CHI_SQUARE_6_AT_1_PERCENT);
});

test("a round is counted among the games that fit", () => {
  assert.equal(out(played("ab", "abcd"), "abcd"), "ab");
  assert.equal(out(played("ab", "abcd"), "ab"), "b");
  assert.equal(out(played("abc", "abcd"), "ab"), "b");
  assert.equal(out(played("aba", "abcd"), "ab"), "a");
  assert.equal(out(played("aba", "abcd"), "abcd"), "ab");
  assert.equal(out(played("a", "abcd"), "a"), "");
});

test("whatever was played and whatever fits, a game is left to draw", () => {
  const random = seededRandom(3);
  for (let trial = 0; trial < 500; trial++) {
    const letters = Array.from({ length: below(20, random) }, () => "abcde."[below(6, random)]);
    const fitting = ["a", ...[..."bcde"].filter(() => below(2, random))];
    assert.ok(poolOf(played(letters, "abcde"), fitting, [..."abcde"]).length);
  }
});

test("letting them in starts a round, with the last game too", () => {
  assert.equal(out(played("ab.", "abc"), "abc"), "");
  assert.equal(out(played("abc.", "abc"), "abc"), "");
  assert.equal(out(played("ab.c", "abc"), "abc"), "c");
});

test("a new game joins the round, and one that returns has kept its place", () => {
  assert.equal(out(played("abca", "abc"), "abcd"), "a");
  assert.equal(out(played("ab", "abcd"), "bcd"), "b");
  assert.equal(out(played("ab", "abcd"), "dcba"), "ab");
});

test("taking a play back restores the round", () => {
  for (const letters of ["a", "abc", "abca", "ab.c"]) {
    const plays = played(letters, "abc");
    assert.deepEqual(without(plays, plays.at(-1)), played(letters.slice(0, -1), "abc"));
  }
});

test("a play that is added late takes its place by date", () => {
  const plays = withPlay(played("ab", "abc"), "c", DAY + 1, [..."abc"]);
  assert.equal(plays.map(([id]) => id).join(""), "acb");
  assert.equal(out(plays, "abc"), "b");
});

test("after a full round, the plays of two phones all sit out", () => {
  const round = played("abcd", "abcd");
  const [one, other] = ["a", "b"].map((id) => withPlay(round, id, DAY + 28, [..."abcd"]));
  assert.equal(out(merged(one, other), "abcd"), "ab");
  assert.equal(out(withPlay(one, "c", DAY + 25, [..."abcd"]), "abcd"), "ca");
});

test("a round that ends on one evening ends alike, whichever phone took in the other's", () => {
  const begun = played("ab", "abcd");
  const [one, other] = ["c", "d"].map((id) => withPlay(begun, id, DAY + 14, [..."abcd"]));
  for (const both of [merged(one, other), merged(other, one)]) {
    assert.deepEqual(poolOf(both, [..."abcd"]), ["a", "b"]);
  }
});

test("who sits out follows from all plays, in whatever order they came", () => {
  const random = seededRandom(5);
  for (let trial = 0; trial < 2000; trial++) {
    const all = [..."abcde"].slice(0, 2 + below(4, random));
    const fitting = all.filter((_, at) => !at || below(3, random));
    const letters = Array.from({ length: below(25, random) }, () =>
      below(15, random) ? all[below(all.length, random)] : ".",
    );
    const toRecord = letters.map((id, week) => [id.replace(".", ""), DAY + 7 * week]);
    const phones = [[], [], []];
    while (toRecord.length) {
      const [[id, day]] = toRecord.splice(below(Math.min(4, toRecord.length), random), 1);
      const at = below(3, random);
      phones[at] = withPlay(merged(phones[at], phones[below(3, random)]), id, day, all);
    }
    const expected = out(played(letters, all), fitting, all);
    assert.equal(out(phones.reduce(merged), fitting, all), expected);
    assert.equal(out(phones.reduceRight(merged), fitting, all), expected);
  }
});

test("version 1 is stored as documented", () => {
  const stored = '{"version":1,"plays":[["a",20812,0],["",20819,1]]}';
  assert.equal(serialise(played("a.", "ab")), stored);
  assert.deepEqual(parse(stored), played("a.", "ab"));
});

test("what is damaged is dropped, and the rest is kept", () => {
  for (const stored of [null, "", "{", "null", "7", "[]", '{"version":1,"plays":{}}']) {
    assert.deepEqual(parse(stored), []);
  }
  const damaged = [null, 4, "ab", [], [1, 2], ["a"], ["a", "3"], ["a", -1], ["a", 1.5], ["a", 1e9]];
  const plays = [["b", 9, 0], ...damaged, ["a", 2, 0]];
  assert.deepEqual(parse(JSON.stringify({ version: 1, plays })), [plays.at(-1), plays[0]]);
});

test("a later version is not mistaken for an empty history", () => {
  assert.equal(parse('{"version":2,"plays":[]}'), undefined);
});

test("a merge loses nothing and doubles nothing", () => {
  const random = seededRandom(4);
  const some = () =>
    Array.from({ length: below(9, random) }, () => ["ab"[below(2, random)], below(3, random), 0]);
  const count = (plays, play) => plays.filter((one) => `${one}` === `${play}`).length;
  for (let trial = 0; trial < 300; trial++) {
    const [mine, theirs] = [some(), some()];
    const both = merged(mine, theirs);
    for (const play of [...mine, ...theirs]) {
      assert.equal(count(both, play), Math.max(count(mine, play), count(theirs, play)));
    }
    assert.deepEqual(lacking(both, theirs), []);
    assert.deepEqual(parse(serialise(both)), both);
  }
});

const longIds = listOf(156).map((id) => `${"Подземелье-".repeat(5)}${id}`);
const year = longIds.map((id, index) => [id, DAY + 7 * Math.floor(index / 3), +(index === 9)]);

test("a link carries a year of three games a week in under 1,600 plain characters", () => {
  assert.match(encode(year), /^[a-z0-9-]{1,1599}$/);
  const aliased = year.map(([id, ...rest]) => [aliasOf(id), ...rest]);
  assert.deepEqual(decode(encode(year)), aliased);
  assert.equal(encode(aliased), encode(year));
});

test("links of version 1 keep their meaning", () => {
  assert.deepEqual(decode("1-u3e9y8w48-000000w4n-mjx1nk"), [
    [aliasOf("chess"), DAY, 0],
    [aliasOf(""), DAY + 7, 1],
  ]);
});

test("the games of a long list have different aliases", () => {
  assert.equal(new Set(listOf(2000).map(aliasOf)).size, 2000);
});

test("a link that is cut or has one character wrong is refused", () => {
  const text = encode(year.slice(0, 12));
  for (let at = 0; at < text.length; at++) {
    const [before, after] = [text.slice(0, at), text.slice(at + 1)];
    assert.equal(decode(before), undefined);
    assert.equal(decode(before + after), undefined);
    for (const wrong of "0z-A ") {
      if (wrong !== text[at]) assert.equal(decode(before + wrong + after), undefined);
    }
  }
});
