const table = "texts";

function outcome<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Safari drops the connection of a tab in the background, so each use has its own. */
async function use<T>(
  mode: IDBTransactionMode,
  ask: (texts: IDBObjectStore) => IDBRequest<T>,
): Promise<T> {
  const opening = indexedDB.open("ratrun");
  opening.onupgradeneeded = () => opening.result.createObjectStore(table);
  const database = await outcome(opening);
  const transaction = database.transaction(table, mode);
  const request = ask(transaction.objectStore(table));
  database.close();
  // A full disk shows only when the transaction ends.
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  return request.result;
}

/** IndexedDB, for what would soon fill the five megabytes of localStorage. */
export const largeTexts = {
  get: (name: string): Promise<string | undefined> => use("readonly", (texts) => texts.get(name)),
  set: (name: string, text: string): Promise<unknown> =>
    use("readwrite", (texts) => texts.put(text, name)),
  remove: (name: string): Promise<unknown> => use("readwrite", (texts) => texts.delete(name)),
};
