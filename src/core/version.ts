/** Whether `actual` is `wanted` or a release of it: 7.2.11 is 7.2, and 7.20 is not. */
export const isVersion = (actual: string, wanted: string): boolean => `${actual}.`.startsWith(`${wanted}.`);
