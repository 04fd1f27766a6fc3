-- The score and the health of one run, which outlive each level.
defaults = {
  label = noderef({ required = true }), -- The text that shows the score.
  bar = componentref("UiSlider", { required = true }), -- The health bar.
}

score = 0

function start(node)
  node.persistent = true
  scene.onLoaded(function(level) log("entered " .. level .. " with " .. score) end)
end

function collect()
  score = score + 1
  params.label.text = "● " .. score
end

function hurt(amount)
  params.bar.value = params.bar.value - amount
  if params.bar.value <= 0 then finish("Knocked out") end
end

function finish(outcome)
  log(outcome .. " with " .. score .. " coins")
  save.set("best", math.max(score, save.get("best", 0)))
  save.set("last", outcome .. " with " .. score .. " coins")
  destroy(node)
  scene.load("menu")
end
