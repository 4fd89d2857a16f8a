/** The keys of a store of the browser's database. */
export const keysIn = (page, store) =>
  page.evaluate(async (name) => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await result(indexedDB.open("gridcade"));
    const keys = await result(database.transaction(name).objectStore(name).getAllKeys());
    database.close();
    return keys;
  }, store);

export const countDrafts = async (page) =>
  (await keysIn(page, "records")).filter((key) => key.startsWith("editor/draft")).length;
