package dev.sceneloft.workspace.prefab;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.runtime.prefab.SceneLoader;
import dev.sceneloft.runtime.prefab.Template;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.workspace.assets.Assets;
import dev.sceneloft.workspace.console.Notices;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Origin;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.PrefabApply;
import dev.sceneloft.workspace.edit.PrefabEdits;
import dev.sceneloft.workspace.edit.PrefabLevel;
import dev.sceneloft.workspace.edit.PrefabOverride;
import dev.sceneloft.workspace.edit.TreeEdits;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.history.History;
import dev.sceneloft.workspace.open.Scenes;
import dev.sceneloft.workspace.project.CurrentProject;
import dev.sceneloft.workspace.rewrite.FileEdit;
import dev.sceneloft.workspace.rewrite.ProjectChange;
import dev.sceneloft.workspace.rewrite.Rewrite;
import dev.sceneloft.workspace.task.Background;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What is done with prefabs that needs their files, which are read and written in the background.
 */
public final class Prefabs {
  /** Where prefabs go unless another folder is chosen. */
  public static final String FOLDER = "prefabs";

  /** How many overrides the status bar has room for. */
  private static final int MAX_NAMED = 3;

  private final ActiveScene active;
  private final CurrentProject currentProject;
  private final Scenes scenes;
  private final Assets assets;
  private final History history;
  private final Background background;
  private final Notices notices;

  public Prefabs(
      ActiveScene active,
      CurrentProject currentProject,
      Scenes scenes,
      Assets assets,
      History history,
      Background background,
      Notices notices) {
    this.active = active;
    this.currentProject = currentProject;
    this.scenes = scenes;
    this.assets = assets;
    this.history = history;
    this.background = background;
    this.notices = notices;
  }

  /** Whether a file can have instances. */
  public static boolean canPlace(String path) {
    return path.endsWith(SceneFile.PREFAB_SUFFIX) || Model.isNamedBy(path);
  }

  /** Writes a node and its subtree to a new file in a folder, and makes the node an instance. */
  public void save(int slot, String folder) {
    Project project = currentProject.get();
    Tree tree = active.document().tree();
    String scene = active.document().title();
    background.run(
        "Saving a prefab",
        () -> {
          String path =
              Assets.freePath(
                  project.files(""), folder, tree.data(slot).name(), SceneFile.PREFAB_SUFFIX);
          project.scenes().handOver(scene, path);
          project.save(PrefabEdits.extract(tree, slot, path));
          return load(path);
        },
        prefab -> {
          assets.refresh();
          if (!tree.equals(active.document().tree())) {
            throw new BadInput(
                prefab.path()
                    + " was saved, but the scene changed meanwhile, so the node was left as it is");
          }
          active.edit("Save as Prefab", PrefabEdits.replace(slot, prefab));
          notices.tell("Saved " + prefab.path());
        });
  }

  /** Adds an instance under a parent: at a world point or, with null, where the prefab has it. */
  public void place(String path, int parent, @Nullable Vec3 point) {
    place(List.of(path), parent, point);
  }

  /** The same for several prefabs, as one undo step. */
  public void place(List<String> paths, int parent, @Nullable Vec3 point) {
    Document document = active.document();
    String name = nameOf(paths);
    background.run(
        "Reading " + name,
        () -> paths.stream().map(this::load).toList(),
        prefabs -> {
          if (document.equals(active.document()) && document.tree().contains(parent)) {
            prefabs.forEach(prefab ->
                PrefabEdits.checkNotCircular(prefab.tree(), prefab.path(), document.path()));
            Vec3 local =
                point == null ? null : TreeEdits.localPoint(document.tree(), parent, point);
            active.edit(
                "Place " + name,
                draft ->
                    Selection.of(
                        prefabs.stream()
                            .map(prefab -> PrefabEdits.place(prefab, parent, local).writeTo(draft))
                            .mapToInt(made -> requireNonNull(made).lead())
                            .toArray()));
          }
        });
  }

  /** What the history calls some files that are placed together. */
  public static String nameOf(List<String> paths) {
    return paths.size() == 1 ? Project.stem(paths.getFirst()) : paths.size() + " Assets";
  }

  /** Makes the selected nodes instances of a prefab. */
  public void replaceSelection(String path) {
    Selection nodes = active.selection();
    String into = active.document().path();
    active.restructure(
        "Replace with " + Project.stem(path),
        draft -> {
          Template prefab = load(path);
          PrefabEdits.checkNotCircular(prefab.tree(), prefab.path(), into);
          return PrefabEdits.swap(nodes, prefab).writeTo(draft);
        });
  }

  /** Opens the nearest prefab that a node is an instance or a part of, with that node selected. */
  public void open(int slot, boolean inPlace) {
    Document outer = active.document();
    Tree tree = outer.tree();
    int top =
        IntStream.iterate(slot, at -> at != NodeTable.NONE, tree::parent)
            .filter(at -> tree.data(at).instance() != null)
            .findFirst()
            .orElseThrow();
    String path = requireNonNull(tree.data(top).instance()).prefab();
    Optional<String> part =
        PrefabLevel.of(tree, tree.id(slot)).stream()
            .filter(level -> level.prefab().equals(path))
            .map(level -> level.node().id())
            .findFirst();
    scenes.open(
        path,
        prefab -> {
          prefab.setOrigin(prefab.equals(outer) ? null : new Origin(outer, tree.id(top), inPlace));
          part.map(prefab.tree()::slotOf)
              .filter(found -> found != NodeTable.NONE)
              .ifPresent(found -> prefab.select(Selection.of(found)));
        });
  }

  public void revert(List<PrefabOverride> overrides) {
    if (overrides.stream()
        .anyMatch(override -> override.sort() == PrefabOverride.Sort.REMOVED_NODE)) {
      active.restructure("Revert", PrefabOverride.revert(overrides));
    } else {
      active.edit("Revert", PrefabOverride.revert(overrides));
    }
  }

  /** Writes overrides into the last of some levels, as one undo step, or reports why not. */
  public void apply(List<PrefabOverride> overrides, List<PrefabLevel> chain) {
    try {
      write(overrides, chain);
    } catch (BadInput refusal) {
      notices.refuse(refusal);
    }
  }

  private void write(List<PrefabOverride> overrides, List<PrefabLevel> chain) {
    String prefab = chain.getLast().prefab();
    Scenes.checkEditable(prefab);
    PrefabApply applying = new PrefabApply(active.document().tree(), overrides, chain);
    String remark = remarkOn(applying.left());
    if (applying.isEmpty()) {
      notices.tell("Nothing was applied to " + prefab + remark);
    } else {
      List<FileEdit> files = applying.files();
      files.forEach(this::checkAgainstTab);
      history.perform(
          new ProjectChange("Apply to " + Project.stem(prefab), null, Rewrite.NONE, files),
          applying.edit(),
          () -> notices.tell("Saved " + prefab + remark));
    }
  }

  private static String remarkOn(List<String> left) {
    int named = Math.min(left.size(), MAX_NAMED);
    return left.isEmpty()
        ? ""
        : ". Still overridden: "
            + String.join("; ", left.subList(0, named))
            + (left.size() == named ? "" : "; and " + (left.size() - named) + " more");
  }

  /** Instances show the tab's unsaved edits, but Apply writes to the file, which lacks them. */
  private void checkAgainstTab(FileEdit edit) {
    String path = edit.before().name();
    scenes
        .find(path)
        .filter(Document::isEdited)
        .map(tab -> currentProject.epoch().fileOf(tab.stored().content(), path))
        .flatMap(
            saved -> edit.mergeWith(saved, currentProject.get()).conflicts().stream().findFirst())
        .ifPresent(conflict -> {
          throw new BadInput(
              path,
              0,
              "nothing was applied, because its tab has an unsaved change to "
                  + conflict.subject()
                  + "; save or undo that first");
        });
  }

  private Template load(String path) {
    return new SceneLoader(currentProject.get(), notices::log).template(path);
  }
}
