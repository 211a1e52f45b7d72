// Fetching with real progress, and with one kind of error for every way that it can fail.

export class DownloadError extends Error {}

const plainFetch = fetch.bind(globalThis);

export const failed = (url) => (cause) => {
  throw new DownloadError(`Could not download ${url}: ${cause}`);
};

/** Like fetch, but an error status rejects too. */
export async function download(url, options) {
  const response = await plainFetch(url, options).catch(failed(url));
  return response.ok ? response : failed(url)(response.status);
}

export const downloadModule = (url) => import(url).catch(failed(url));

/** Tells `onBytes` of each piece of a response as it arrives, and leaves the response unread. */
export async function count(response, onBytes) {
  const reader = response.clone().body.getReader();
  for (let piece; !(piece = await reader.read().catch(failed(response.url))).done; ) {
    onBytes(piece.value.length);
  }
}
