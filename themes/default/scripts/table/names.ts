// Names from what was typed or pasted: a chat, a class list, a spreadsheet, an invitation.

const ENTRY_END = /[\n\r\u2028;；؛]/;
/** What stands between commas. One within quotes, as in an invitation, belongs to the name. */
const PART = /("[^"]*"|[^,，、،])+/g;
const ADDRESS = /<[^<>\s@]+@[^<>\s]+>/g;
/** Characters that do not show. Joiners are part of some scripts. */
const NOISE = /[\u200b\u200e\u200f\u202a-\u202e]/g;
const BULLET = /^\s*([•・]|[-–*]\s|\d+[.)\t])/;
/** With fewer entries than this, a comma in each is no sign of "Surname, Name". */
const REGISTER_ENTRIES = 3;

const tidy = (text: string): string =>
  text.replace(/"/g, "").replace(BULLET, "").replace(/\s+/g, " ").trim();

const partsOf = (entry: string): string[] => (entry.match(PART) ?? []).map(tidy).filter(Boolean);

export function readNames(text: string): string[] {
  const plain = text.normalize().replace(ADDRESS, "").replace(NOISE, "").trim();
  // In a single row each cell is a person; in several, the cells of a row make one name.
  const entries = plain.split(ENTRY_END.test(plain) ? ENTRY_END : "\t").map(partsOf);
  const filled = entries.filter((parts) => parts.length);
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
