// What the last change did, or why it could not be made. It floats, so that it is always in sight.
import { useEffect } from "preact/hooks";
import { Link } from "./controls.tsx";
import type { Notice, Send } from "./work.ts";

/** A notice that asks for nothing goes by itself. */
const SHOWN_MS = 8000;

export function NoticeBar({ notice, send }: { notice?: Notice; send: Send }) {
  const dismiss = () => send({ notice: undefined });
  useEffect(() => {
    if (!notice || notice.refused || notice.others) return;
    const timer = setTimeout(dismiss, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div id="notice" role="status" class={notice && (notice.refused ? "notice refusal" : "notice")}>
      {notice && (
        <>
          <div>
            <span>{notice.text}</span>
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
