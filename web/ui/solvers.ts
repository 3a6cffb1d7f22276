// A build of the solver, out of the page. build/solvers.js says how they are stored.
import { fromBase64 } from "../base/base64.ts";

export async function solverBytes(build: "simd" | "portable"): Promise<Uint8Array<ArrayBuffer>> {
  const { textContent, dataset } = document.getElementById("solvers") as HTMLElement;
  const unpacked = new Blob([fromBase64(textContent ?? "")])
    .stream()
    .pipeThrough(new DecompressionStream("gzip"));
  const woven = new Uint8Array(await new Response(unpacked).arrayBuffer());
  const block = Number(dataset.block);
  const first = build === "simd" ? 0 : block;
  return new Uint8Array(Number(dataset[build])).map(
    (_, at) => woven[first + 2 * at - (at % block)],
  );
}
