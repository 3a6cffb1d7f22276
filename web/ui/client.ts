// The page's end of the worker: starts it, asks it things, and replaces it when it is busy or dead.
import { lazy } from "../base/arrays.ts";
import { messageOf } from "../base/errors.ts";
import type { Progress } from "../base/progress.ts";
import { compileSolver } from "../solve/solver.ts";
import {
  type Action,
  type Arguments,
  HELPER_NAME,
  type HelperOrder,
  type HelperSetup,
  type Reply,
  type Request,
  type Response,
  type Setup,
} from "../worker/protocol.ts";
import type { AnalyseReply, SentInput } from "../worker/session.ts";
import type { Seen } from "../worker/state.ts";
import { solverBytes } from "./solvers.ts";
import type { PageInput, Work } from "./work.ts";

export interface Watch {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  onRead?: (seen: Seen) => void;
}

interface Pending extends Watch {
  action: Action;
  resolve(value: never): void;
  reject(error: Error): void;
}

/** A worker that the browser ends says nothing. Long work reports far more often than this. */
const SILENT_SECONDS = 60;

const MAYBE_MEMORY = "If the input is large, the browser may be short of memory";

/** Why the solver did not compile. Browsers word a refusal by policy in several ways. */
function compileFault(error: unknown): never {
  throw /content.security|\bCSP\b|unsafe-eval|disallowed/i.test(messageOf(error))
    ? new Error(
        "this site’s content security policy blocks WebAssembly. It must allow 'wasm-unsafe-eval', or you can save the page and open the file",
      )
    : error;
}

const prepare = lazy(async (): Promise<Setup> => {
  if (typeof WebAssembly !== "object") throw new Error("WebAssembly is turned off in this browser");
  const compiled = await compileSolver(solverBytes).catch(compileFault);
  const blobOf = (script: HTMLElement) =>
    new Blob([script.textContent ?? ""], { type: "text/javascript" });
  return {
    ...compiled,
    cores: navigator.hardwareConcurrency || 1,
    scripts: Object.fromEntries(
      [...document.querySelectorAll<HTMLElement>("[data-script]")].map((script) => [
        script.dataset.script,
        blobOf(script),
      ]),
    ),
  };
});

class Connection {
  readonly pending = new Map<number, Pending>();
  closed = false;
  onClose?: (cause: string) => void;
  readonly #worker: Promise<Worker>;
  readonly #helpers = new Map<number, Worker>();
  readonly #watchdog = setInterval(() => this.#tick(), 1000);
  /** The inputs whose bytes the worker holds. */
  #holds = new Set<number>();
  #silence = 0;
  #lastId = 0;

  constructor() {
    this.#worker = prepare().then((setup) => {
      const script = URL.createObjectURL(setup.scripts.worker);
      const worker = new Worker(script);
      worker.onmessage = ({ data }) =>
        "helper" in data ? this.#startOrStopHelper(data, script, setup) : this.#receive(data);
      worker.onerror = ({ message }) =>
        this.close(
          message
            ? `${message}. ${MAYBE_MEMORY}`
            : "its worker could not run. A site’s content security policy must allow blob: for workers",
        );
      worker.onmessageerror = () => this.close("its worker's reply was lost");
      worker.postMessage({ setup });
      return worker;
    });
    this.#worker.catch((error) => this.close(messageOf(error)));
  }

  ask<A extends Action>(action: A, args: Arguments<A>, watch: Watch): Promise<Reply<A>> {
    const id = ++this.#lastId;
    watch.signal?.addEventListener("abort", () => this.#send({ cancel: id }));
    return new Promise((resolve, reject) => {
      this.pending.set(id, { ...watch, action, resolve, reject });
      this.#send({ id, action, args });
    });
  }

  /** The inputs for a question that is asked at once. */
  sending(inputs: PageInput[]): SentInput[] {
    const held = this.#holds;
    this.#holds = new Set(inputs.map(({ id }) => id));
    return inputs.map(({ id, name, bytes }) => (held.has(id) ? { id, name } : { id, name, bytes }));
  }

  close(cause: string): void {
    if (this.closed) return;
    this.closed = true;
    this.onClose?.(cause);
    clearInterval(this.#watchdog);
    this.#worker.then((worker) => worker.terminate()).catch(() => {});
    for (const helper of this.#helpers.values()) helper.terminate();
    for (const { reject } of this.pending.values()) reject(new Error(cause));
    this.pending.clear();
  }

  #send(request: Request): void {
    this.#worker
      .then((worker) => worker.postMessage(request))
      .catch((error) => this.close(messageOf(error)));
  }

  #startOrStopHelper(
    { helper: id, port }: HelperOrder,
    script: string,
    { module, simd }: Setup,
  ): void {
    this.#helpers.get(id)?.terminate();
    this.#helpers.delete(id);
    if (!port || this.closed) return;
    try {
      const helper = new Worker(script, { name: HELPER_NAME });
      this.#helpers.set(id, helper);
      helper.onerror = (event) => {
        event.preventDefault();
        this.#send({ lost: id });
      };
      helper.postMessage({ port, module, simd } satisfies HelperSetup, [port]);
    } catch {
      this.#send({ lost: id });
    }
  }

  #receive(response: Response): void {
    this.#silence = 0;
    const asked = this.pending.get(response.id);
    if ("value" in response || "error" in response) this.pending.delete(response.id);
    if ("progress" in response) asked?.onProgress?.(response.progress);
    else if ("seen" in response) asked?.onRead?.(response.seen);
    else if ("error" in response) asked?.reject(new Error(response.error));
    else asked?.resolve(response.value as never);
  }

  /** Counts ticks and not the clock, so that a computer's sleep is no silence. */
  #tick(): void {
    this.#silence = this.pending.size > 0 ? this.#silence + 1 : 0;
    if (this.#silence > SILENT_SECONDS) this.close(`its worker stopped answering. ${MAYBE_MEMORY}`);
  }
}

let connection = new Connection();

function living(): Connection {
  if (connection.closed) connection = new Connection();
  return connection;
}

export function ask<A extends Action>(
  action: A,
  args: Arguments<A>,
  watch: Watch = {},
): Promise<Reply<A>> {
  return living().ask(action, args, watch);
}

export const save = ({ inputs, options }: Work, as: Arguments<"save">[2]) =>
  ask("save", [living().sending(inputs), options, as]);

/** Ends the worker if it is in the middle of something: reading a file cannot be interrupted. */
export function dropWork(): void {
  const busy = [...connection.pending.values()].some(
    ({ action }) => action === "analyse" || action === "scoresFile",
  );
  if (!busy) return;
  connection.onClose = undefined;
  connection.close("cancelled");
  living();
}

/** `onLost` is told if the worker fails, also later: the views cannot do without its analysis. */
export function analyse(
  { inputs, options, seen }: Work,
  watch: Watch,
  onLost: (cause: string) => void,
): Promise<AnalyseReply> {
  dropWork();
  const own = living();
  own.onClose = onLost;
  // After a failure, most likely for lack of memory, nothing in that worker is to be trusted.
  return own.ask("analyse", [own.sending(inputs), options, seen?.anchors], watch).catch((error) => {
    own.close(`${messageOf(error)}. ${MAYBE_MEMORY}`);
    throw error;
  });
}
