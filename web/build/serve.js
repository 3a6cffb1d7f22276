// Serves the built page on this machine only: at the port given, or at any free one if that is taken.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";

const HOST = "127.0.0.1";

const server = createServer(async (request, response) => {
  const wanted = /^\/(index\.html)?(\?|$)/.test(request.url ?? "");
  const page = wanted ? await readFile("dist/index.html").catch(() => undefined) : undefined;
  response.writeHead(page ? 200 : 404, {
    "content-type": "text/html; charset=utf-8",
    "cache-control": "no-store",
  });
  response.end(page ?? "Not found");
});
server.once("error", () => server.listen(0, HOST));
server.on("listening", () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`Supercup is at http://${HOST}:${port}/ (Ctrl-C stops it)`);
});
server.listen(Number(process.argv[2]), HOST);
