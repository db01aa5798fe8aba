// The browser's own store: the blocks of the data folder's files, and a few notes beside them.

let opened;

function open() {
  return (opened ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("tabletop-banker", 1);
    request.onupgradeneeded = () => ["files", "blocks", "notes"].forEach((name) => request.result.createObjectStore(name));
    request.onsuccess = () => resolve(Object.assign(request.result, { onversionchange: disconnect }));
    request.onerror = () => reject(request.error);
  }));
}

export function disconnect() {
  opened?.then((database) => database.close()).catch(() => {});
  opened = undefined;
}

export function result(request) {
  return new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: () => reject(request.error) }));
}

/** All that `work` does with the stores is kept, or none of it. A "strict" one is on the disk when it returns. */
export async function transaction(mode, durability, work, onSent) {
  const names = ["files", "blocks", "notes"];
  const whole = (await open()).transaction(names, mode, { durability });
  const ended = new Promise((resolve) => Object.assign(whole, { oncomplete: () => resolve(), onabort: () => resolve(whole.error ?? new Error("aborted")) }));
  let answer;
  try {
    answer = await work(Object.fromEntries(names.map((name) => [name, whole.objectStore(name)])));
  } catch (error) {
    try {
      whole.abort();
    } catch {
      // It has ended already.
    }
    throw error;
  }
  if (onSent) {
    whole.commit();
    onSent();
  }
  const fault = await ended;
  if (fault) throw fault;
  return answer;
}

export const readNote = (name) => transaction("readonly", "relaxed", ({ notes }) => result(notes.get(name)));
export const writeNote = (name, value) => transaction("readwrite", "relaxed", ({ notes }) => void notes.put(value, name));
