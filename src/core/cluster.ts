/** Whether a cluster node refused the command for being one: keys of several slots, or another database. */
export const isClusterRefusal = (error: string): boolean =>
  /^CROSSSLOT|cluster mode|non local key|hash to the same slot/i.test(error);
