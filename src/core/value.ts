/** Whatever a scenario records. An error reply is `{ error: text }`. */
export type Value = null | boolean | number | string | readonly Value[] | { readonly [field: string]: Value };
