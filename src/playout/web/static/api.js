// Talking to the server. A refusal is thrown with its message, and an aborted request ends there.

/** How many requests are unanswered. */
export let waiting = 0;

export const get = (path, signal) => json("GET", path, undefined, signal);
export const post = (path, body, signal) => json("POST", path, body, signal);
export const remove = (path) => json("DELETE", path);

/** The lines of a long answer, as they come. Aborting stops the work on the server. */
export async function* lines(path, body, signal) {
  waiting++;
  try {
    const response = await request("POST", path, body, signal);
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (let rest = "", piece; !(piece = await reader.read().catch(lost)).done; ) {
      const whole = (rest + piece.value).split("\n");
      rest = whole.pop();
      for (const event of whole.map((line) => JSON.parse(line))) {
        signal.throwIfAborted();
        if (event.error) throw new Error(event.error);
        yield event;
      }
    }
  } finally {
    waiting--;
  }
}

export function sleep(seconds, signal) {
  return new Promise((resolve, reject) => {
    setTimeout(() => (signal?.aborted ? reject(signal.reason) : resolve()), 1000 * seconds);
  });
}

/** For one job at a time: each call aborts the last one's signal, and gives the next. */
export function turns(pageSignal) {
  let current;
  pageSignal.addEventListener("abort", () => current?.abort());
  return () => {
    current?.abort();
    current = new AbortController();
    if (pageSignal.aborted) current.abort();
    return current.signal;
  };
}

async function json(method, path, body, signal) {
  waiting++;
  try {
    const response = await request(method, path, body, signal);
    return response.status === 204 ? null : await response.json();
  } finally {
    waiting--;
  }
}

async function request(method, path, body, signal) {
  const isJson = body?.constructor === Object;
  const headers = isJson ? { "content-type": "application/json" } : {};
  const options = { method, headers, signal, body: isJson ? JSON.stringify(body) : body };
  const response = await fetch(`api/${path}`, options).catch(lost);
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({}));
  throw new Error(refusal.error ?? "something went wrong; the terminal has the details");
}

function lost(error) {
  throw error.name === "AbortError" ? error : new Error("the server does not answer; is it still running?");
}
