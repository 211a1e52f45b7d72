// A host may add a layer of gzip to a file, or take one off. So the bytes say what to do.

export const isGzip = (bytes) => bytes[0] === 0x1f && bytes[1] === 0x8b;

export const bytesOf = async (response) => new Uint8Array(await response.arrayBuffer());

export const gunzip = (bytes) =>
  bytesOf(new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"))));
