package dev.sceneloft.workspace.rewrite;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.format.SceneWriter;
import dev.sceneloft.runtime.merge.Merge;
import dev.sceneloft.runtime.problem.BadInput;
import java.util.Set;

/** A change to one scene or prefab file. It is merged with whatever the file holds by then. */
public record FileEdit(SceneFile before, SceneFile after) {
  FileEdit inverse() {
    return new FileEdit(after, before);
  }

  byte[] applyIn(Project project) {
    SceneWriter writer = new SceneWriter(project.components());
    Merge.Result result =
        new Merge(
                writer.canonical(before),
                writer.canonical(project.readScene(before.name())),
                writer.canonical(after))
            .resolve(Set.of());
    if (!result.conflicts().isEmpty()) {
      throw new BadInput(
          before.name(),
          0,
          "it was left as it is, because this has changed in it meanwhile: "
              + result.conflicts().getFirst().subject());
    }
    return writer.bytes(result.file());
  }
}
