const BYTE_ORDER_MARK_BYTES = 3;

/** Options for encoding-sniffer: users' files are UTF-8 unless a byte order mark says otherwise. */
export const UTF8_UNLESS_MARKED = { defaultEncoding: "utf-8", maxBytes: BYTE_ORDER_MARK_BYTES } as const;
