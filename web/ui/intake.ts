// The ways in: a paste or a drop anywhere on the page, chosen files, and a link's fragment.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { InputError } from "../base/errors.ts";
import type { Input } from "../base/input.ts";
import { checkFiles } from "../base/limits.ts";
import type { About } from "../base/options.ts";
import { isHidden, naturalOrder } from "../import/files/folders.ts";
import { mayBeAbout } from "../report/about-headings.ts";
import { expandProject, isProject, readLink } from "../report/project.ts";
import { ask } from "./client.ts";
import { droppedFolders, type Found } from "./folder.ts";
import { fragmentIn } from "./link.ts";
import { useListeners } from "./listen.ts";
import { attempt } from "./notice.tsx";
import { BOX_BYTES, holds, PASTED_TABLE, type Send, type Work } from "./work.ts";

/** Tables of the contests' groups and costs are no rankings. Without a worker, all is taken for rankings. */
async function sortOut(inputs: Input[]): Promise<{ add: Input[]; about: About[] }> {
  const likely = inputs.filter(mayBeAbout);
  const found = likely.length > 0 ? await ask("aboutTables", [likely]).catch(() => []) : [];
  if (typeof found === "string") throw new InputError(found);
  const add = inputs.filter((input) => !found[likely.indexOf(input)]);
  return { add, about: found.flatMap((rows) => rows ?? []) };
}

async function take(send: Send, found: Found[]): Promise<void> {
  const files = found.filter(({ name }) => !name.split("/").slice(1).some(isHidden));
  if (files.length === 0) throw new InputError("The folder is empty.");
  checkFiles(files.map(({ file }) => file.size));
  files.sort((a, b) => naturalOrder(a.name, b.name));
  const inputs = await Promise.all(
    files.map(async ({ name, file }) => ({
      name,
      bytes: new Uint8Array(await file.arrayBuffer()),
    })),
  );
  if (!inputs.some(isProject)) return send(await sortOut(inputs));
  const project = expandProject(inputs);
  send({ open: { inputs: project.inputs, options: project.saved } });
}

export function takeFiles(send: Send, files: Iterable<File>): void {
  const found = [...files].map((file) => ({ name: file.webkitRelativePath || file.name, file }));
  if (found.length > 0) attempt(send, () => take(send, found));
}

/** A table from a web page. A spreadsheet's cells are better taken as text, which can be edited. */
function tableIn(data: DataTransfer, text: string): string | undefined {
  const html = data.getData("text/html");
  const fromSheet = /office:excel|google-sheets|LibreOffice/i.test(html.slice(0, 4000));
  const rows = html.split(/<tr[\s>]/i, 4).length - 1;
  return (fromSheet && text) || rows < (text.includes("\t") || !text ? 2 : 3) ? undefined : html;
}

/** False if it is left to the browser: a short text that is going into the box anyway. */
function takeText(send: Send, data: DataTransfer, target: EventTarget | null): boolean {
  const text = data.getData("text/plain");
  const table = tableIn(data, text);
  const fragment = fragmentIn(text);
  const input = { name: PASTED_TABLE, bytes: new TextEncoder().encode(table ?? text) };
  const box =
    target instanceof HTMLTextAreaElement && text.length <= BOX_BYTES ? target : undefined;
  const asRankings = () => {
    if (table) return send({ add: [input] });
    if (!box) return text.trim() && send({ paste: text });
    box.setRangeText(text, box.selectionStart, box.selectionEnd, "end");
    send({ type: box.value });
  };
  if (fragment) attempt(send, async () => send({ open: await readLink(fragment) }));
  else if (isProject({ ...input, name: "" }))
    takeFiles(send, [new File([text], "The pasted project")]);
  else if (mayBeAbout(input))
    attempt(send, async () => {
      const sorted = await sortOut([input]);
      if (sorted.add.length > 0) asRankings();
      else send(sorted);
    });
  else if (box && !table) return false;
  else asRankings();
  return true;
}

function onPaste(send: Send, event: ClipboardEvent): void {
  const data = event.clipboardData;
  if (
    !data ||
    (event.target instanceof HTMLInputElement && /text|search|number/.test(event.target.type))
  )
    return;
  // Cells copied from Excel come with a picture of themselves, which must lose to the text.
  const files = [...data.files];
  const isPicture = files.every(({ type }) => type.startsWith("image/"));
  if (files.length > 0 && !(isPicture && data.types.includes("text/plain"))) takeFiles(send, files);
  else if (!takeText(send, data, event.target)) return;
  event.preventDefault();
}

function onDrop(send: Send, event: DragEvent): void {
  const data = event.dataTransfer;
  if (!data) return;
  const folders = droppedFolders(data);
  if (folders) attempt(send, async () => take(send, await folders));
  else if (data.files.length > 0) takeFiles(send, data.files);
  else if (!takeText(send, data, event.target)) return;
  event.preventDefault();
}

/** Opens the link in the address, and takes it away once the work is no longer what it holds. */
function useAddress(work: Work, send: Send): void {
  const latest = useRef(work);
  const opening = useRef(false);
  const open = () =>
    attempt(send, async () => {
      const fragment = fragmentIn(location.href);
      if (!fragment) return;
      const project = await readLink(fragment);
      opening.current = !holds(latest.current, project);
      if (opening.current) send({ open: project });
    });
  useListeners({ hashchange: open });
  useLayoutEffect(() => void open(), []);
  useLayoutEffect(() => {
    if (work !== latest.current && !opening.current && fragmentIn(location.href))
      history.replaceState(null, "", location.href.split("#")[0]);
    [latest.current, opening.current] = [work, false];
  }, [work]);
}

/** Listens for as long as the page is shown. Returns whether files are being held over it. */
export function useIntake(work: Work, send: Send): boolean {
  const [hovering, setHovering] = useState(false);
  useAddress(work, send);
  // Text dragged from one part of the page to another is no new input.
  const ownDrag = useRef(false);
  useListeners({
    dragstart: () => (ownDrag.current = true),
    dragend: () => (ownDrag.current = false),
    paste: (event) => onPaste(send, event),
    dragover(event) {
      if (ownDrag.current) return;
      event.preventDefault();
      setHovering(event.dataTransfer?.types.includes("Files") ?? false);
    },
    dragleave: (event) => event.relatedTarget || setHovering(false),
    drop(event) {
      setHovering(false);
      if (!ownDrag.current) onDrop(send, event);
    },
  });
  return hovering;
}
