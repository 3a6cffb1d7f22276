const STOPS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Runs `work`. Ctrl-C or the like ends the process as ever, but only after `tidy`. */
export async function tidyingIfStopped<T>(tidy: () => void, work: () => Promise<T>): Promise<T> {
  const stop = (signal: NodeJS.Signals) => {
    tidy();
    process.kill(process.pid, signal);
  };
  for (const signal of STOPS) process.once(signal, stop);
  try {
    return await work();
  } finally {
    for (const signal of STOPS) process.off(signal, stop);
  }
}
