-- Walks a capsule with WASD and Space, relative to a third_person_camera.
defaults = {
  camera = scriptref("third_person_camera"), -- Its heading is forward. Without one, -Z is.
  speed = 5, -- Metres a second.
  jumpSpeed = 5.5, -- Upward speed at the start of a jump.
  stepHeight = 0.4, -- The highest step that it walks up.
}

local character = require("lib/character")
local walker

function start(node)
  walker = character.new(node, params)
end

function update()
  if character.jumpPressed() then walker.jump() end
end

function fixedUpdate(node, dt)
  local camera = params.camera
  local forward = camera and camera.forward or vec3(0, 0, -1)
  local wish = character.wish(forward, node.up)
  if camera and (camera.firstPerson or camera.shiftlock) then
    walker.facing = forward
  elseif wish:length() > 0.1 then
    -- The nudge to one side gets an about-turn started.
    walker.facing = ease(walker.facing + walker.facing:cross(node.up) * 0.001, wish, 25, dt)
  end
  walker.move(wish, dt)
end
