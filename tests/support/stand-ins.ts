// Loopback servers in the place of third parties. Each stops after its test file.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";
import { afterAll } from "vitest";

/** `answer` can be replaced. It gives a status and a body. */
export async function httpStandIn(answer = () => [200, "ok"]) {
  const standIn = { answer, received: [], url: "" };
  const server = createServer(async (request, response) => {
    const seen = {
      method: request.method,
      url: request.url,
      headers: request.headers,
      body: await text(request),
    };
    standIn.received.push(seen);
    const [status, body] = standIn.answer(seen);
    response.writeHead(status).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  afterAll(() => void server.close().closeAllConnections());
  standIn.url = `http://127.0.0.1:${server.address().port}`;
  return standIn;
}

/** A real SMTP server, without TLS, that wants this password. */
export async function mailServer(password: string) {
  const received = [];
  const server = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    allowInsecureAuth: true,
    onAuth: (auth, _session, done) =>
      auth.password === password ? done(null, { user: auth.username }) : done(new Error("Wrong password")),
    async onData(stream, { envelope }, done) {
      const raw = await text(stream);
      const decoded = raw
        .replaceAll("=\r\n", "")
        .replace(/=([0-9A-F]{2})/g, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
      received.push({
        to: envelope.rcptTo.map(({ address }) => address),
        text: raw.includes("quoted-printable") ? decoded : raw,
      });
      done();
    },
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  afterAll(() => new Promise((resolve) => server.close(resolve)));
  return { received, port: server.server.address().port };
}
