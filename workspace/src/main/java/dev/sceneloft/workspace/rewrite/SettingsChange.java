package dev.sceneloft.workspace.rewrite;

import dev.sceneloft.runtime.format.ProjectSettings;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.Map;
import java.util.stream.Collectors;

/** New project settings. {@code layers} maps the old names of renamed layers to their new ones. */
public record SettingsChange(
    ProjectSettings before, ProjectSettings after, Map<String, String> layers) implements Rewrite {
  @Override
  public Rewrite inverse() {
    return new SettingsChange(
        after,
        before,
        layers.entrySet().stream()
            .collect(Collectors.toMap(Map.Entry::getValue, Map.Entry::getKey)));
  }

  @Override
  public Fields node(String place, Fields node) {
    String layer = node.text(Keys.LAYER);
    return layer == null || !layers.containsKey(layer)
        ? node
        : node.with(Keys.LAYER, Value.of(layers.get(layer)));
  }

  @Override
  public ProjectSettings settings(ProjectSettings settings) {
    if (!settings.canonical().equals(before.canonical())) {
      throw new BadInput(
          ProjectSettings.FILE_NAME,
          0,
          "something else has changed it meanwhile, so it was left as it is");
    }
    return after;
  }

  @Override
  public Map<String, String> doubts() {
    return layers;
  }
}
