// Gathers a folder that was dropped or chosen. It holds one file a game, or an unpacked download.
import type { Folder } from "./files";

const PAGE = /\.(md|markdown|mdx|mdoc)$/i;
const DATA = /\.(ya?ml|json|toml)$/i;
const OF_A_DOWNLOAD = /(^|\/)(games\.yaml|studio\.json|sw\.js|manifest\.webmanifest)$/;
const PICKER = /(^|\/)index\.html$/;
const PICTURE = /\.(svg|png)$/i;
/** gamereel takes no larger logo. */
const LOGO_BYTES = 500_000;

export const isPage = (file: File): boolean => PAGE.test(file.name);
const isMachinery = (name: string) => name.startsWith(".") || name === "node_modules";

/** Only what may be read, since a folder of notes is often full of photographs. */
export function folderOf(files: [path: string, file: File][]): Folder {
  const seen = files.filter(([path]) => !path.split("/").some(isMachinery));
  const own = seen.filter(([path]) => OF_A_DOWNLOAD.test(path));
  const logos = seen.filter(([path, file]) => PICTURE.test(path) && file.size <= LOGO_BYTES);
  const pickers = seen.filter(([path]) => PICKER.test(path));
  const pages = seen.filter(([path]) => PAGE.test(path) || DATA.test(path));
  return Object.fromEntries([...own, ...pages, ...(own.length ? [...logos, ...pickers] : [])]);
}

/** What an `input` with `webkitdirectory` gives. */
export function chosenFolder(files: File[]): [name: string, folder: Folder] {
  const within = (file: File) => file.webkitRelativePath.replace(/^[^/]*\//, "");
  const name = files[0]?.webkitRelativePath.split("/")[0] ?? "";
  return [name, folderOf(files.map((file) => [within(file), file]))];
}

export async function droppedFolder(folder: FileSystemDirectoryEntry): Promise<Folder> {
  return folderOf(await filesBelow(folder, ""));
}

async function filesBelow(folder: FileSystemDirectoryEntry, at: string): Promise<[string, File][]> {
  const found: [string, File][] = [];
  for (const entry of await entriesOf(folder)) {
    if (isMachinery(entry.name)) continue;
    const path = at + entry.name;
    if (entry.isFile) found.push([path, await fileOf(entry as FileSystemFileEntry)]);
    else found.push(...(await filesBelow(entry as FileSystemDirectoryEntry, `${path}/`)));
  }
  return found;
}

/** A browser hands them out a hundred at a time. */
async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const next = () => new Promise<FileSystemEntry[]>((take, fail) => reader.readEntries(take, fail));
  const entries: FileSystemEntry[] = [];
  for (let some = await next(); some.length; some = await next()) entries.push(...some);
  return entries;
}

const fileOf = (entry: FileSystemFileEntry) =>
  new Promise<File>((take, fail) => entry.file(take, fail));
