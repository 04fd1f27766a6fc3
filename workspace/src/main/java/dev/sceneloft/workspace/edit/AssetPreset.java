package dev.sceneloft.workspace.edit;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.function.Predicate;

/**
 * The node that a kind of file becomes when it is dropped into the Scene view, or added from its
 * menu in Assets.
 *
 * @param noun what the history calls the node after a drop, such as "Sound"
 * @param accepts whether a path names such a file
 * @param field the field of {@code component} that gets the path
 */
public record AssetPreset(
    String noun,
    String menuTitle,
    Predicate<String> accepts,
    ComponentType<?> component,
    String field) {
  /** The node for a file, which is named after it. */
  public Preset presetFor(String path) {
    return new Preset(
        Project.stem(path), Fields.of(component.name(), Fields.of(field, Value.of(path))));
  }
}
