// What the last change did, or why it could not be made. It floats, so that it is always in sight.
import { useEffect } from "preact/hooks";
import { InputError, messageOf } from "../base/errors.ts";
import { Link } from "./controls.tsx";
import { download } from "./download.ts";
import type { Notice, Send } from "./work.ts";

/** A notice that asks for nothing goes by itself. */
const SHOWN_MS = 8000;

/** Tells of any failure. Nothing that is loaded changes unless the whole of `step` succeeds. */
export async function attempt(send: Send, step: () => Promise<void>): Promise<void> {
  try {
    await step();
  } catch (error) {
    const text = `${error instanceof InputError ? "" : "That did not work. "}${messageOf(error)}`;
    send({ notice: { text, refused: true } });
  }
}

/** Downloads a file, and gives the notice that says so. */
export function saved(name: string, content: Blob | Uint8Array | string, more = ""): Notice {
  download(name, content);
  return { text: `Saved ${name}. ${more}` };
}

export const saveFile = (send: Send, name: string, file: Promise<Blob>) =>
  attempt(send, async () => send({ notice: saved(name, await file) }));

export function NoticeBar({ notice, send }: { notice?: Notice; send: Send }) {
  const dismiss = () => send({ notice: undefined });
  useEffect(() => {
    if (!notice || notice.refused || notice.others || notice.link) return;
    const timer = setTimeout(dismiss, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div id="notice" role="status" class={notice && (notice.refused ? "notice refusal" : "notice")}>
      {notice && (
        <>
          <div>
            <span>{notice.text}</span>
            {notice.link && <code class="to-copy">{notice.link}</code>}
            {notice.others?.map(({ label, work }) => (
              <Link key={label} onClick={() => send({ switchTo: work })}>
                {label}
              </Link>
            ))}
          </div>
          <button type="button" class="quiet cross" aria-label="Dismiss" onClick={dismiss}>
            ×
          </button>
        </>
      )}
    </div>
  );
}
