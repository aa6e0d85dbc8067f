/**
 * The prelude's part for functions. `loadLibrary` runs a library's code among the few globals that Redis gives it,
 * and returns its callbacks by name, and four words about each for `declaredFunctions`.
 */
export const LIBRARY_LOADER = `
local register = release.api .. ".register_function"
local callbacks, declarations

local function textOf(value)
  return (type(value) == "string" or type(value) == "number") and tostring(value)
end

-- Each of these two returns what was declared, or nil and the problem.
local function fromTable(fields)
  if type(fields) ~= "table" then
    return nil, "calling " .. register .. " with a single argument is only applicable to Lua table (representing named arguments)."
  end
  local found = {}
  for key, value in pairs(fields) do
    if not textOf(key) then return nil, "named argument key given to " .. register .. " is not a string" end
    local name = textOf(key):lower()
    local must = name .. " argument given to " .. register .. " must be a "
    if name == "function_name" or name == "description" then
      found[name] = textOf(value)
      if not found[name] then return nil, must .. "string" end
    elseif name == "callback" then
      if type(value) ~= "function" then return nil, must .. "function" end
      found.callback = value
    elseif name == "flags" then
      if type(value) ~= "table" then
        return nil, "flags argument to " .. register .. " must be a table representing function flags"
      end
      found.flags = ""
      for _, flag in ipairs(value) do
        if type(flag) ~= "string" or not release.flags[flag:lower()] then return nil, "unknown flag given" end
        found.flags = found.flags .. " " .. flag:lower()
      end
    else
      return nil, "unknown argument given to " .. register
    end
  end
  if not found.function_name then return nil, register .. " must get a function name argument" end
  if not found.callback then return nil, register .. " must get a callback argument" end
  return found
end

local function fromPair(name, callback)
  if not textOf(name) then return nil, "first argument to " .. register .. " must be a string" end
  if type(callback) ~= "function" then return nil, "second argument to " .. register .. " must be a function" end
  return {function_name = textOf(name), callback = callback}
end

local loadingApi = {log = api.log}
for name, value in pairs(release.constants) do
  if not match(name, "^REPL_") then loadingApi[name] = value end
end

function loadingApi.register_function(...)
  if not callbacks then raise(refuse(register .. " can only be called on FUNCTION LOAD command")) end
  local parse = ({fromTable, fromPair})[select("#", ...)]
  if not parse then raise(refuse("wrong number of arguments to " .. register)) end
  local found, problem = parse(...)
  if not found then raise(refuse(problem)) end
  callbacks[found.function_name] = found.callback
  for _, word in ipairs({found.function_name, found.flags or "", found.description and "described" or "", found.description or ""}) do
    declarations[#declarations + 1] = word
  end
end

local globals = _G
local function swapGlobals(others)
  local former = {}
  setReadOnly(0, globals)
  for name, value in pairs(globals) do former[name], globals[name] = value, nil end
  for name, value in pairs(others) do rawset(globals, name, value) end
  setReadOnly(1, globals)
  return former
end

local function loadLibrary(code)
  callbacks, declarations = {}, {}
  local usual = swapGlobals({redis = loadingApi, [release.api] = loadingApi})
  local isFine, problem = xpcall(code, explain)
  swapGlobals(usual)
  local found = callbacks
  callbacks = nil
  if isFine then return found, declarations end
  return nil, (type(problem) == "table" and problem or explain(problem))[2]
end

-- A function gets its keys and arguments as parameters, and not as globals.
local function takeArguments()
  local keys, arguments = rawget(globals, "KEYS"), rawget(globals, "ARGV")
  setReadOnly(0, globals)
  globals.KEYS, globals.ARGV = nil, nil
  setReadOnly(1, globals)
  return keys, arguments
end
`;
