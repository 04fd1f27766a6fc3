package dev.sceneloft.workspace.edit;

import dev.sceneloft.runtime.graphics.Lighting;
import dev.sceneloft.runtime.plugin.Registry;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.schema.Descriptor;
import dev.sceneloft.runtime.schema.Field;
import dev.sceneloft.runtime.value.Value;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What is in force where a file says nothing. {@code scripts} gives a script's params, if known.
 */
public record Defaults(Registry registry, Function<String, @Nullable Descriptor> scripts) {
  /** The fields of a component or a script; {@code group} says which. */
  public @Nullable Descriptor ofPart(String group, String name) {
    return group.equals(Keys.COMPONENTS) ? registry.descriptor(name) : scripts.apply(name);
  }

  /** The default at a path of a node's keys, or of the scene's; null if it is not known. */
  public @Nullable Value at(List<String> path) {
    boolean inComponent = path.size() >= 3 && path.getFirst().equals(Keys.COMPONENTS);
    Descriptor descriptor =
        switch (path.getFirst()) {
          case Keys.COMPONENTS -> inComponent ? ofPart(Keys.COMPONENTS, path.get(1)) : null;
          case Keys.SCRIPTS ->
              path.size() == 4
                  ? ofPart(Keys.SCRIPTS, path.get(1))
                  : path.size() == 3 ? Keys.NODE : null;
          case Keys.LIGHTING -> Lighting.TYPE.descriptor();
          default -> path.size() == 1 ? Keys.NODE : null;
        };
    List<String> names = path.subList(inComponent ? 2 : path.size() - 1, path.size());
    Field field = descriptor == null ? null : descriptor.fieldAt(names);
    return field == null ? null : field.initial();
  }
}
