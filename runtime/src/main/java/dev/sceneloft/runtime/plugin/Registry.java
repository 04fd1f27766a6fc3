package dev.sceneloft.runtime.plugin;

import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.schema.Codec;
import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.schema.DataField;
import dev.sceneloft.runtime.schema.Descriptor;
import dev.sceneloft.runtime.schema.Field;
import dev.sceneloft.runtime.schema.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The plugins that a project is opened with, and their component types. Immutable. */
public class Registry {
  private final List<EnginePlugin> plugins;
  private final Map<String, ComponentType<?>> types = new TreeMap<>();
  private final Map<Class<?>, Object> derived = new ConcurrentHashMap<>();
  private final List<DataField> dataFields = new ArrayList<>();

  /** A later plugin's component takes the place of an earlier one's with the same name. */
  public Registry(List<EnginePlugin> plugins) {
    this.plugins = List.copyOf(plugins);
    plugins.forEach(plugin -> plugin.components().forEach(type -> types.put(type.name(), type)));
    for (Descriptor component : all()) {
      for (Field field : component.fields()) {
        if (field.kind() instanceof Kind.Data(Codec codec)) {
          dataFields.add(new DataField(component.name(), field.name(), codec));
        }
      }
    }
  }

  /** The fields of components that hold bulk data. */
  public final List<DataField> dataFields() {
    return Collections.unmodifiableList(dataFields);
  }

  /** The plugins that implement an interface, in the order of the list. */
  public final <T extends EnginePlugin> List<T> plugins(Class<T> seam) {
    return plugins.stream().filter(seam::isInstance).map(seam::cast).toList();
  }

  /** Something that follows from the plugins alone, such as the Lua API. It is made once. */
  public final <T> T derived(Class<T> type, Function<Registry, T> factory) {
    Object made = derived.get(type);
    return type.cast(made != null ? made : derived.computeIfAbsent(type, _ -> factory.apply(this)));
  }

  public final @Nullable Descriptor descriptor(String name) {
    ComponentType<?> type = types.get(name);
    return type == null ? null : type.descriptor();
  }

  public final Descriptor require(String name) {
    Descriptor descriptor = descriptor(name);
    if (descriptor == null) {
      throw BadInput.unknown("component", name, types.keySet());
    }
    return descriptor;
  }

  /** Every component's descriptor, by name. */
  public final List<Descriptor> all() {
    return types.values().stream().map(ComponentType::descriptor).toList();
  }

  /** Whether a path names a file that holds such bulk data as a terrain, for a scene. */
  public final boolean isDataFile(String path) {
    return dataFields().stream()
        .flatMap(field -> field.codec().suffixList().stream())
        .anyMatch(path::endsWith);
  }
}
