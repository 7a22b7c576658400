/** `{ ...object, ...more }`, for hot paths: Node 20 takes ten times as long over a spread that gains a field. */
export function extended<T extends object, More extends object>(object: T, more: More): T & More {
  return Object.assign({}, object, more);
}
