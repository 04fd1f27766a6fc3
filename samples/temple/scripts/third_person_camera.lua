-- Circles a target with the mouse, and comes closer when a wall is in the way.
-- The wheel zooms, right in to first person. Shift makes the target face the camera's way.
defaults = {
  target = noderef({ required = true }), -- What to follow.
  distance = 6, -- Metres behind it.
  height = 0.7, -- Metres above its middle.
  sensitivity = 0.003, -- Radians a pixel.
}

-- Other scripts read these.
firstPerson = false
shiftlock = false
forward = nil

local WALL_GAP = 0.25
local character = require("lib/character")
local pitch, reach = -0.3, math.huge

function start(node)
  forward = (params.target or node):worldForward()
  input.setMouseLocked(true)
end

function lateUpdate(node, dt)
  local target = params.target
  if not target then return end
  local up = target.up or vec3(0, 1, 0)
  forward, pitch = character.look(forward, pitch, up, params.sensitivity, dt)
  if input.pressed("shift") then shiftlock = not shiftlock end
  params.distance = math.max(0, math.min(20, params.distance - input.scroll()))
  firstPerson = params.distance < 0.5

  local pivot = target.worldPos + up * params.height
  local view = forward * math.cos(pitch) + up * math.sin(pitch)
  local wall = character.probe(target, pivot, -view, params.distance + WALL_GAP)
  local room = wall and math.max(0, wall.distance - WALL_GAP) or params.distance
  -- In at once, so that it never shows the back of a wall; out again gently.
  reach = room < reach and room or ease(reach, room, 6, dt)
  node:setWorldPos(pivot - view * reach)
  node:lookAt(node.worldPos + view, up)
  target.visible = reach > 0.6
end
