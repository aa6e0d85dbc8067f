const TEXT_FRAGMENT = "#:~:text=";

export const command = (name: string): string => `https://redis.io/docs/latest/commands/${name}/`;
export const manual = (page: string): string => `https://redis.io/docs/latest/${page}/`;
export const report = (path: string): string => `https://github.com/${path}`;

/** For a rule that no page of Redis's manual states: the file, and in it the function, that does it. */
export function code(file: string, name?: string, release = "7.2.11"): string {
  const path = file === "redis.conf" ? file : `src/${file}`;
  return `https://github.com/redis/redis/blob/${release}/${path}${name ? TEXT_FRAGMENT + name : ""}`;
}

/** The file and function of a link that `code` made. */
export function placeInCode(link: string): { file: string; name?: string } | undefined {
  const [address = "", name] = link.split(TEXT_FRAGMENT);
  const file = /^https:\/\/github\.com\/redis\/redis\/blob\/.*\/([^/]+)$/.exec(address)?.[1];
  return file ? { file, name } : undefined;
}
