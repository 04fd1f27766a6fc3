-- Picks the robot's clip from how its body moves.
defaults = {
  walker = noderef({ required = true }), -- The node with the RigidBody.
  pace = 5, -- The speed at which the run plays as it was made.
}

local character = require("lib/character")

function update(node)
  local walker, animator = params.walker, node:animator()
  local speed = math.sqrt(walker.vx ^ 2 + walker.vz ^ 2)
  local clip = speed > 0.5 and "run" or "idle"
  -- The ray reaches past a step, so that stairs do not look like jumps.
  if not character.probe(walker, walker.worldPos, -walker.up, 1.35) then clip = "jump" end
  animator:crossfade(clip)
  animator.speed = clip == "run" and math.max(0.5, speed / params.pace) or 1
end
