-- Tracks a target, and fires while it can see it.
defaults = {
  target = noderef({ required = true }), -- Who to shoot at.
  head = noderef({ required = true }), -- The part that turns.
  bullet = prefabref({ required = true }), -- What it fires.
  range = 12, -- Metres.
  reload = 1.2, -- Seconds between shots.
}

local function fire()
  local muzzle, aim = params.head:toWorld(vec3(0, 0, -1.4)), params.head:worldForward()
  local seen = raycast(muzzle, dirTo(muzzle, params.target), params.range)
  if seen and seen.node == params.target then
    spawn(params.bullet, muzzle, function(bullet) bullet.vel = aim * 14 end)
  end
end

function start()
  every(params.reload, function() if params.target then fire() end end)
end

function update(_, dt)
  if params.target then params.head:turnTowards(params.target, 2 * dt) end
end
