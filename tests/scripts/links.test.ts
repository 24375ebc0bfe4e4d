import assert from "node:assert/strict";
import { test } from "node:test";
import { typedSpan } from "../../themes/default/features/filters/amounts";
import { named, readLink } from "../../themes/default/features/links/link";

const games = ["go", "travle", "sushi-go", "sushi", "围棋"].map((id) => ({ id, facts: {} }));
const found = (fragment) => named(games, readLink("", fragment).get("game"))?.id;

test("a query is read like the fragment, which wins", () => {
  assert.equal(`${readLink("?players=6&kind=geo", "#kind=quiz")}`, "kind=quiz&players=6");
  assert.equal(`${readLink("", "#games")}`, "");
  assert.ok(readLink("", "#spin").has("spin"));
});

test("a link survives what chat apps add to it", () => {
  for (const end of ["Travle),", "travle.", "travle%22%3E", "travle&amp;kind=geo"]) {
    assert.equal(found(`#game=${end}`), "travle", end);
  }
  assert.deepEqual(["#game=Sushi%20Go!", "#game=gone", "#game="].map(found), [
    "sushi-go",
    undefined,
    undefined,
  ]);
  assert.equal(readLink("", "#history=ab-_").get("history"), "ab-_");
});

/** What chats, mail programs and trackers do to a fragment. */
const MANGLERS = [
  (keys) => encodeURIComponent(keys),
  (keys) => encodeURIComponent(encodeURIComponent(keys)),
  (keys) => keys.replaceAll("=", "%3d"),
  (keys) => keys.replaceAll("&", "%26"),
  (keys) => keys.replaceAll("&", "&amp;"),
  (keys) => keys.replace(/(^|&)[a-z]+/g, (key) => key.toUpperCase()),
];
const ENDINGS = ["", "?utm_source=x", "%3Futm_source%3Dx", "#top", "%E2%80%8B", ").%E2%80%8E", "/"];
const WORDS = ["%20see%20you%20at%207", ",%20ok?", "%0Abye", "%E3%80%82%E3%81%AD", "%C2%A0:)"];

test("each key keeps its value, however the link was mangled and whatever follows it", () => {
  const pairs = ["sort=name", "history=1-ab-c", "present=yes", "people=Wz_-", "players=6", "spin"];
  for (const last of pairs) {
    const keys = [...pairs.filter((pair) => pair !== last), last].join("&");
    for (const mangled of [keys, ...MANGLERS.map((mangle) => mangle(keys))]) {
      for (const ending of [...ENDINGS, ...WORDS]) {
        const link = readLink("", `#${mangled}${ending}`);
        for (const [key, value] of new URLSearchParams(keys)) {
          const read = key === "players" ? `${typedSpan(link.get(key))[1]}` : link.get(key);
          assert.equal(read, value, mangled + ending);
        }
      }
    }
  }
  for (const ending of [...ENDINGS, ...WORDS])
    assert.ok(readLink("", `#Spin${ending}`).has("spin"));
});

test("so does a game", () => {
  for (const { id } of games) {
    const keys = `game=${encodeURIComponent(id)}`;
    for (const mangled of [keys, ...MANGLERS.map((mangle) => mangle(keys))]) {
      for (const ending of [...ENDINGS, ...WORDS]) {
        assert.equal(found(`#${mangled}${ending}`), id, mangled + ending);
      }
    }
  }
});

test("a game that is gone is not taken for one whose id begins alike", () => {
  assert.equal(found("#game=go-fish"), undefined);
  assert.equal(found("#game=Sushi%20Go%20tonight"), "sushi-go");
});

test("what was typed into a filter comes back whole", () => {
  for (const [key, typed] of [
    ["search", "Go & more"],
    ["search", "who? me"],
    ["search", "no. #3"],
    ["search", "می\u200cخواهم"],
    ["minutes", "1 1/2 h"],
    ["players", "6 - 8"],
  ]) {
    assert.equal(readLink("", `#${new URLSearchParams([[key, typed]])}`).get(key), typed);
  }
  assert.equal(readLink("", "#search=shelf%203").get("search"), "shelf 3");
  assert.equal(readLink("", "#minutes=1%20h").get("minutes"), "1 h");
});

test("a game is found by its id in another language, but its own id comes first", () => {
  const both = [
    { id: "schach", markup: "<li data-aka=…>", facts: { aka: "chess échecs go" } },
    { id: "go", facts: {} },
  ];
  const ids = ["chess", "Echecs", "go"].map((id) => named(both, id)?.id);
  assert.deepEqual(ids, ["schach", "schach", "go"]);
});
