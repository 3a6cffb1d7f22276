// Ways out of the page: a file, or the clipboard.

export function download(name: string, content: Blob | Uint8Array | string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(
    content instanceof Blob ? content : new Blob([content as BlobPart]),
  );
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** False if the browser would not allow it. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Pages served over plain http have no navigator.clipboard.
    const fill = (event: ClipboardEvent) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    addEventListener("copy", fill);
    const copied = document.execCommand("copy");
    removeEventListener("copy", fill);
    return copied;
  }
}
