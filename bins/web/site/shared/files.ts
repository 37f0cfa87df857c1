/** As much as the commands read of a league or a schedule. */
const MAX_MEBIBYTES = 16;

export interface OpenedFile {
  bytes: Uint8Array;
  /** The name without its ending. */
  stem: string;
  /** In small letters, without its dot. */
  extension: string;
}

export async function readFile(file: File): Promise<OpenedFile> {
  if (file.size === 0) throw new Error("this file is empty");
  if (file.size > MAX_MEBIBYTES << 20) throw new Error(`this file is larger than ${MAX_MEBIBYTES} MiB`);
  const [, stem = file.name, extension = ""] = /^(.*)\.([^.]*)$/.exec(file.name) ?? [];
  return { bytes: new Uint8Array(await file.arrayBuffer()), stem, extension: extension.toLowerCase() };
}

/** A phone offers to open a calendar only if it is told what it is. */
const mediaType = (name: string) => (name.endsWith(".ics") ? "text/calendar" : "application/octet-stream");

/** Hands a file to the browser, which makes its name safe. */
export function download(name: string, contents: string | Uint8Array): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents as BlobPart], { type: mediaType(name) }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
