// The first step: the text box, the files that are loaded, and the examples.
import { useRef } from "preact/hooks";
import { messageOf } from "../base/errors.ts";
import { byteSize, plural } from "../base/words.ts";
import type { Reading } from "../import/reading.ts";
import { baseName } from "../import/text.ts";
import { camp, leaderboard, sample } from "../report/examples.ts";
import { ask } from "./client.ts";
import { Card } from "./controls.tsx";
import { download } from "./download.ts";
import { takeFiles } from "./intake.ts";
import { boxText, isLoose, type PageInput, type Send, type State } from "./work.ts";

export const BOX_ID = "rankings";

function Chooser({ label, folder, send }: { label: string; folder?: boolean; send: Send }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button
        type="button"
        class={folder ? undefined : "first-step"}
        onClick={() => input.current?.click()}
      >
        {label}
      </button>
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

function FileRow({ input, reading, send }: { input: PageInput; reading?: Reading; send: Send }) {
  const { name, bytes } = input;
  const tables = reading?.tables.filter(({ file }) => file === name) ?? [];
  const skipped = tables.length > 0 && tables.every((table) => table.skipped);
  const facts = [byteSize(bytes.length), tables[0]?.format, skipped && "left out"]
    .filter(Boolean)
    .join(" · ");
  const editable = boxText(input) !== undefined;
  return (
    <li class={tables.some(({ faulty }) => faulty) ? "faulty" : undefined}>
      <span class="file" title={name}>
        <b>{baseName(name)}</b>
        <small>{name.includes("/") ? `${name.replace(/\/[^/]*$/, "")} · ${facts}` : facts}</small>
      </span>
      {editable ? (
        <button
          type="button"
          class="quiet"
          aria-label={`Edit ${name}`}
          onClick={() => {
            send({ edit: input });
            document.getElementById(BOX_ID)?.focus();
          }}
        >
          Edit
        </button>
      ) : (
        <button
          type="button"
          class="quiet"
          aria-label={`Download ${name}`}
          onClick={() => download(baseName(name), bytes)}
        >
          Download
        </button>
      )}
      <button
        type="button"
        class="quiet"
        aria-label={`Remove ${name}`}
        onClick={() => send({ remove: [input] })}
      >
        ×
      </button>
    </li>
  );
}

function Examples({ send }: { send: Send }) {
  const random = () =>
    ask("randomExample", []).then(
      (example) => send({ example }),
      (error) => send({ refuse: `The example could not be made: ${messageOf(error)}` }),
    );
  return (
    <p class="examples">
      <span>Examples:</span>
      <button type="button" class="link" onClick={() => send({ example: sample() })}>
        The problem’s sample
      </button>
      <button type="button" class="link" onClick={random}>
        Random 9 × 65,536
      </button>
      <button type="button" class="link" onClick={() => send({ example: camp() })}>
        Made-up camp
      </button>
      <button type="button" class="link" onClick={() => send({ example: leaderboard() })}>
        Made-up leaderboard
      </button>
    </p>
  );
}

export function Inputs({
  state: { work },
  reading,
  send,
}: {
  state: State;
  reading?: Reading;
  send: Send;
}) {
  const { inputs, box } = work;
  const open = inputs.find(({ id }) => id === box?.id);
  const openFile = open && !isLoose(open) ? open : undefined;
  const files = inputs.filter((input) => input !== open);
  const clear = (
    <button type="button" class="quiet" onClick={() => send({ remove: inputs })}>
      Clear
    </button>
  );
  const hint =
    files.length > 0
      ? "Type or paste more here"
      : "Paste a table, lists of names or the contest format.\nOr drop files or a folder anywhere on this page.";
  return (
    <Card title="Your rankings" name="inputs" aside={inputs.length > 0 && clear}>
      {files.length > 0 && (
        <ul class="files" aria-label={plural(files.length, "file")}>
          {files.map((input) => (
            <FileRow key={input.id} input={input} reading={reading} send={send} />
          ))}
        </ul>
      )}
      <div class={openFile ? "card-head" : "unseen"}>
        <label for={BOX_ID} class="box-name">
          {openFile?.name ?? "Rankings as text"}
        </label>
        {openFile && (
          <button type="button" class="quiet" onClick={() => send({ edit: undefined })}>
            Done
          </button>
        )}
      </div>
      <textarea
        id={BOX_ID}
        rows={open ? 10 : files.length > 0 ? 1 : 6}
        wrap="off"
        spellcheck={false}
        autocomplete="off"
        placeholder={hint}
        value={box?.text ?? ""}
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
      <Examples send={send} />
    </Card>
  );
}
