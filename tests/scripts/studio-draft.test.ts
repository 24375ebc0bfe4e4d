import assert from "node:assert/strict";
import { test } from "node:test";
import { de } from "../../generator/studio/locales/de";
import { en } from "../../generator/studio/locales/en";
import { es } from "../../generator/studio/locales/es";
import { fr } from "../../generator/studio/locales/fr";
import { columnsOption } from "../../generator/studio/page/pointing";
import { earlierFrom, fromSaved, toSaved } from "../../generator/studio/page/saved";
import { Timeline } from "../../generator/studio/page/timeline";
import { shown, written } from "../../generator/studio/page/values";

const read = (...names) => ({ settings: {}, games: names.map((name) => ({ name })) });
const rename = (value) => ({ op: "set", path: ["games", 0, "name"], value });
const names = (timeline) => timeline.step.form.games.map((game) => game.name);
const wording = (holds, language = "en") => ({ holds, language, defaultLanguage: "en" });

function started() {
  const form = { ...read("Go", "Hive"), tiles: ["go", "hive"] };
  return new Timeline({ text: "first", edits: [], files: {}, isSample: false, form }, () => {});
}

test("typing in one field is one step", () => {
  const timeline = started();
  for (const name of ["H", "He", "Hex"]) timeline.edit([rename(name)], "name");
  assert.deepEqual(toSaved(timeline.step).edits, [rename("Hex")]);
  timeline.undo();
  assert.deepEqual([names(timeline), timeline.canUndo], [["Go", "Hive"], false]);
});

test("edits that are made while others are being written are kept", () => {
  const timeline = started();
  timeline.edit([rename("Hex")]);
  const asked = timeline.step;
  timeline.edit([{ op: "move", index: 0, to: 1 }]);
  timeline.settle(asked, "second", read("Hex", "Hive"), false);
  const { text, edits, form } = timeline.step;
  assert.deepEqual([text, edits.length, form.tiles], ["second", 1, ["hive", "go"]]);
  assert.deepEqual(names(timeline), ["Hive", "Hex"]);
});

test("the answer to an edit that was undone meanwhile is ignored", () => {
  const timeline = started();
  timeline.edit([rename("Hex")]);
  const asked = timeline.step;
  timeline.undo();
  timeline.settle(asked, "second", read("Hex", "Hive"), false);
  assert.equal(timeline.step.text, "first");
});

test("the text at which edits of the YAML began is saved until a list replaces the draft", () => {
  const timeline = started();
  timeline.retype("second", "line 1");
  timeline.retype("third", "line 2");
  assert.equal(fromSaved(toSaved(timeline.step)).typedOver, "first");
  timeline.replace({ text: "fourth", edits: [], files: {}, isSample: false });
  assert.equal(toSaved(timeline.step).typedOver, undefined);
});

test("a text in one language leaves the others", () => {
  const german = wording("TEXT", "de");
  assert.deepEqual(written("Schach", "Chess", german), [[], { en: "Chess", de: "Schach" }]);
  assert.deepEqual(written("", { en: "Chess", de: "Schach" }, german), [["de"], null]);
  assert.deepEqual(written("", "Chess", german), [[], "Chess"]);
  const cards = { en: "Cards", de: "Karten" };
  assert.equal(shown([cards, "Fun"], wording("TAGS")), "Cards, Fun");
  assert.deepEqual(written("Cards, Dice,", [cards], wording("TAGS")), [[], [cards, "Dice"]]);
});

test("a damaged draft keeps its text where it has one", () => {
  const saved = fromSaved({ version: 1, text: "games: [Go]", edits: [7], files: "x" });
  assert.deepEqual([saved.text, saved.edits, saved.files], ["games: [Go]", [], {}]);
  assert.deepEqual([null, { version: 1 }, { version: 2 }].map(fromSaved), [
    "damaged",
    "damaged",
    "newer",
  ]);
});

test("earlier versions that cannot be read are left out", () => {
  const whole = { version: 1, text: "games: [Go]", until: 5, games: 1 };
  const read = earlierFrom([null, { ...whole, version: 2 }, { ...whole, until: "x" }, whole]);
  assert.deepEqual(read, [{ ...fromSaved(whole), until: 5, games: 1 }]);
  assert.deepEqual(earlierFrom("damaged"), []);
});

test("only a field that has lost its column is said to be empty", () => {
  const columns = [1, 2, 3].map((number) => ({ typed: `${number}`, guess: null }));
  for (const [shown, chosen, option] of [
    ["name,players,", "name,players,", "name=1,players=2"],
    ["name,players,text", "name,players,", "name=1,players=2,text="],
    ["name,,text", ",name,rules", "name=2,rules=3,text="],
    ["name,min-players,max-players", "name,players,", "name=1,players=2"],
    ["name,own,private", "name,,", "name=1,own="],
    ["name,tags,tags", "name,tags,", "name=1,tags=2"],
    ["name.en,name.de,", "name.en,,", "name.en=1,name.de="],
  ]) {
    assert.equal(columnsOption(columns, shown.split(","), chosen.split(",")), option);
  }
  columns[2].guess = "own";
  assert.equal(columnsOption(columns, ["name", "", ""], ["name", "", ""]), "name=1,own=");
});

test("every translation has the English placeholders", () => {
  const placeholders = (text) => [text].flat().map((form) => form.match(/\{\w+\}/g)?.sort());
  for (const strings of [de, fr, es]) {
    for (const key in en) assert.deepEqual(placeholders(strings[key]), placeholders(en[key]), key);
  }
});
