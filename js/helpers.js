// Two small tools of the modules beside this one.

/** A promise, with the functions that settle it. Safari before 17.4 lacks its own. */
export function withResolvers() {
  const parts = {};
  parts.promise = new Promise((resolve, reject) => Object.assign(parts, { resolve, reject }));
  return parts;
}

/** Runs `work` with `object[key]` replaced by `value`. */
export async function replacing(object, key, value, work) {
  const original = Object.getOwnPropertyDescriptor(object, key);
  Object.defineProperty(object, key, { value, configurable: true });
  try {
    return await work();
  } finally {
    if (original) Object.defineProperty(object, key, original);
    else delete object[key];
  }
}
