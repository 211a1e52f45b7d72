// Loaded only by Firefox 112, the one supported browser that has no DecompressionStream.

export { gunzipSync } from "fflate";
