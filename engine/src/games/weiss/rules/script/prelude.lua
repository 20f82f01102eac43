-- Builds all that a script can see. It is given the enums, and gives back a function that makes the
-- globals of one call.
--
-- The table library is written again here: the loops of the standard one run in C, where no
-- instruction is counted, and its sort takes pivots from the clock.
local enums, unknown = ...
local error, setmetatable, type = error, setmetatable, type

local function sort(list, is_before)
  for last = 2, #list do
    local item, at = list[last], last
    while at > 1 and (is_before and is_before(item, list[at - 1]) or not is_before and item < list[at - 1]) do
      list[at], at = list[at - 1], at - 1
    end
    list[at] = item
  end
end

local function insert(list, ...)
  local at, item = ...
  if select("#", ...) == 1 then
    at, item = #list + 1, at
  end
  for index = #list, at, -1 do
    list[index + 1] = list[index]
  end
  list[at] = item
end

local function remove(list, at)
  local last = #list
  local item = list[at or last]
  for index = at or last, last do
    list[index] = list[index + 1]
  end
  return item
end

-- The order of Lua's own `pairs` differs from one process to the next.
local function pairs_in_order(map)
  local keys, at = {}, 0
  for key in next, map do
    if type(key) ~= "number" and type(key) ~= "string" then
      error("`pairs` takes only keys that are numbers or text", 2)
    end
    keys[#keys + 1] = key
  end
  sort(keys, function(a, b)
    return type(a) < type(b) or type(a) == type(b) and a < b
  end)
  return function()
    at = at + 1
    return keys[at], map[keys[at]]
  end
end

-- Nothing that outlives a call can be written to.
local function read_only(name, members)
  return setmetatable({}, {
    __index = function(_, key)
      return members[key] or unknown(name, key, members)
    end,
    __newindex = function()
      error("`" .. name .. "` cannot be changed", 2)
    end,
  })
end

local shared = {
  assert = assert, error = error, ipairs = ipairs, select = select, tonumber = tonumber, type = type,
  pairs = pairs_in_order,
  math = read_only("math", { abs = math.abs, ceil = math.ceil, floor = math.floor, max = math.max, min = math.min }),
  table = read_only("table", { insert = insert, remove = remove, sort = sort, unpack = table.unpack }),
}

for name, words in next, enums do
  local members = {}
  for member, word in next, words do
    members[member] = member ~= word and word or function(...)
      return { word = word, count = select("#", ...), ... }
    end
  end
  shared[name] = read_only(name, members)
end

local QUESTIONS = { "amount", "card", "cards", "count", "holds", "level", "phase", "turn", "zone_count" }

return function(ask)
  local duel = {}
  for _, question in ipairs(QUESTIONS) do
    duel[question] = function(...)
      if not ask then
        error("`Duel` can be read only inside a function", 2)
      end
      return ask({ word = question, count = select("#", ...), ... })
    end
  end
  return setmetatable({ Duel = read_only("Duel", duel) }, { __index = shared })
end
