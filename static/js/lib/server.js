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

/**
 * Returns a reply's text. It throws an Error with the server's refusal, or a
 * TypeError if the server is away or a proxy answers in its place.
 * @param {string} path
 * @param {RequestInit} [init]
 * @returns {Promise<string>}
 */
export async function requestText(path, init) {
  const response = await request(path, init);
  if (response.ok) return response.text();
  throw response.headers.get("Content-Type")?.includes("json") ? new Error((await response.json()).error) : new TypeError();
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
