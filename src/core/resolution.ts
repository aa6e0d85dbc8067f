/** The name of the note that says how many milliseconds early or late keys have to go for a history to show it. */
export const RESOLUTION = "resolution in ms";

/** A history that is coarser earns no rule about the instant at which a key goes. */
export const NEEDED_RESOLUTION_MS = 5;
