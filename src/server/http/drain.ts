import type { Socket } from "node:net";
import type { FastifyInstance } from "fastify";

const GRACE_MS = 15_000;

/** Node's close waits for connections that a browser opened in advance, and for those kept alive after a last call. */
export function drainOnClose(app: FastifyInstance): void {
  const { server } = app;
  const sockets = new Set<Socket>();
  server.on("connection", (socket: Socket) => {
    sockets.add(socket);
    socket.on("close", () => sockets.delete(socket));
  });

  app.addHook("preClose", (done) => {
    const deadline = performance.now() + GRACE_MS;
    const sweep = setInterval(() => {
      server.closeIdleConnections();
      for (const socket of sockets)
        if (socket.bytesRead === 0 || performance.now() > deadline) socket.destroy();
      if (sockets.size === 0 && !server.listening) clearInterval(sweep);
    }, 50).unref();
    done();
  });
}
