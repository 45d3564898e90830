-- A wrk script: send one body to each of some paths in turn.
-- Arguments: method, key, body, a file of paths, and "keyed" to add an Idempotency-Key.
local requests, sent, keyed = {}, 0, false

function init(args)
  local headers = { ["Authorization"] = "Bearer " .. args[2], ["Content-Type"] = "application/json" }
  keyed = args[5] == "keyed"
  if keyed then headers["Idempotency-Key"] = "NUMBER" end
  for path in io.lines(args[4]) do
    requests[#requests + 1] = wrk.format(args[1], path, headers, args[3] ~= "" and args[3] or nil)
  end
end

function request()
  sent = sent + 1
  local text = requests[sent % #requests + 1]
  -- The keys are scattered, as a phone's random ones are.
  return keyed and (text:gsub("NUMBER", string.format("%08x%024x", math.random(2 ^ 31), sent), 1)) or text
end

function done(summary, latency)
  local e = summary.errors
  print("result", summary.requests / summary.duration * 1e6, latency:percentile(99) / 1000, e.connect + e.read + e.write + e.status + e.timeout)
end
