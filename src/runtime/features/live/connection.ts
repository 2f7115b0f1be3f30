import { BEAT_MS, type LiveEvent, type LiveHello } from "../../../core/api/live.ts";

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 30_000;

interface Handlers {
  onEvent: (event: LiveEvent) => void;
  /** An attempt has failed or a connection has ended. Another follows. */
  onDown: () => void;
}

/** Keeps a socket open until the returned function is called. */
export function stayConnected(url: string, hello: LiveHello, { onEvent, onDown }: Handlers): () => void {
  let socket: WebSocket | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;

  function drop(): void {
    clearTimeout(timer);
    if (!socket) return;
    const old = socket;
    old.onmessage = old.onclose = null;
    // Closing one that has not yet opened makes the browser log a failure.
    if (old.readyState === old.CONNECTING) old.onopen = () => old.close();
    else old.close();
    socket = undefined;
  }

  function retry(): void {
    drop();
    onDown();
    // Spread out, so that a restarted server is not met by every page at once.
    const wait = Math.min(FIRST_WAIT_MS * 2 ** failures++, LONGEST_WAIT_MS) * (0.5 + Math.random() / 2);
    timer = setTimeout(connect, wait);
  }

  /** A phone that changes network keeps a socket that will never speak again. */
  function expectBeat(): void {
    clearTimeout(timer);
    timer = setTimeout(retry, BEAT_MS * 2);
  }

  function connect(): void {
    drop();
    const opened = (socket = new WebSocket(url));
    expectBeat();
    opened.onopen = () => opened.send(JSON.stringify(hello));
    opened.onclose = retry;
    opened.onmessage = ({ data }) => {
      failures = 0;
      expectBeat();
      onEvent(JSON.parse(String(data)) as LiveEvent);
    };
  }

  connect();
  addEventListener("online", connect);
  return () => {
    removeEventListener("online", connect);
    drop();
  };
}
