/** These paths, those that share the most folders with `near` first. */
export function nearest(paths: string[], near: string): string[] {
  const folders = near.split("/").slice(0, -1);
  const shared = (path: string): number => {
    const parts = path.split("/").slice(0, -1);
    const differsAt = folders.findIndex((folder, index) => parts[index] !== folder);
    return (differsAt < 0 ? folders.length : differsAt) - parts.length / 100;
  };
  return paths
    .map((path) => ({ path, closeness: shared(path) }))
    .sort((a, b) => b.closeness - a.closeness)
    .map(({ path }) => path);
}
