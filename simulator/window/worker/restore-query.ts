/** WebKit leaves the query out of a stack trace's URLs, and it is the query that says which build threw. */
export function restoreQuery(stack: string, moduleUrl: string): string {
  const [path, query] = moduleUrl.split('?');
  return query === undefined ? stack : stack.replaceAll(`${path}:`, `${moduleUrl}:`);
}
