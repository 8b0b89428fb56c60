-- For wrk: posts each line of a file in turn, if given one, and reports as JSON.
local requests, sent = {}, 0

function init(args)
  if not args[1] then
    requests[1] = wrk.format()
    return
  end
  for body in io.lines(args[1]) do
    requests[#requests + 1] = wrk.format("POST", nil, { ["Content-Type"] = args[2] }, body)
  end
end

function request()
  sent = sent + 1
  return requests[sent % #requests + 1]
end

function done(summary, latency)
  local errors = summary.errors
  io.write(string.format('{"requests": %d, "seconds": %f, "p99_ms": %f, "failed": %d}\n',
    summary.requests, summary.duration / 1e6, latency:percentile(99) / 1e3,
    errors.connect + errors.status + errors.timeout))
end
