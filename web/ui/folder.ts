// The files in a dropped folder. There are two ways to list them: under file:// Chromium fails at
// the older one, and other browsers lack the newer.
import { checkFileCount } from "../base/limits.ts";
import { isHidden } from "../import/files/folders.ts";

export interface Found {
  name: string;
  file: File;
}

type Handle = FileSystemFileHandle | FileSystemDirectoryHandle;
type Item = DataTransferItem & { getAsFileSystemHandle?(): Promise<Handle> };

async function walkHandle(handle: Handle, name = handle.name): Promise<Found[]> {
  if (handle.kind === "file") return [{ name, file: await handle.getFile() }];
  const found: Found[] = [];
  for await (const inner of handle.values()) {
    if (!isHidden(inner.name)) found.push(...(await walkHandle(inner, `${name}/${inner.name}`)));
    checkFileCount(found.length);
  }
  return found;
}

async function walkEntry(entry: FileSystemEntry): Promise<Found[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ name: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Found[] = [];
  // A reader gives a folder a hundred entries at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return found;
    found.push(
      ...(await Promise.all(batch.filter(({ name }) => !isHidden(name)).map(walkEntry))).flat(),
    );
    checkFileCount(found.length);
  }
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
    return walkEntry(entry).catch(async (error) => {
      const opened = await handle;
      if (!opened) throw error;
      return walkHandle(opened);
    });
  });
  return Promise.all(walks).then((all) => all.flat());
}
