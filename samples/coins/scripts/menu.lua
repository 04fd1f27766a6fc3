-- The Start button, which Enter also presses.
defaults = {
  record = noderef({ required = true }), -- The text that shows the best score.
}

function start()
  input.setMouseLocked(false)
  local last = save.get("last")
  params.record.text = last and last .. ".  Best: " .. save.get("best") or "WASD to walk, Space to jump"
end

function clicked()
  scene.load("meadow")
end

function update()
  if input.pressed("return") then clicked() end
end
