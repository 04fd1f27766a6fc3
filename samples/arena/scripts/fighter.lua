-- A player's piece. Its owner drives it, and everyone else sees it follow.
defaults = {
  body = componentref("Mesh"), -- Takes the player's color.
  mark = noderef(), -- Shows a player which one is theirs.
  speed = 6, -- Metres a second.
}

local COLORS = { color(0.25, 0.6, 1), color(1, 0.4, 0.35), color(0.4, 0.85, 0.4), color(0.85, 0.5, 1) }

function start(node)
  params.body.color = COLORS[net.owner(node) % #COLORS + 1]
  params.mark.visible = net.isMine(node)
end

function update(node, dt)
  if not net.isMine(node) then return end
  local x, y = input.stick("left")
  local wish = vec3(x + input.axis("a", "d"), 0, input.axis("w", "s") - y):normalized()
  node.vel = (wish * params.speed):withY(node.vy)
  node:turnTowards(wish, 12 * dt)
  if input.pressed("space") or input.pressed("pad_a") then net.send("fire") end
end
