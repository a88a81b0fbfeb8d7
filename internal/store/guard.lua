-- Lets a state through to its copy only if it is the newest seen.
-- KEYS: guard; the holder, if the copy has one
-- ARGV: stamp, state
-- Returns the state. Refuses: old, superseded, orphan.
local guard, holder = KEYS[1], KEYS[2]
local stamp, state = tonumber(ARGV[1]), ARGV[2]
-- The guard outlives every older stamp that could still be accepted.
local max_age_us, guard_life_us = 10000000, 15000000

if now_us - stamp > max_age_us then
  return refuse('old')
end
local last = redis.call('GET', guard)
if last and stamp <= tonumber(last) then
  -- A write, so that a WAIT on this connection also covers the newer state.
  redis.call('SET', guard, last, 'KEEPTTL')
  return refuse('superseded')
end
if holder and state ~= '' and redis.call('EXISTS', holder) == 0 then
  return refuse('orphan')
end

redis.call('SET', guard, ARGV[1], 'PX', whole((stamp + guard_life_us - now_us) / 1000))
if state ~= '' then
  return state
end
