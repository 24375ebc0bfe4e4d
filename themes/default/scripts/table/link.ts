// People in a link: their names, and whose turn it is to start.
import { GROUP_VERSION, type Person, readPeople } from "./group";

/** The value for `people=`, in characters that chats leave alone. Empty if nobody has a name. */
export function peopleToLink(people: Partial<Person>[]): string {
  const entries = people.filter(({ name }) => name).map(({ name, round }) => [name, round]);
  if (!entries.length) return "";
  const bytes = new TextEncoder().encode(JSON.stringify([GROUP_VERSION, ...entries]));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

/** Nobody, if the value was cut or is not ours. What a sentence adds after it is ignored. */
export function peopleFromLink(value: string): Person[] {
  try {
    const base64 = value
      .replace(/[^\w-].*/, "")
      .replaceAll("-", "+")
      .replaceAll("_", "/");
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const [version, ...entries] = JSON.parse(new TextDecoder().decode(bytes));
    const people = readPeople(entries.map(([name, round]: unknown[]) => ({ name, round })));
    return version === GROUP_VERSION ? people.filter(({ name }) => name) : [];
  } catch {
    return [];
  }
}
