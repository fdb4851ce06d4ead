export function groupedBy<T>(items: T[], keyOf: (item: T) => string | number): T[][] {
  const groups = new Map<string | number, T[]>();
  for (const item of items) {
    if (groups.get(keyOf(item))?.push(item) === undefined) groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}
