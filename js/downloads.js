// Fetching with real progress, and with one kind of error for every way that it can fail.

export class DownloadError extends Error {}

const plainFetch = fetch.bind(globalThis);

export const absolute = (path) => new URL(path, document.baseURI).href;

export const failed = (url) => (cause) => {
  throw new DownloadError(`Could not download ${url}: ${cause}`);
};

/** Like fetch, but an error status rejects too. */
export async function download(url, options) {
  const response = await plainFetch(url, options).catch(failed(url));
  return response.ok ? response : failed(url)(response.status);
}

export const downloadModule = (url) => import(url).catch(failed(url));

/** The built page leaves out the address of the styles that the home screen does not need. */
export function loadLateStyles() {
  const load = (link) =>
    new Promise((onload, onerror) => {
      Object.assign(link, { onload, onerror, href: link.dataset.late });
    }).catch(failed(link.dataset.late));
  return Promise.all([...document.querySelectorAll("link[data-late]:not([href])")].map(load));
}

/** Tells `onBytes` of each piece of a response as it arrives, and leaves the response unread. */
export async function count(response, onBytes) {
  const reader = response.clone().body.getReader();
  for (let piece; !(piece = await reader.read().catch(failed(response.url))).done; ) {
    onBytes(piece.value.length);
  }
}
