/** Tells keyfall's pages from other files of the same name. Apart, so that checking for it loads no DOM. */
export const PAGE_MARKER = '<meta name="generator" content="keyfall">';
