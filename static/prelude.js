// The bundler puts this first in every script.

// An older browser may read the script and then fail in mid-game. Stopping here leaves it the plain forms.
if (!self.structuredClone || !self.reportError) throw new Error("plain forms");

/** @type {Record<string, Promise<unknown>>} */
const loading = {};
/** @type {Record<string, number>} */
const failures = {};

/** @param {string} address */
async function load(address) {
  for (;;) {
    const failed = failures[address] ?? 0;
    try {
      return await import(failed ? `${address}?${failed}` : address); // a browser remembers a failure by its address
    } catch (error) {
      failures[address] = failed + 1;
      if (failed > 10) {
        delete loading[address];
        throw error;
      }
      await new Promise((resolve) => setTimeout(resolve, failed * 40));
    }
  }
}

// Each import() becomes this. It tries for two seconds, and once more at each later call.
self.importOrRetry = (address) => {
  loading[address] ??= load(address);
  return loading[address];
};
