/** For `assumes`: the periodic cycle runs as often and as hard as on a new server. */
export const USUAL_CYCLE = ["hz", "active-expire-effort"] as const;

/** For `assumes`: keys have an idle time, and its clock is read ten times a second. */
export const USUAL_IDLE_TIME = ["maxmemory-policy", "hz"] as const;
