/** Of each draft in the browser's database, its first 1,000 bytes as text. */
export const draftTexts = (page) =>
  page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await result(indexedDB.open("gridcade"));
    const range = IDBKeyRange.bound("editor/draft:", "editor/draft;");
    const drafts = await result(database.transaction("records").objectStore("records").getAll(range));
    database.close();
    return drafts.map(({ value }) => new TextDecoder().decode(value.bytes.subarray(0, 1000)));
  });

export const countDrafts = async (page) => (await draftTexts(page)).length;
