// Calls in both directions between the page and a worker.

/**
 * @param {Pick<Worker, "postMessage" | "onmessage">} port
 * @param {Methods} methods what the other side may call
 * @returns {(name: string, ...args: unknown[]) => Promise<any>} calls the other side
 */
export function channel(port, methods) {
  /** @type {Map<number, {resolve(value: unknown): void, reject(error: Error): void}>} */
  const waiting = new Map();
  let calls = 0;
  port.onmessage = async ({ data: { id, name, args, value, error } }) => {
    if (!name) {
      const caller = waiting.get(id);
      waiting.delete(id);
      return error ? caller?.reject(Object.assign(new Error(), error)) : caller?.resolve(value);
    }
    try {
      port.postMessage({ id, value: await methods[name](...args) });
    } catch (thrown) {
      const { name, message } = Object(thrown);
      port.postMessage({ id, error: { name, message } });
    }
  };
  return (name, ...args) =>
    new Promise((resolve, reject) => {
      waiting.set(++calls, { resolve, reject });
      port.postMessage({ id: calls, name, args });
    });
}
