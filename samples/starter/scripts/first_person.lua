-- Walks a capsule with WASD and Space, and looks with the mouse through a camera on it.
defaults = {
  camera = noderef({ required = true }), -- A child at eye height.
  speed = 5, -- Metres a second.
  jumpSpeed = 5.5, -- Upward speed at the start of a jump.
  stepHeight = 0.4, -- The highest step that it walks up.
  sensitivity = 0.003, -- Radians a pixel.
}

local character = require("lib/character")
local walker
local pitch = 0

function start(node)
  walker = character.new(node, params)
  input.setMouseLocked(true)
end

function update(node, dt)
  walker.facing, pitch = character.look(walker.facing, pitch, node.up, params.sensitivity, dt)
  node:lookAt(node.worldPos + walker.facing, node.up)
  if params.camera then params.camera.pitch = pitch end
  if character.jumpPressed() then walker.jump() end
end

function fixedUpdate(node, dt)
  walker.move(character.wish(walker.facing, node.up), dt)
end
