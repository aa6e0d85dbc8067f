/**
 * cjson keeps a table's highest key in a C `int`. On x86 one that does not fit, such as a time in milliseconds, turns
 * negative, and so the table becomes an object. In WebAssembly it becomes the largest `int`, and the table is refused
 * as a sparse array. This part of the prelude encodes such a value again, unless Redis would refuse it too.
 */
export const WIDE_KEYS = `
do
  local function holdsSparseArray(value, ratio, safeLength, seen)
    if type(value) ~= "table" or seen[value] then return false end
    seen[value] = true
    local isArray, highest, count = true, 0, 0
    for key, item in pairs(value) do
      if holdsSparseArray(item, ratio, safeLength, seen) then return true end
      count = count + 1
      if type(key) ~= "number" or key < 1 or key % 1 > 0 then isArray = false
      elseif key > highest then highest = key < 2^31 and key or -1 end
    end
    return isArray and highest > count * ratio and highest > safeLength
  end

  local function mended(json)
    local encode, convertSparse, new = json.encode, json.encode_sparse_array, json.new
    function json.encode(...)
      local isFine, result = protect(encode, ...)
      if not isFine and result:find("excessively sparse") then
        local _, ratio, safeLength = convertSparse()
        if not holdsSparseArray((...), ratio, safeLength, {}) then
          convertSparse(true)
          isFine, result = protect(encode, ...)
          convertSparse(false)
        end
      end
      if isFine then return result end
      unplaced = result:gsub("'%?'", "'encode'")
      error(unplaced, 2)
    end
    function json.new() return mended(new()) end
    return json
  end

  mended(cjson)
end
`;
