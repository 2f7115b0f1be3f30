import send from "@fastify/send";
import { createServer } from "node:http";
import path from "node:path";
import { readFileSync } from "node:fs";

/**
 * A plain static host: files from a folder under a path, and 404.html for the rest.
 * It knows nothing of the product. `host.folder` can be changed, as a redeploy does.
 */
export async function staticHost(folder, basePath = "/") {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    if (!pathname.startsWith(basePath)) return response.writeHead(404).end("Not found");
    const file = await send(request, pathname.slice(basePath.length - 1), {
      root: host.folder,
      cacheControl: false,
    });
    if (file.statusCode === 301) return response.writeHead(301, { location: `${pathname}/` }).end();
    if (file.statusCode < 400)
      return file.stream.pipe(
        response.writeHead(file.statusCode, { ...file.headers, "Cache-Control": "no-cache" }),
      );
    response
      .writeHead(404, { "Content-Type": "text/html" })
      .end(readFileSync(path.join(host.folder, "404.html")));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const host = {
    folder,
    url: (route = "/") => `http://localhost:${server.address().port}${basePath}${route.slice(1)}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  return host;
}
