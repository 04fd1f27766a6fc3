package dev.sceneloft.workspace.project;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.format.SceneWriter;
import dev.sceneloft.runtime.patch.Draft;
import dev.sceneloft.runtime.prefab.Collapse;
import dev.sceneloft.runtime.prefab.SceneLoader;
import dev.sceneloft.runtime.scene.Instance;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Revision;
import dev.sceneloft.workspace.rewrite.Rewrite;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The project as it stands, with its unsaved prefabs and each project-wide change since it was
 * opened. A tree from an earlier epoch catches up by going through its file form, so undo never
 * brings back an old path or an old prefab. Immutable.
 */
public final class Epoch {
  private final Project project;
  private final List<Change> changes;
  private final Map<String, Revision> unsaved;

  /** {@code prefabs} are the only ones that it concerns; null if it may concern anything. */
  private record Change(Rewrite rewrite, @Nullable Set<String> prefabs) {}

  Epoch(Project project) {
    this(project, List.of(), Map.of());
  }

  private Epoch(Project project, List<Change> changes, Map<String, Revision> unsaved) {
    this.changes = changes;
    this.unsaved = unsaved;
    this.project = holding(project, unsaved);
  }

  public Project project() {
    return project;
  }

  public int number() {
    return changes.size();
  }

  Epoch after(Project next, Rewrite rewrite) {
    return after(next, new Change(rewrite, null), unsaved);
  }

  /** With these prefabs, by path, in place of their files. Only the {@code changed} ones differ. */
  public Epoch withUnsaved(Map<String, Revision> prefabs, Set<String> changed) {
    return after(project, new Change(Rewrite.NONE, changed), prefabs);
  }

  /** The project with these documents, by path, in place of their files. */
  public Project projectHolding(Map<String, Revision> documents) {
    return holding(project, documents);
  }

  private Project holding(Project base, Map<String, Revision> documents) {
    return base.withUnsaved(path -> {
      Revision held = documents.get(path);
      return held == null ? null : fileOf(held, path).sorted();
    });
  }

  private Epoch after(Project next, Change change, Map<String, Revision> prefabs) {
    return new Epoch(next, Stream.concat(changes.stream(), Stream.of(change)).toList(), prefabs);
  }

  /** The file that a tree would be saved as now. */
  public SceneFile fileOf(Revision revision, String name) {
    SceneFile file = Collapse.toFile(revision.tree(), name);
    for (Change change : since(revision)) {
      file = change.rewrite().equals(Rewrite.NONE) ? file : change.rewrite().applyTo(file);
    }
    return file;
  }

  public SceneFile canonical(SceneFile file) {
    return new SceneWriter(project.registry()).canonical(file);
  }

  /** Expands a file as a version of another tree, so that selections and folds still fit. */
  public Revision expand(SceneFile file, Tree earlier) {
    return new Revision(new SceneLoader(project, _ -> {}).expand(file, earlier), number());
  }

  /** The result of an edit that changes what prefabs bring, and so needs them expanded again. */
  public Revision edit(Revision revision, String name, Edit edit) {
    Draft draft = new Draft(revision.tree());
    edit.writeTo(draft);
    return draft.patch().isEmpty()
        ? revision
        : expand(
            fileOf(new Revision(draft.result(), revision.epoch()), name).sorted(), revision.tree());
  }

  public Revision catchUp(Revision revision, String name) {
    Tree tree = revision.tree();
    if (isUntouched(revision)) {
      return new Revision(tree, number());
    }
    SceneFile file = fileOf(revision, name);
    boolean stands =
        file.entries().stream().noneMatch(entry -> entry.prefab() != null)
            && file.equals(Collapse.toFile(tree, name));
    return stands ? new Revision(tree, number()) : expand(file.sorted(), tree);
  }

  /** Whether all that has changed since are prefabs that it has no instance of. */
  private boolean isUntouched(Revision revision) {
    Set<String> prefabs = new HashSet<>();
    for (Change change : since(revision)) {
      if (change.prefabs() == null) {
        return false;
      }
      prefabs.addAll(change.prefabs());
    }
    return prefabs.isEmpty() || !uses(revision.tree(), prefabs, new HashSet<>());
  }

  /** It looks into each prefab too, where it sees the instances that an override has removed. */
  private static boolean uses(Tree tree, Set<String> prefabs, Set<String> seen) {
    return tree.subtree(tree.root())
        .mapToObj(tree::data)
        .anyMatch(node -> {
          Instance instance = node.instance();
          // One that was found by its uid names another path than the one that it came from.
          return instance != null
              && (prefabs.contains(
                      SceneFile.withoutScheme(requireNonNullElse(node.own().text(Keys.PREFAB), "")))
                  || (seen.add(instance.prefab())
                      && (instance.source() == null
                          || !Collections.disjoint(instance.prefabs(), prefabs)
                          || uses(instance.source(), prefabs, seen))));
        });
  }

  private List<Change> since(Revision revision) {
    return changes.subList(revision.epoch(), number());
  }

  /** The file forms of some open documents, by path. */
  public Map<String, SceneFile> filesOf(Map<String, Revision> open) {
    Map<String, SceneFile> files = new HashMap<>();
    open.forEach((path, revision) -> files.put(path, fileOf(revision, path)));
    return files;
  }
}
