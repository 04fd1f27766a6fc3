package dev.sceneloft.workspace.project;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.format.SceneWriter;
import dev.sceneloft.runtime.patch.Draft;
import dev.sceneloft.runtime.prefab.Collapse;
import dev.sceneloft.runtime.prefab.SceneLoader;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Revision;
import dev.sceneloft.workspace.rewrite.Rewrite;
import java.util.List;
import java.util.stream.Stream;

/**
 * The project as it stands, with each project-wide change since it was opened. A tree from an
 * earlier epoch catches up by going through its file form, so undo never brings back an old path or
 * an old prefab. Immutable.
 */
record Epoch(Project project, List<Rewrite> rewrites) {
  int number() {
    return rewrites.size();
  }

  Epoch after(Project next, Rewrite rewrite) {
    return new Epoch(next, Stream.concat(rewrites.stream(), Stream.of(rewrite)).toList());
  }

  /** The file that a tree would be saved as now. */
  SceneFile fileOf(Revision revision, String name) {
    SceneFile file = Collapse.toFile(revision.tree(), name);
    for (Rewrite rewrite : rewrites.subList(revision.epoch(), number())) {
      file = rewrite.applyTo(file);
    }
    return file;
  }

  SceneFile canonical(SceneFile file) {
    return new SceneWriter(project.components()).canonical(file);
  }

  /** Expands a file as a version of another tree, so that selections and folds still fit. */
  Revision expand(SceneFile file, Tree earlier) {
    return new Revision(new SceneLoader(project, _ -> {}).expand(file, earlier), number());
  }

  /** The result of an edit that changes what prefabs bring, and so needs them expanded again. */
  Revision edit(Revision revision, String name, Edit edit) {
    Draft draft = new Draft(revision.tree());
    edit.writeTo(draft);
    return draft.patch().isEmpty()
        ? revision
        : expand(
            fileOf(new Revision(draft.result(), revision.epoch()), name).sorted(), revision.tree());
  }

  Revision catchUp(Revision revision, String name) {
    Tree tree = revision.tree();
    SceneFile file = fileOf(revision, name);
    boolean stands =
        file.entries().stream().noneMatch(entry -> entry.prefab() != null)
            && file.equals(Collapse.toFile(tree, name));
    return stands ? new Revision(tree, number()) : expand(file, tree);
  }
}
