package dev.sceneloft.workspace.placing;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.prefab.SceneLoader;
import dev.sceneloft.runtime.prefab.Template;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.workspace.console.Notices;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.edit.AssetDrops;
import dev.sceneloft.workspace.edit.AssetPreset;
import dev.sceneloft.workspace.edit.PrefabEdits;
import dev.sceneloft.workspace.edit.Preset;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.prefab.Prefabs;
import dev.sceneloft.workspace.project.CurrentProject;
import dev.sceneloft.workspace.task.Background;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Adds files to the active scene as nodes. They are read and measured in the background. */
public final class Props {
  /** More than this in one drop is a slip, and would keep the files thread for minutes. */
  public static final int MAX_AT_ONCE = 200;

  private final ActiveScene active;
  private final CurrentProject currentProject;
  private final AssetDrops assetDrops;
  private final Background background;
  private final Notices notices;

  public Props(
      ActiveScene active,
      CurrentProject currentProject,
      AssetDrops assetDrops,
      Background background,
      Notices notices) {
    this.active = active;
    this.currentProject = currentProject;
    this.assetDrops = assetDrops;
    this.background = background;
    this.notices = notices;
  }

  /** Those of some files that can become nodes. */
  public List<String> among(List<String> paths) {
    return paths.stream()
        .filter(path -> Prefabs.canPlace(path) || assetDrops.presetFor(path).isPresent())
        .toList();
  }

  /** Reads files for a preview. If one cannot be used there are none, and the drop says why. */
  public void read(List<String> paths, Consumer<List<Prop>> then) {
    Supplier<List<Prop>> reader = reader(paths, _ -> {});
    background.run(
        "Reading " + Prefabs.nameOf(paths),
        () -> {
          try {
            return reader.get();
          } catch (BadInput _) {
            return List.<Prop>of();
          }
        },
        then);
  }

  /** Adds files as one undo step. {@code always} runs just before that, and after a failure too. */
  public void add(List<String> paths, Placement placement, Runnable always) {
    String label =
        paths.size() > 1 || Prefabs.canPlace(paths.getFirst())
            ? "Place " + Prefabs.nameOf(paths)
            : "Add " + assetDrops.presetFor(paths.getFirst()).orElseThrow().noun();
    add(label, reader(paths, notices::log), props -> Prop.add(props, placement), always);
  }

  /** Adds a file as one node of a kind, though it could have an instance. */
  public void addAs(AssetPreset kind, String path, Placement placement, Runnable always) {
    Project project = currentProject.get();
    add(
        "Add " + Project.stem(path),
        () -> List.of(Prop.of(kind.presetFor(path), AssetCache.of(project, _ -> {}))),
        props -> Prop.add(props, placement),
        always);
  }

  private void add(
      String label, Supplier<List<Prop>> reader, Function<List<Prop>, Edit> edit, Runnable always) {
    Document document = active.document();
    background.run(
        label,
        reader,
        props -> {
          if (document.equals(active.document())) {
            active.edit(label, edit.apply(props));
          }
        },
        always);
  }

  private Supplier<List<Prop>> reader(List<String> paths, Consumer<Message> messages) {
    String into = active.document().path();
    Map<String, Preset> presets = new HashMap<>();
    paths.stream()
        .filter(path -> !Prefabs.canPlace(path))
        .forEach(
            path -> presets.put(path, assetDrops.presetFor(path).orElseThrow().presetFor(path)));
    return () -> {
      if (paths.size() > MAX_AT_ONCE) {
        throw new BadInput(
            paths.size() + " files cannot be placed at once; the limit is " + MAX_AT_ONCE);
      }
      Project project = currentProject.get();
      AssetCache assetCache = AssetCache.of(project, _ -> {});
      SceneLoader loader = new SceneLoader(project, messages);
      List<Prop> props = new ArrayList<>();
      for (String path : paths) {
        Preset preset = presets.get(path);
        if (preset != null) {
          props.add(Prop.of(preset, assetCache));
        } else {
          Template prefab = loader.template(path);
          PrefabEdits.checkNotCircular(prefab.tree(), prefab.path(), into);
          props.add(Prop.of(prefab, assetCache));
        }
      }
      return props;
    };
  }
}
