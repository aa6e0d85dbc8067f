/**
 * In WebAssembly, C's `long` has 32 bits, where a Redis server's has 64. This part of the prelude mends the
 * functions in which that shows: `string.format("%d", ms)` would otherwise cut a timestamp down to 2147483647.
 */
export const WIDE_INTEGERS = String.raw`
do
  local format, tonumber, spread = string.format, tonumber, unpack
  local pack, unpack, size = struct.pack, struct.unpack, struct.size

  function string.format(layout, ...)
    local values, index = {...}, 0
    local widened = type(layout) == "string" and layout:gsub("%%([-+ #0]*%d*%.?%d*)(.)", function(style, code)
      if code == "%" then return end
      index = index + 1
      local value = code:find("[diuoxX]") and tonumber(values[index] or "")
      if not value or (value >= 0 and value < 2^31) then return end
      values[index] = host("integer", style .. code, format("%.17g", value))
      return "%s"
    end)
    return (format(widened or layout, spread(values, 1, select("#", ...))))
  end

  function _G.tonumber(...)
    local value, text, base = tonumber(...), ...
    if not value or not base or tonumber(base) == 10 then return value end
    local sign, digits = tostring(text):lower():match("(-?)(%w+)")
    if tonumber(base) == 16 then digits = digits:gsub("^0x", "") end
    value = 0
    for digit in digits:gmatch(".") do value = value * base + tonumber(digit, base) end
    return math.min(sign == "-" and value > 0 and 2^64 - value or value, 2^64)
  end

  local INTEGER_BYTES = {b = 1, h = 2, i = 4, l = 8, t = 8}

  -- Gives each item to "visit", which returns the offset behind it. An integer comes with its number of bytes.
  local function walk(layout, offset, visit)
    local order, widest = "<", 1
    for code, digits in tostring(layout):gmatch("([^ ])(%d*)") do
      if code == "<" or code == ">" then order = code
      elseif code == "!" then size(code .. digits) widest = tonumber(digits) or 8
      else
        local bytes = code ~= "t" and (code:lower() == "i" and size(code .. digits) or INTEGER_BYTES[code:lower()])
        local alignment = math.min(widest, bytes or (code == "d" and 8) or (code == "f" and 4) or 1)
        offset = visit(offset + -offset % math.max(alignment, 1), order .. code .. digits, bytes)
      end
    end
    return offset
  end

  function struct.size(layout)
    return walk(layout, 0, function(offset, item, bytes) return offset + (bytes or size(item)) end)
  end

  function struct.pack(layout, ...)
    local values, index, packed = {...}, 0, ""
    walk(layout, 0, function(offset, item, bytes)
      if not item:find("x") then index = index + 1 end
      local piece = pack(bytes and "d" or item, values[index])
      if bytes then
        local rest = math.modf(values[index])
        piece = ""
        for _ = 1, bytes do piece, rest = piece .. string.char(rest % 256), math.floor(rest / 256) end
        if item:find(">") then piece = piece:reverse() end
      end
      packed = packed .. ("\0"):rep(offset - #packed) .. piece
      return #packed
    end)
    return packed
  end

  function struct.unpack(layout, data, start)
    local values = {}
    local last = walk(layout, unpack("", data, start) - 1, function(offset, item, bytes)
      if item:find("c0$") and tonumber(values[#values] or "") then
        local length = tonumber(table.remove(values))
        item = length == 0 and "" or "c" .. length
        if length == 0 then values[#values + 1] = "" end
      end
      local value, after = unpack(bytes and "c" .. bytes or item, data, offset + 1)
      if not after then return value - 1 end
      if bytes then
        local digits = item:find(">") and value or value:reverse()
        value = item:find("%l") and digits:byte() > 127 and -1 or 0
        for at = 1, bytes do value = value * 256 + digits:byte(at) end
      end
      values[#values + 1] = value
      return after - 1
    end)
    values[#values + 1] = last + 1
    return spread(values)
  end
end
`;

const RADIXES: Readonly<Record<string, number>> = { o: 8, x: 16, X: 16 };

/** As C's `printf` does for a 64-bit integer. The specification, such as `08x`, comes without its percent sign. */
export function formatInteger(specification: string, value: bigint): string {
  const [, flags = "", width, precision, code = ""] = /^([-+ #0]*)(\d*)(?:\.(\d*))?(.)$/.exec(specification)!;
  const isSigned = code === "d" || code === "i";
  const magnitude = isSigned ? (value < 0n ? -value : value) : BigInt.asUintN(64, value);
  const digits = magnitude.toString(RADIXES[code]).padStart(Number(precision ?? 0) % 100, "0");
  const sign = value < 0n ? "-" : (["+", " "].find((flag) => flags.includes(flag)) ?? "");
  const prefix = isSigned ? sign : flags.includes("#") ? ({ o: "0", u: "" }[code] ?? "0x") : "";
  const length = Number(width) % 100;
  const fillsWithZeros = flags.includes("0") && !flags.includes("-") && precision === undefined;
  const text = prefix + (fillsWithZeros ? digits.padStart(length - prefix.length, "0") : digits);
  const padded = flags.includes("-") ? text.padEnd(length) : text.padStart(length);
  return code === "X" ? padded.toUpperCase() : padded;
}
