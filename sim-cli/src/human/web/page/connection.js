// The page's two lines to the server: what it asks for, and the updates that it is sent.

/**
 * Asks the server to do something. Fails if the server cannot be reached.
 * @param {import("./types").Action} action
 * @returns {Promise<import("./types").Reply & { isDone: boolean }>}
 */
export async function request(action) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch("act", { method: "POST", headers, body: JSON.stringify(action) });
  return { ...(await response.json()), isDone: response.ok };
}

/** The server writes every few seconds. After so long without a word, the line is dead. */
const SILENCE_MS = 10_000;
const RETRY_MS = 1000;

/** Whether the server answers, and knows this link no more. */
async function isLinkDead() {
  const response = await fetch(".", { signal: AbortSignal.timeout(3 * RETRY_MS) }).catch(
    () => null,
  );
  return response?.status === 404;
}

/**
 * Hands on each update, through any loss of the connection, until the function that it gives is
 * called.
 * @template U
 * @param {(update: U | import("./types").Farewell) => void} onUpdate
 */
export function follow(onUpdate) {
  let line = new AbortController();
  let timer = 0;
  let isFollowing = true;

  const hangUp = () => {
    clearTimeout(timer);
    line.abort();
  };
  const reconnect = async () => {
    hangUp();
    document.body.classList.add("offline");
    const isDead = await isLinkDead();
    if (!isFollowing) return;
    if (isDead) onUpdate({ farewell: "This link leads nowhere any more." });
    else timer = setTimeout(connect, RETRY_MS);
  };
  const awaitWord = () => {
    clearTimeout(timer);
    timer = setTimeout(reconnect, SILENCE_MS);
  };
  const connect = () => {
    const socket = new WebSocket(new URL("events", location.href.replace(/^http/, "ws")));
    line = new AbortController();
    const { signal } = line;
    signal.addEventListener("abort", () => socket.close());
    socket.addEventListener("close", reconnect, { signal });
    const hear = (/** @type {MessageEvent<string>} */ { data }) => {
      awaitWord();
      document.body.classList.remove("offline");
      if (data) onUpdate(JSON.parse(data));
    };
    socket.addEventListener("message", hear, { signal });
    awaitWord();
  };

  connect();
  return () => {
    isFollowing = false;
    hangUp();
    document.body.classList.remove("offline");
  };
}
