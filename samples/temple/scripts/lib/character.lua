-- Walking for a capsule with a dynamic RigidBody, no friction and locked rotation.
-- It keeps to slopes, climbs steps and stands upright on planets.
local character = {}

local STEEPEST = 0.64 -- The cosine of 50 degrees.
local FORGIVENESS = 0.12 -- Seconds by which a jump may be early or late.

-- A ray that sees only what would stop this node.
function character.probe(node, from, direction, length)
  return raycast(from, direction, length, { ignore = node, solidTo = node.layer })
end

-- How far the capsule is above walkable ground, and that ground's normal.
local function groundBelow(node, shape, up, reach)
  local hit = character.probe(node, node.worldPos, -up, shape.half + shape.radius + reach)
  local normal = hit and vec3(hit.nx, hit.ny, hit.nz)
  if hit and normal:dot(up) > STEEPEST then
    -- On a slope the capsule touches with its side, and so stands a little higher.
    return hit.distance - shape.half - shape.radius * (1 / normal:dot(up) - 1), normal
  end
end

-- The height of a level step just ahead, if it is low enough to climb.
local function stepAhead(node, shape, up, heading, highest)
  local from = node.worldPos + heading * (shape.radius + 0.15) + up * (highest - shape.half)
  local hit = character.probe(node, from, -up, highest + 0.02)
  if hit and vec3(hit.nx, hit.ny, hit.nz):dot(up) > 0.98 then
    return highest - hit.distance
  end
end

function character.new(node, params)
  local self = { facing = node:worldForward(), standing = false }
  local body = node:getcomponent("RigidBody")
  assert(body, "a character needs a RigidBody")
  local wantsJumpUntil, mayJumpUntil, risingUntil = -1, -1, -1
  local lastRise = math.huge

  function self.jump()
    wantsJumpUntil = time + FORGIVENESS
  end

  -- Call it from fixedUpdate, with a direction along the ground of length 0 to 1.
  function self.move(wish, dt)
    local up = node.up
    local rise = node.vel:dot(up)
    self.velocity = ease(self.velocity or vec3(), wish * params.speed, self.standing and 18 or 4, dt)
    local along = self.velocity - up * self.velocity:dot(up)

    local shape = { half = body.height * node.scale_y / 2, radius = body.radius * node.scale_x }
    local gap, normal
    if time > risingUntil then
      gap, normal = groundBelow(node, shape, up, params.stepHeight)
      -- Only one who is walking follows the ground down; one who falls must reach it.
      if gap and gap > (self.standing and params.stepHeight or 0.05) then gap = nil end
    end
    self.standing = gap ~= nil
    if self.standing or (node.grounded and time > risingUntil) then
      mayJumpUntil = time + FORGIVENESS
    end

    if time < wantsJumpUntil and time < mayJumpUntil then
      wantsJumpUntil, mayJumpUntil, risingUntil = -1, -1, time + 0.2
      self.standing = false
      -- A lift or a ramp adds its rise to the jump; the scramble up a step does not.
      lastRise = (self.stepping and 0 or math.max(rise, 0)) + params.jumpSpeed
      node.vel = along + up * lastRise
    elseif self.standing then
      local step = wish:length() > 0.1 and stepAhead(node, shape, up, wish:normalized(), params.stepHeight)
      self.stepping = step and step + gap > 0.03
      lastRise = 0
      if self.stepping then
        node.vel = along + up * (math.max(step, 0) / dt / 2)
      else
        local slope = along - up * (along:dot(normal) / normal:dot(up))
        node.vel = slope - normal * (gap / dt / 2)
      end
    else
      -- Neither the top of a ramp nor pushing against a steep slope may add to the rise.
      lastRise = rise > lastRise and lastRise - 10 * dt or rise
      node.vel = along + up * lastRise
    end
    -- Gravity would slide a standing character down every slope.
    body.gravity = not self.standing

    self.facing = self.facing:flatten(up)
    if self.facing:length() == 0 then self.facing = node:worldUp():flatten(up) end
    node:lookAt(node.worldPos + self.facing, up)
  end

  return self
end

-- What the keys and the left stick ask for, given the way that counts as forward.
function character.wish(forward, up)
  local x, y = input.stick("left")
  x = x + input.axis("a", "d") + input.axis("left", "right")
  y = y + input.axis("s", "w") + input.axis("down", "up")
  local ahead = forward:flatten(up)
  local wish = ahead * y + ahead:cross(up) * x
  return wish:length() > 1 and wish:normalized() or wish
end

function character.jumpPressed()
  return input.pressed("space") or input.pressed("pad_a")
end

-- Turns a heading and a pitch by the mouse and the right stick.
function character.look(forward, pitch, up, sensitivity, dt)
  local dx, dy = input.mouse_delta()
  local sx, sy = input.stick("right")
  local turn = dx * sensitivity + sx * 3 * dt
  local ahead = forward:flatten(up)
  pitch = math.max(-1.4, math.min(1.4, pitch - dy * sensitivity + sy * 2 * dt))
  return ahead * math.cos(turn) + ahead:cross(up) * math.sin(turn), pitch
end

return character
