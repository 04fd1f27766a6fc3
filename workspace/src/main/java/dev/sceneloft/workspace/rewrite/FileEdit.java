package dev.sceneloft.workspace.rewrite;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.asset.SceneStore;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.format.SceneWriter;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.workspace.merge.Merge;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** A change to one scene or prefab file. It is merged with whatever the file holds by then. */
public record FileEdit(SceneFile before, SceneFile after) {
  FileEdit inverse() {
    return new FileEdit(after, before);
  }

  /** This change laid over another version of its file. */
  public Merge.Result mergeWith(SceneFile version, Project project) {
    SceneWriter writer = new SceneWriter(project.registry());
    return new Merge(
            writer.canonical(before), writer.canonical(version), writer.canonical(after), project)
        .resolve(Set.of());
  }

  /** The files to write, by path: the terrains that change, and then this one. */
  Map<String, byte[]> applyIn(Project project) {
    Merge.Result result = mergeWith(project.scenes().load(before.name()).file(), project);
    if (!result.conflicts().isEmpty()) {
      throw new BadInput(
          before.name(),
          0,
          "it was left as it is, because this has changed in it meanwhile: "
              + result.conflicts().getFirst().subject());
    }
    SceneStore.Plan plan = project.scenes().plan(result.file());
    Map<String, byte[]> writes = new LinkedHashMap<>();
    plan.sideFiles().forEach((path, side) -> writes.put(path, side.bytes()));
    writes.put(before.name(), new SceneWriter(project.registry()).bytes(plan.scene()));
    return writes;
  }
}
