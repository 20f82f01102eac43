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

/**
 * Hands on each update, until the function that it gives is called.
 * @param {(update: import("./types").Update) => void} onUpdate
 */
export function follow(onUpdate) {
  const updates = new EventSource("events");
  updates.addEventListener("message", (event) => {
    document.body.classList.remove("offline");
    onUpdate(JSON.parse(event.data));
  });
  updates.addEventListener("error", () => {
    // After a refusal the browser gives up; after a lost connection it tries again by itself.
    const isRefused = updates.readyState === EventSource.CLOSED;
    if (isRefused) onUpdate({ farewell: "The game cannot be reached." });
    else document.body.classList.add("offline");
  });
  return () => updates.close();
}
