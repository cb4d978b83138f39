// Asking the server. A script accepts JSON, so that a refusal comes as {error} and not as a page.

/**
 * Returns a signal that aborts after a time. Safari has the built-in one only from version 16.
 * @param {number} ms
 */
export function timeout(ms) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
}

/**
 * @param {string} path
 * @param {RequestInit} [init] with a body, it is a POST
 * @returns {Promise<Response>}
 */
export function request(path, init = {}) {
  return fetch(path, { method: init.body ? "POST" : "GET", ...init, headers: { Accept: "application/json", ...init.headers } });
}

/** @param {Response} response */
export const isJSON = (response) => response.headers.get("Content-Type")?.includes("json");

/**
 * Returns a reply if it is a success. It throws an Error with the server's refusal, or, as
 * fetch does when the server is away, a TypeError if a proxy answers in the server's place.
 * @param {Response} response
 * @returns {Promise<Response>}
 */
export async function accepted(response) {
  if (response.ok) return response;
  throw isJSON(response) ? new Error((await response.json()).error) : new TypeError();
}

/**
 * Returns what to tell the reader of a request that failed.
 * @param {unknown} error
 * @param {string} [away] the words for a server that did not answer
 * @returns {string}
 */
export function troubleWords(error, away = "The server is not answering.") {
  return error instanceof Error && !(error instanceof TypeError) ? error.message : away;
}

/** For a page on which nothing goes on without the server. */
export const startItAgain = "The server is not answering. Start it again, and go on from here.";

/**
 * Returns the text of a reply that is accepted.
 * @param {string} path
 * @param {RequestInit} [init]
 * @returns {Promise<string>}
 */
export async function requestText(path, init) {
  return (await accepted(await request(path, init))).text();
}

/**
 * Like requestText, for a request that others wait behind. A server that hangs counts as away.
 * @param {string} path
 * @param {RequestInit} [init]
 * @returns {Promise<string>}
 */
export async function requestSoon(path, init) {
  const signal = timeout(10_000);
  try {
    return await requestText(path, { ...init, signal });
  } catch (error) {
    throw signal.aborted ? new TypeError() : error;
  }
}

/**
 * @param {string} path
 * @param {unknown} body
 * @param {RequestInit} [init]
 * @returns {Promise<Response>}
 */
export function postJSON(path, body, init) {
  const headers = { "Content-Type": "application/json" };
  return request(path, { headers, body: JSON.stringify(body), signal: timeout(30_000), ...init });
}

/**
 * Yields each part of a streamed reply as soon as it is whole.
 * @param {Response} response
 * @param {string} ending what each part ends with
 * @returns {AsyncGenerator<string>}
 */
export async function* partsOf(response, ending) {
  if (!response.body) return;
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const parts = (rest + chunk.value).split(ending);
    rest = parts.pop() ?? "";
    yield* parts;
  }
}
