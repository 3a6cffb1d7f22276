// The first step: the text box, and the files that are loaded.
import { useLayoutEffect, useRef } from "preact/hooks";
import { byteSize, plural } from "../base/words.ts";
import { baseName } from "../import/files/text.ts";
import type { Reading } from "../import/inspect/reading.ts";
import { Button, Card, usePage } from "./controls.tsx";
import { download } from "./download.ts";
import { useShortNames } from "./hooks.ts";
import { takeFiles } from "./intake.ts";
import { boxText, isLoose, type PageInput, type Send, type Work } from "./work.ts";

const BOX_ID = "rankings";
/** Files on a page of the list. In one column they stand above the answer, so fewer do. */
const PAGE = matchMedia("(max-width: 900px)").matches ? 3 : 8;

function Chooser({ label, folder, send }: { label: string; folder?: boolean; send: Send }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button class={folder ? undefined : "first-step"} onClick={() => input.current?.click()}>
        {label}
      </Button>
      <input
        ref={input}
        id={folder ? "folder" : "files"}
        type="file"
        hidden
        multiple
        {...(folder && { webkitdirectory: true })}
        onChange={({ currentTarget: chooser }) => {
          takeFiles(send, chooser.files ?? []);
          chooser.value = "";
        }}
      />
    </>
  );
}

interface Props {
  reading?: Reading;
  send: Send;
}

function FileRow(props: Props & { input: PageInput; title: string; folder: string }) {
  const { input, title, folder, reading, send } = props;
  const { name, bytes } = input;
  const tables = reading?.tables.filter(({ file }) => file === name) ?? [];
  const skipped = tables.length > 0 && tables.every((table) => table.skipped);
  const facts = [folder, byteSize(bytes.length), tables[0]?.format, skipped && "left out"]
    .filter(Boolean)
    .join(" · ");
  const edit = () => {
    send({ edit: input });
    document.getElementById(BOX_ID)?.focus();
  };
  const [verb, open] =
    boxText(input) === undefined
      ? ["Download", () => download(baseName(name), bytes)]
      : ["Edit", edit];
  return (
    <li class={tables.some(({ faulty }) => faulty) ? "faulty" : undefined}>
      <span class="file" title={name}>
        <b>{title}</b>
        <small>{facts}</small>
      </span>
      <Button class="quiet" aria-label={`${verb} ${name}`} onClick={open}>
        {verb}
      </Button>
      <Button
        once
        class="quiet cross"
        aria-label={`Remove ${name}`}
        onClick={() => send({ remove: [input] })}
      >
        ×
      </Button>
    </li>
  );
}

export function Inputs({ work, reading, send }: Props & { work: Work }) {
  const { inputs, box } = work;
  const open = inputs.find(({ id }) => id === box?.id);
  const openFile = open && !isLoose(open) ? open : undefined;
  const files = inputs.filter((input) => input !== open);
  const titles = useShortNames(
    files.map(({ name }) => baseName(name)),
    40,
  );
  const folders = useShortNames(
    files.map(({ name }) => name.replace(/\/?[^/]*$/, "")),
    32,
  );
  const [shown, pager] = usePage([...files.entries()], PAGE);
  const field = useRef<HTMLTextAreaElement>(null);
  // After Undo the caret goes to where the text changed.
  useLayoutEffect(() => {
    const [area, text] = [field.current, box?.text.replace(/\r\n?/g, "\n") ?? ""];
    if (!area || area.value === text) return;
    const old = area.value;
    let tail = 0;
    while (tail < Math.min(old.length, text.length) && old.at(-1 - tail) === text.at(-1 - tail))
      tail++;
    area.value = text;
    if (area === document.activeElement)
      area.setSelectionRange(text.length - tail, text.length - tail);
  }, [work]);
  const clear = (
    <Button class="quiet" onClick={() => send({ remove: inputs })}>
      Clear
    </Button>
  );
  const hint =
    files.length > 0
      ? "Type or paste more here"
      : "Paste a table, lists of names or the contest format.\nOr drop files or a folder anywhere on this page.";
  return (
    <Card title="Your rankings" name="inputs" besideTitle={inputs.length > 0 && clear}>
      {files.length > 0 && (
        <ul class="files" aria-label={plural(files.length, "file")}>
          {shown.map(([at, input]) => (
            <FileRow
              key={input.id}
              input={input}
              title={titles[at]}
              folder={folders[at]}
              reading={reading}
              send={send}
            />
          ))}
        </ul>
      )}
      {pager}
      <div class={openFile ? "card-head" : "unseen"}>
        <label for={BOX_ID} class="box-name">
          {openFile?.name ?? "Rankings as text"}
        </label>
        {openFile && !(openFile.example && files.length === 0) && (
          <Button class="quiet" onClick={() => send({ edit: undefined })}>
            Done
          </Button>
        )}
      </div>
      <textarea
        ref={field}
        id={BOX_ID}
        rows={open ? 10 : files.length > 0 ? 1 : 6}
        wrap="off"
        spellcheck={false}
        autocomplete="off"
        placeholder={hint}
        onInput={(event) => send({ type: event.currentTarget.value })}
      />
      <div class="buttons">
        <Chooser label={inputs.length > 0 ? "Add files" : "Choose files"} send={send} />
        <Chooser
          label={inputs.length > 0 ? "Add a folder" : "Choose a folder"}
          folder
          send={send}
        />
      </div>
    </Card>
  );
}
