// Names from what was typed or pasted: a chat, a class list, a spreadsheet, an invitation.

const ENTRY_END = /[\n\r\u2028;；؛]/;
/** What stands between commas. One within quotes, as in an invitation, belongs to the name. */
const PART = /("[^"]*"|[^,，、،])+/g;
const ADDRESS = /<[^<>\s@]+@[^<>\s]+>/g;
/** Characters that do not show. Joiners are part of some scripts. */
const NOISE = /[\u200b\u200e\u200f\u202a-\u202e]/g;
const BULLET = /^\s*([•・]|[-–*]\s|\d+[.)\t])/;
/** A word between two others, or else a name in quotes, whose words are not looked at. */
const INNER_WORD = /"[^"]*"|(?<= )\S+(?= )/g;
/** With fewer entries than this, a comma in each is no sign of "Surname, Name". */
const REGISTER_ENTRIES = 3;

const tidy = (text: string): string =>
  text.replace(/"/g, "").replace(BULLET, "").replace(/\s+/g, " ").trim();

const partsOf = (entry: string): string[] => (entry.match(PART) ?? []).map(tidy).filter(Boolean);

/** The word that ends a list in this language, or else in the browser's. */
const andIn = (language?: string) => new Intl.ListFormat(language).format(["", ""]).trim();

function entriesOf(text: string, language: string): string[] {
  // In a single row each cell is a person; in several, the cells of a row make one name.
  const entries = text.split(ENTRY_END.test(text) ? ENTRY_END : "\t");
  if (entries.length > 1) return entries;
  // Only a sentence has an "and". In a list, it is part of a surname: "Costa e Silva".
  const ands = ["&", "and", andIn(language), andIn()];
  return [text.replace(INNER_WORD, (word) => (ands.includes(word) ? "," : word))];
}

/** `headings` are what may stand over a column of names, in lower case and between commas. */
export function readNames(text: string, language: string, headings: string): string[] {
  const plain = text.normalize().replace(ADDRESS, "").replace(NOISE, "").trim();
  const entries = entriesOf(plain, language);
  const top = (entries[0] as string).toLowerCase().replaceAll("\t", ",");
  const isHeaded =
    entries.length > 1 &&
    (top.endsWith(":") || partsOf(top).some((cell) => partsOf(headings).includes(cell)));
  const filled = entries
    .slice(Number(isHeaded))
    .map(partsOf)
    .filter((parts) => parts.length);
  const isRegister = filled.length >= REGISTER_ENTRIES && filled.every((one) => one.length === 2);
  return isRegister ? filled.map((parts) => parts.join(", ")) : filled.flat();
}

/** For each name, which of its namesakes it is, from 1; 0 where there are none. */
export function namesakeNumbers(names: string[]): number[] {
  return names.map((name, at) => {
    const same = (other: string) => other === name;
    return names.filter(same).length > 1 ? names.slice(0, at + 1).filter(same).length : 0;
  });
}
