package dev.sceneloft.workspace.settings;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.format.ProjectSettings;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.rewrite.SettingsChange;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Project settings while they are being changed. */
public final class SettingsDraft {
  public final List<Layer> layers = new ArrayList<>();
  public String entryScene;

  private final ProjectSettings original;
  private final Set<Set<Layer>> apart = new HashSet<>();

  /** A layer, which stays the same one when it is renamed. */
  public static final class Layer {
    public String name;

    private final @Nullable String savedName;

    private Layer(String name, @Nullable String savedName) {
      this.name = name;
      this.savedName = savedName;
    }
  }

  public SettingsDraft(ProjectSettings settings) {
    original = settings;
    entryScene = settings.entryScene();
    settings.layers().forEach(name -> layers.add(new Layer(name, name)));
    layers.forEach(a -> layers.forEach(b -> setCollides(a, b, settings.collide(a.name, b.name))));
  }

  public void addLayer() {
    layers.add(new Layer("Layer " + layers.size(), null));
  }

  public boolean collides(Layer a, Layer b) {
    return !apart.contains(Set.copyOf(List.of(a, b)));
  }

  public void setCollides(Layer a, Layer b, boolean collides) {
    if (collides) {
      apart.remove(Set.copyOf(List.of(a, b)));
    } else {
      apart.add(Set.copyOf(List.of(a, b)));
    }
  }

  /** Old names to new ones. */
  private Map<String, String> renames() {
    Map<String, String> renames = new HashMap<>();
    layers.stream()
        .filter(layer -> layer.savedName != null && !layer.savedName.equals(layer.name))
        .forEach(layer -> renames.put(requireNonNull(layer.savedName), layer.name));
    return renames;
  }

  /** Why these settings cannot be saved, or null. */
  private @Nullable String fault() {
    List<String> names = layers.stream().map(layer -> layer.name).toList();
    return names.contains("")
        ? "Every layer needs a name."
        : Set.copyOf(names).size() < names.size() ? "Two layers have the same name." : null;
  }

  public SettingsChange toChange() {
    return new SettingsChange(original, toSettings(), renames());
  }

  private ProjectSettings toSettings() {
    String fault = fault();
    if (fault != null) {
      throw new BadInput(fault);
    }
    List<Value> pairs = new ArrayList<>();
    for (int i = 0; i < layers.size(); i++) {
      Layer a = layers.get(i);
      layers.stream()
          .skip(i)
          .filter(b -> !collides(a, b))
          .forEach(b -> pairs.add(Value.texts(List.of(a.name, b.name))));
    }
    return new ProjectSettings(
        original
            .fields()
            .with("entryScene", Value.of(entryScene))
            .with("layers", Value.texts(layers.stream().map(layer -> layer.name).toList()))
            .with("noCollide", Value.list(pairs)));
  }
}
