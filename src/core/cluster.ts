/** Whether a cluster node gives this error just for being one: keys of several slots, or another database. */
export const isClusterRefusal = (error: string): boolean =>
  /^CROSSSLOT|cluster mode|non local key|hash to the same slot|DB index is out of range/i.test(error);
