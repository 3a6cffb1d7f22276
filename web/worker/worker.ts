// The worker's entry point. The same script is a helper thread when it is started by that name.
import { messageOf } from "../base/errors.ts";
import { randomContests } from "../report/examples.ts";
import { connectHelper, serveTasks } from "../solve/helper.ts";
import type { Helper, Job } from "../solve/job.ts";
import { Solver } from "../solve/solver.ts";
import * as mending from "./mending.ts";
import {
  HELPER_NAME,
  type HelperOrder,
  type HelperSetup,
  type Request,
  type Response,
  type Setup,
} from "./protocol.ts";
import * as session from "./session.ts";
import { type Asked, newState } from "./state.ts";
import * as views from "./views.ts";

const ACTIONS = { ...session, ...mending, ...views };

const send = (message: Response | HelperOrder, transfer: Transferable[] = []) =>
  postMessage(message, { transfer });

const helpers = new Map<number, ReturnType<typeof connectHelper>>();
let lastHelper = 0;

function startHelper(): Helper {
  const id = ++lastHelper;
  const { port1: near, port2: far } = new MessageChannel();
  const helper = connectHelper({
    postMessage: (message) => near.postMessage(message),
    terminate() {
      helpers.delete(id);
      near.close();
      send({ helper: id });
    },
  });
  helpers.set(id, helper);
  near.onmessage = ({ data }) => helper.receive(data);
  near.onmessageerror = () => helper.receive(null);
  send({ helper: id, port: far }, [far]);
  return helper;
}

function serveWorker({ port, ...compiled }: HelperSetup): void {
  const receive = serveTasks(compiled, (result) => port.postMessage(result));
  port.onmessage = ({ data }) => receive(data);
  port.onmessageerror = () => port.postMessage(null);
}

function setUp({ scripts, cores, ...compiled }: Setup): Job {
  // build/bundle.js turns each import() of a library into a look-up here.
  const addresses = Object.fromEntries(
    Object.entries(scripts).map(([name, blob]) => [name, URL.createObjectURL(blob)]),
  );
  Object.assign(globalThis, { scripts: addresses });
  return { solver: new Solver(compiled), threads: { count: cores, start: startHelper } };
}

/** Browsers optimise code only once it has run, and map memory only once it is touched. */
async function warmUp(job: Job): Promise<void> {
  const [{ name, bytes }] = randomContests(65_536, 1);
  const line = bytes.subarray(bytes.indexOf(10) + 1);
  const text = new Uint8Array(9 * line.length);
  for (let at = 0; at < text.length; at += line.length) text.set(line, at);
  for (const id of [1, 2])
    await session.analyse({ ...job, state: newState() }, [{ id, name, bytes: text }], {});
}

function servePage(): (request: Request) => Promise<void> {
  const state = newState();
  const running = new Map<number, AbortController>();
  let base: Job;
  let idle: ReturnType<typeof setTimeout>;
  return async (request) => {
    if ("cancel" in request) return running.get(request.cancel)?.abort();
    if ("lost" in request) return helpers.get(request.lost)?.receive(null);
    if ("setup" in request) {
      base = setUp(request.setup);
      idle = setTimeout(() => warmUp(base), 50);
      return;
    }
    clearTimeout(idle);
    const { id, action, args } = request;
    const controller = new AbortController();
    running.set(id, controller);
    const job: Asked = {
      ...base,
      state,
      signal: controller.signal,
      onProgress: (progress) => send({ id, progress }),
      onRead: (seen) => send({ id, seen }),
    };
    try {
      send({ id, value: await Reflect.apply(ACTIONS[action], undefined, [job, ...args]) });
    } catch (error) {
      send({ id, error: messageOf(error) });
    } finally {
      running.delete(id);
    }
  };
}

const receive = self.name === HELPER_NAME ? serveWorker : servePage();
self.onmessage = ({ data }) => receive(data);
