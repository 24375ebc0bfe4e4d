import assert from "node:assert/strict";
import { test } from "node:test";
import { merged } from "../../themes/default/scripts/table/attendance";
import { readGroup, readPeople } from "../../themes/default/scripts/table/group";
import { peopleIn } from "../../themes/default/scripts/table/here";
import { peopleFromLink, peopleToLink } from "../../themes/default/scripts/table/link";
import {
  namesakeNumbers,
  readNames as readNamesIn,
} from "../../themes/default/scripts/table/names";

const readNames = (text, language = "en") =>
  readNamesIn(text, language, "name, first name,名前、氏名");
const called = (...names) => readPeople(names.map((name) => ({ name })));

test("names are read as people paste them", () => {
  const same = [
    "Ana Li\nBo\nCy",
    "\ufeff Ana  Li \r\n\r\nBo\r\nCy\r\n",
    "Ana Li, Bo,Cy,",
    "Ana Li,\nBo,\nCy",
    "Ana Li, Bo\nCy",
    "Ana Li、Bo，Cy",
    "Ana Li، Bo؛ Cy",
    "Ana Li\tBo\tCy\n",
    "1\tAna\tLi\n2\tBo\t\n3\tCy\t",
    "1. Ana Li\n2) Bo\n3.Cy",
    "- Ana Li\n• Bo\u200b\n* \u202aCy\u202c",
    '"Ana Li" <ana@example.org>; Bo <bo@example.org>, Cy',
  ];
  for (const text of same) assert.deepEqual(readNames(text), ["Ana Li", "Bo", "Cy"], text);
  assert.deepEqual(readNames("Li, Ana\nOrr,Bo\nPoe, Cy"), ["Li, Ana", "Orr, Bo", "Poe, Cy"]);
  assert.deepEqual(readNames("Ana, Bo\nCy, Di"), ["Ana", "Bo", "Cy", "Di"]);
  for (const comma of ",;") {
    const invited = `Ana Li <ana@example.org>${comma} "Orr, Bo" <bo@example.org>`;
    assert.deepEqual(readNames(invited), ["Ana Li", "Orr, Bo"]);
  }
  assert.deepEqual(readNames("Zoe\u0308"), ["Zoë"]);
  assert.deepEqual(readNames(" ,\n"), []);
  const kept = ["O'Neil", "Jean-Luc", "<b>Al</b>", "علی\u200cرضا", "👩\u200d🚀", "7", "50 Cent"];
  assert.deepEqual(readNames(kept.join("\n")), kept);
});

test("a sentence's last two names are two people, and a surname keeps its and", () => {
  const sentences = [
    ["Ana, Bo and Cy", "en"],
    ["Ana, Bo, and Cy", "en-GB"],
    ["Ana and Bo & Cy\n", "en"],
    ["Ana, Bo und Cy", "de"],
    ["Ana, Bo y Cy", "es"],
    ["Ana، Bo و Cy", "ar"],
  ];
  for (const [text, language] of sentences) {
    assert.deepEqual(readNames(text, language), ["Ana", "Bo", "Cy"], text);
  }
  for (const text of ["Costa e Silva\nBo", "Costa e Silva\tBo", '"Costa e Silva" e Bo']) {
    assert.deepEqual(readNames(text, "pt"), ["Costa e Silva", "Bo"], text);
  }
  assert.deepEqual(readNames("Sandy Anders, Costa e Silva"), ["Sandy Anders", "Costa e Silva"]);
  assert.deepEqual(readNames("d, e, f", "it"), ["d", "e", "f"]);
});

test("a list's heading is nobody", () => {
  for (const heading of ["Name", " NAME ", "No.\tFirst name\tSurname", "氏名", "Here tonight:"]) {
    assert.deepEqual(readNames(`${heading}\r\nAna\r\nBo`), ["Ana", "Bo"], heading);
  }
  assert.deepEqual(readNames("Name\tAna\tBo"), ["Ana", "Bo"]);
  const register = ["Li, Ana", "Orr, Bo", "Poe, Cy"];
  assert.deepEqual(readNames(["Name", ...register].join("\n")), register);
  assert.deepEqual(readNames("Namet\nName"), ["Namet", "Name"]);
  assert.deepEqual(readNames("Name"), ["Name"]);
});

test("namesakes are numbered, and a list adds only those whom the group lacks", () => {
  assert.deepEqual(namesakeNumbers(["Ana", "Bo", "Ana"]), [1, 0, 2]);
  const group = readPeople([{ name: "Ana", here: false, round: 2 }, { name: "Bo" }]);
  const after = merged(group, called("ana", "Ana", "Cy"));
  assert.deepEqual(
    after.map(({ name, here, round }) => [name, here, round]),
    [
      ["Ana", true, 2],
      ["Bo", true, 0],
      ["Ana", true, 0],
      ["Cy", true, 0],
    ],
  );
  assert.deepEqual(merged(after, after), after);
});

test("version 1 of the stored group opens whole", () => {
  const group = {
    people: [
      { name: "Ana", here: true, teams: [2, 0, 1], place: 1, round: 3 },
      { name: "Bo", here: false, teams: [], place: 0, round: 0 },
    ],
    wanted: 4,
    bySize: true,
    tickedOn: 20817,
    splitOn: 20810,
  };
  assert.deepEqual(readGroup({ version: 1, ...group }), group);
  assert.deepEqual(peopleIn({ version: 1, ...group }), group.people);
});

test("of damaged data, the names that can be read are kept", () => {
  for (const stored of [
    undefined,
    null,
    7,
    "x",
    [],
    { version: 2, people: called("Ana") },
    { version: 1, people: 3 },
  ]) {
    assert.deepEqual([readGroup(stored).people, peopleIn(stored)], [[], []]);
  }
  const people = [null, 3, { name: 4 }, { name: "Ana", teams: [1e9, "2"], place: -1, round: 0.5 }];
  assert.deepEqual(readGroup({ version: 1, people, wanted: 0, tickedOn: 1e99 }), {
    ...readGroup(null),
    people: [{ name: "Ana", here: true, teams: [0, 0], place: 0, round: 0 }],
  });
});

test("a link carries names and turns, and one that was cut carries nobody", () => {
  const names = ["Ana", "Ana", "李明", "محمد", "👩‍🚀 & #?>>>~~~"];
  const people = readPeople(names.map((name, round) => ({ name, round })));
  const value = peopleToLink(people);
  assert.match(value, /^[\w-]+$/);
  for (const tail of ["", ").", " see you", "?utm_source=x", "\u200b"]) {
    assert.deepEqual(peopleFromLink(value + tail), people);
  }
  for (let end = 0; end < value.length; end++) {
    assert.deepEqual(peopleFromLink(value.slice(0, end)), []);
  }
  assert.deepEqual(peopleFromLink(btoa('[2,["Ana",0]]')), []);
  assert.equal(peopleToLink(called("", "")), "");
});
