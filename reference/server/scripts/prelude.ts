import { LIBRARY_LOADER } from "./library-loader.ts";
import { WIDE_INTEGERS } from "./wide-integers.ts";
import { WIDE_KEYS } from "./wide-keys.ts";

/**
 * Lua that runs once in each machine, and makes the globals that scripts see. It reaches the engine through
 * `host(operation, ...)`, which `interpreter.ts` answers. Reading the global `false` gives the function that runs a script.
 */
export const PRELUDE = String.raw`
local host, setresp, sha1hex = redis.pcall, redis.setresp, redis.sha1hex
local protect, format, match = pcall, string.format, string.match
-- The globals are out of reach while a library loads.
local type, select, error, tostring, toNumber, pairs, ipairs = type, select, error, tostring, tonumber, pairs, ipairs
local rawget, rawset, rawequal, xpcall = rawget, rawset, rawequal, xpcall
local release = cjson.decode(host("release"))
local chunk, isForFunctions = "user_" .. release.kind, release.kind == "function"

local function setReadOnly(flag, ...)
  for _, each in ipairs({...}) do host("lock", match(tostring(each), "0x%x+"), flag) end
end

local function lineAt(level)
  return match(select(2, protect(error, "", level + 2)), "^" .. chunk .. ":(%d+)")
end

-- For the functions that a script calls directly. A tail call has lost its line, so the host looks for it.
local raised, raisedAt
local function raise(message)
  raisedAt = lineAt(3) or host("line")
  raised = release.raisesTables and {err = message} or message
  error(raised, 0)
end

local function refuse(message)
  return (release.raisesTables and "ERR " or "") .. message
end

-- The library gives false for nil in either version of RESP.
local protocol
local function withNils(reply)
  if type(reply) == "table" then
    for key, item in pairs(reply) do reply[key] = withNils(item) end
  end
  return reply or nil
end

local function send(...)
  local words, count = {...}, select("#", ...)
  for index = 1, count do
    local word = words[index]
    if type(word) == "number" then
      words[index] = format("%.17g", word)
      if word % 1 ~= 0 or word == 0 or math.abs(word) > 1e15 then words[index] = host("number", words[index]) end
    elseif type(word) ~= "string" then
      return host("badArgument")
    end
  end
  -- Lua unpacks at most 8,000 values, and a call may have a few more.
  local first = 1
  while count - first > 7000 do
    host("begin", unpack(words, first, first + 6999))
    first = first + 7000
  end
  local reply = host("call", unpack(words, first, count))
  if protocol == 3 then return withNils(reply) end
  return reply
end

-- Redis 6.2 names the line in the errors that it makes for a script.
local function placed(reply)
  if type(reply) == "table" and reply.err and match(reply.err, "^@user_script: :") then
    reply.err = "@user_script: " .. (lineAt(3) or host("line")) .. reply.err:sub(15)
  end
  return reply
end

local api = {}
for name, value in pairs(release.constants) do api[name] = value end

function api.call(...)
  local reply = placed(send(...))
  if type(reply) == "table" and reply.err then raise(reply.err) end
  return reply
end

function api.pcall(...)
  return (placed(send(...)))
end

local function isOneString(...)
  return select("#", ...) == 1 and type((...)) == "string"
end

function api.status_reply(...)
  return isOneString(...) and {ok = (...)} or (placed(host("refusal", "wrong number or type of arguments")))
end

function api.error_reply(...)
  if not isOneString(...) then return (placed(host("refusal", "wrong number or type of arguments"))) end
  if not release.raisesTables then return {err = (...)} end
  local code, text = match(match((...), "^%-?(%Z*)"), "^([^ ]*) (.*)$")
  return {err = (code or "ERR") .. " " .. match(text or match((...), "^%-?(%Z*)"), "^[\r\n]*(.-)[\r\n]*$")}
end

function api.sha1hex(...)
  if select("#", ...) ~= 1 then raise(refuse("wrong number of arguments")) end
  return sha1hex((type((...)) == "string" or type((...)) == "number") and (...) or "")
end

function api.setresp(...)
  if select("#", ...) ~= 1 then raise(refuse(release.api .. ".setresp() requires one argument.")) end
  local wanted = tonumber((...))
  if wanted ~= 2 and wanted ~= 3 then raise(refuse("RESP version must be 2 or 3.")) end
  protocol = wanted
  setresp(wanted)
  host("protocol", wanted)
end

function api.log(...)
  if select("#", ...) < 2 then raise(refuse(release.api .. ".log() requires two arguments or more.")) end
  local level = toNumber((...))
  if not level then raise(refuse("First argument must be a number (log level).")) end
  if level <= -1 or level >= 4 then raise(refuse(release.badLogLevel)) end
end

function api.set_repl(...)
  if select("#", ...) ~= 1 then raise(refuse(release.api .. ".set_repl() requires one argument.")) end
  local audience = math.floor(tonumber((...)) or 0)
  if audience < 0 or audience > 3 then
    raise(refuse("Invalid replication flags. Use REPL_AOF, REPL_REPLICA, REPL_ALL or REPL_NONE."))
  end
  host("audience", audience)
end

if not isForFunctions then
  function api.replicate_commands() return true end
  function api.breakpoint() return false end
  function api.debug() end
end

if release.raisesTables then
  function api.acl_check_cmd(name)
    if host("knows", tostring(name)) == 1 then return true end
    raise(refuse("Invalid command passed to " .. release.api .. ".acl_check_cmd()"))
  end
end

local function unwrapped(isFine, ...)
  if not isFine and type((...)) == "table" and type((...).err) == "string" then return false, (...).err end
  return isFine, ...
end

-- Redis keeps the lowest 32 bits of a bound, where WebAssembly would take the nearest number that fits.
local function narrowed(bound)
  local number = toNumber(bound or "")
  return number and (math.modf(number) + 2^31) % 2^32 - 2^31 or bound
end

local checkRange = math.random
local function random(...)
  local first, second = ...
  local bounds, count = {narrowed(first), narrowed(second), select(3, ...)}, select("#", ...)
  local isFine, problem = protect(checkRange, unpack(bounds, 1, count))
  if not isFine then error((problem:gsub("'%?'", "'random'"))) end
  local share = host("random") / 2147483647
  if count == 0 then return share end
  local low, high = count == 2 and bounds[1] or 1, bounds[count]
  return math.floor(share * (high - low + 1)) + low
end

-- What a script returns, as pairs of a method of the reply and its argument.
local function describe(value, parts, depth)
  local function add(method, argument)
    parts[#parts + 1] = method
    parts[#parts + 1] = argument or ""
    return #parts
  end
  local function field(name, wanted, holder)
    local found = rawget(holder or value, name)
    return type(found) == wanted and found
  end
  local kind = type(value)
  if depth > 2000 then return add("error", "ERR reached lua stack limit") end
  if kind == "string" then return add("text", value) end
  if kind == "number" then return add("integer", format("%.17g", value)) end
  if kind == "boolean" and protocol == 3 then return add("boolean", tostring(value)) end
  if value == true then return add("integer", "1") end
  if kind ~= "table" then return add("nil") end
  if field("err", "string") then return add("error", value.err) end
  if field("ok", "string") then return add("status", value.ok) end
  if field("double", "number") then return add("double", format("%.17g", value.double)) end
  if release.raisesTables then
    if field("big_number", "string") then return add("bigNumber", value.big_number) end
    local verbatim = field("verbatim_string", "table")
    if verbatim and field("format", "string", verbatim) and field("string", "string", verbatim) then
      return add("verbatim", verbatim.string)
    end
  end
  local method = field("map", "table") and "map" or field("set", "table") and "set" or "array"
  local header, count = add(method), 0
  for key, item in (method == "array" and ipairs or pairs)(method == "array" and value or value[method]) do
    count = count + 1
    if method ~= "array" then describe(key, parts, depth + 1) end
    if method ~= "set" then describe(item, parts, depth + 1) end
  end
  parts[header] = tostring(count)
end

-- The last error of a mended function, as it reads if a tail call has lost its line.
local unplaced

local function explain(problem)
  local line, level = rawequal(problem, raised) and raisedAt, 2
  while not line and level < 20 do line, level = lineAt(level), level + 1 end
  line = line or host("line")
  if unplaced and problem == unplaced then problem = chunk .. ":" .. line .. ": " .. problem end
  if type(problem) ~= "table" then
    problem = {err = refuse((tostring(problem):gsub("^keyfall:%d+:", chunk .. ":" .. line .. ":")))}
  end
  local message = rawget(problem, "err")
  return {"failure", type(message) == "string" and message or refuse("unknown error"), line}
end

${LIBRARY_LOADER}
local compiled, isRunning = {}, false
local function serve()
  local sha, wantsRun, forgotten, functionName = unpack(host("job"))
  for _, each in ipairs(forgotten) do compiled[each] = nil end
  local declared = {}
  if not compiled[sha] then
    local script, problem = loadstring(host("source"), "@" .. chunk)
    if not script then return {"invalid", problem} end
    if isForFunctions then script, declared = loadLibrary(script) end
    if not script then return {"failure", declared} end
    compiled[sha] = script
  end
  if wantsRun == 0 then
    table.insert(declared, 1, "loaded")
    return declared
  end
  local body = compiled[sha]
  if isForFunctions then
    local callback, keys, arguments = body[functionName], takeArguments()
    body = function() return callback(keys, arguments) end
  end
  isRunning, protocol, raised, raisedAt, unplaced = true, 2
  setresp(2)
  local isFine, result = xpcall(body, explain)
  isRunning = false
  if not isFine then return type(result) == "table" and result or explain(result) end
  local parts = {}
  describe(result, parts, 0)
  return parts
end

local guard = {
  __index = function(_, name)
    if name == false and not isRunning and not callbacks then return serve end
    error("Script attempted to access nonexistent global variable '" .. tostring(name) .. "'", 2)
  end,
}

setReadOnly(0, _G, math, string, struct, cjson)
${WIDE_INTEGERS}
${WIDE_KEYS}
math.random = random
math.randomseed = function(seed) host("seed", format("%.0f", (math.modf(seed)))) end
for _, name in ipairs(release.absentGlobals) do _G[name] = nil end
if release.raisesTables then pcall = function(...) return unwrapped(protect(...)) end end
if rawget(_G, "print") then print = function() end end
redis = api
rawset(_G, release.api, api)
setmetatable(_G, guard)
setmetatable(loadingApi, guard)
setReadOnly(1, _G, math, string, struct, cjson, api, loadingApi, guard)
return {}
`;
