export const command = (name: string): string => `https://redis.io/docs/latest/commands/${name}/`;
export const manual = (page: string): string => `https://redis.io/docs/latest/${page}/`;
export const code = (file: string): string =>
  `https://github.com/redis/redis/blob/7.2.11/${file === "redis.conf" ? "" : "src/"}${file}`;
export const report = (path: string): string => `https://github.com/${path}`;
