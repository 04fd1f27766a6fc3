defaults = { target = noderef() }

function update()
  if input.pressed("space") then
    for _, x in ipairs({ 0, 100, 200 }) do
      log(string.format("%s %.1f", params.target.name, raycast(vec3(x, 50, 0), vec3(0, -1, 0), 100).y))
    end
  end
end
