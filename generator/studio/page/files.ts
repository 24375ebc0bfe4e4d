// Files on their way in and out. Between the page and Python they travel as base64.

/** One byte past gamereel's limit is enough for it to refuse a file of any size. */
const READ_AT_MOST_BYTES = 10_000_001;
const KEEP_URL_MS = 60_000;

export function asBase64(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(`${reader.result}`.split(",")[1] ?? ""));
    reader.addEventListener("error", () => reject(reader.error));
    reader.readAsDataURL(file.slice(0, READ_AT_MOST_BYTES));
  });
}

/** A folder's files by their paths within it. */
export type Folder = Record<string, File>;

export async function folderAsBase64(folder: Folder): Promise<Record<string, string>> {
  const files: Record<string, string> = {};
  let bytes = 0;
  for (const [path, file] of Object.entries(folder)) {
    if (bytes < READ_AT_MOST_BYTES) files[path] = await asBase64(file);
    bytes += file.size;
  }
  return files;
}

export const fromBase64 = (data: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(data), (character) => character.charCodeAt(0));

export function saveAs(name: string, content: BlobPart, type = "application/octet-stream"): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}
