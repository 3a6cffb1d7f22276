// The files in a dropped folder. There are two ways to list them: under file:// Chromium fails at
// the older one, and other browsers lack the newer.
import { checkFileCount } from "../base/limits.ts";
import { isHidden } from "../import/files/folders.ts";

export interface Found {
  name: string;
  file: File;
}

type Handle = FileSystemFileHandle | FileSystemDirectoryHandle;
type Entry = FileSystemFileEntry | FileSystemDirectoryEntry;
type Item = DataTransferItem & { getAsFileSystemHandle?(): Promise<Handle> };

async function* entriesIn(folder: FileSystemDirectoryEntry) {
  const reader = folder.createReader();
  const next = () =>
    new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  // A reader gives a folder a hundred entries at a time.
  for (let batch = await next(); batch.length > 0; batch = await next()) yield* batch as Entry[];
}

async function walk(own: Handle | Entry, name = own.name): Promise<Found[]> {
  if ("kind" in own && own.kind === "file") return [{ name, file: await own.getFile() }];
  if ("file" in own) return [{ name, file: await new Promise(own.file.bind(own)) }];
  const found: Found[] = [];
  for await (const inner of "kind" in own ? own.values() : entriesIn(own)) {
    if (!isHidden(inner.name)) found.push(...(await walk(inner, `${name}/${inner.name}`)));
    checkFileCount(found.length);
  }
  return found;
}

/** Undefined if no folder is among what was dropped. It must be called during the drop event. */
export function droppedFolders(data: DataTransfer): Promise<Found[]> | undefined {
  const items = [...data.items].flatMap((item: Item) => {
    const entry = item.webkitGetAsEntry();
    return entry ? [{ item, entry }] : [];
  });
  if (!items.some(({ entry }) => entry.isDirectory)) return undefined;
  const walks = items.map(async ({ item, entry }) => {
    const handle = item.getAsFileSystemHandle?.().catch(() => undefined);
    return walk(entry as Entry).catch(async (error) => {
      const opened = await handle;
      if (!opened) throw error;
      return walk(opened);
    });
  });
  return Promise.all(walks).then((all) => all.flat());
}
