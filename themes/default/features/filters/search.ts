// Finding a game by what someone types.
import { inPlainDigits } from "./amounts";

/** Letters that Unicode does not take apart, and Arabic's variants, as people type them. */
const TYPED_AS: Record<string, string> = {
  Ø: "O",
  Ł: "L",
  Đ: "D",
  Æ: "AE",
  Œ: "OE",
  Ħ: "H",
  Ŧ: "T",
  ة: "ه",
  ى: "ي",
  ی: "ي",
  ک: "ك",
};
const FROM_KATAKANA = "あ".charCodeAt(0) - "ア".charCodeAt(0);
/** A word of this length is found across spaces too. A shorter one would be by accident. */
const LONG_WORD_LETTERS = 5;

/** Text without case, accents or punctuation. Upper case has one sigma, one I, and SS for ß. */
export const fold = (text: string): string =>
  inPlainDigits(text)
    .toLowerCase()
    .toUpperCase()
    .replace(/[\p{M}\p{P}ØŁĐÆŒĦŦةىیکـ]/gu, (letter) => TYPED_AS[letter] ?? "")
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + FROM_KATAKANA));

/** Folded as it is, and with umlauts written out: Würfel is WURFEL and WUERFEL. */
const spellings = (text: string): string[] =>
  [...new Set([text.normalize("NFD"), text.normalize("NFD").replace(/\u0308/g, "e")])].map(fold);

/** What a search looks through. */
export const searchable = (text: string): string => spellings(text).join("\n");

function patternOf(word: string): string {
  const ways = spellings(word).map((way) => {
    // Folding has taken out the other signs that mean something in a pattern.
    const letters = [...way].map((letter) => letter.replace(/[$+^|]/, "\\$&"));
    return letters.join(way.length < LONG_WORD_LETTERS ? "" : " ?");
  });
  return `(?:${ways.join("|")})`;
}

/** Those with each word of `query`. If some have the words together, as in "Shelf 3", just those. */
export function search<T>(games: T[], query: string, wordsOf: (game: T) => string): T[] {
  const patterns = query.trim().split(/\s+/).map(patternOf);
  const having = (some: T[], pattern: string) => {
    const wanted = new RegExp(pattern);
    return some.filter((game) => wanted.test(wordsOf(game)));
  };
  const hits = patterns.reduce(having, games);
  const together = patterns[1] ? having(hits, `${patterns.join(" *")}(?!\\d)`) : [];
  return together.length ? together : hits;
}
