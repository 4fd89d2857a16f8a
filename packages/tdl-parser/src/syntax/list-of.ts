/** An array with no spare room. One that has grown has some, which over a million short waves comes to 130 MB. */
export function listOf<Item>(length: number, itemAt: (index: number) => Item): Item[] {
  const list = new Array<Item>(length);
  for (let index = 0; index < length; index++) list[index] = itemAt(index);
  return list;
}
