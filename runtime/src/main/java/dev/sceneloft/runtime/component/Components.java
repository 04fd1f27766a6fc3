package dev.sceneloft.runtime.component;

import dev.sceneloft.runtime.game.DefaultPlugins;
import dev.sceneloft.runtime.plugin.EnginePlugin;
import dev.sceneloft.runtime.plugin.Registry;
import dev.sceneloft.runtime.schema.ComponentType;
import java.util.List;
import java.util.stream.Stream;

/** The registry of the built-in features, to which a program adds its own. */
public final class Components extends Registry {
  private Components(List<EnginePlugin> plugins) {
    super(plugins);
  }

  public static Components builtIn() {
    return new Components(DefaultPlugins.ALL);
  }

  /** These plugins and one more. */
  public Components with(EnginePlugin plugin) {
    return new Components(
        Stream.concat(plugins(EnginePlugin.class).stream(), Stream.of(plugin)).toList());
  }

  /** These components and one more, which needs no plugin of its own. */
  public Components with(ComponentType<?> type) {
    return with(
        new EnginePlugin() {
          @Override
          public List<ComponentType<?>> components() {
            return List.of(type);
          }
        });
  }
}
