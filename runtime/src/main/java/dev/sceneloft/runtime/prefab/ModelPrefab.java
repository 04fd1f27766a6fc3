package dev.sceneloft.runtime.prefab;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.graphics.Mesh;
import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Numbers;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import java.util.ArrayList;
import java.util.List;

/** A model as a prefab: a node for each of its own, so that they can be overridden and wired to. */
final class ModelPrefab {
  private static final int DECIMALS = 6;

  private ModelPrefab() {}

  static SceneFile read(Project project, String path) {
    Model model = project.assets().get(Model.class, path);
    if (model == null) {
      throw new BadInput(project.assets().problems(Model.class, path).getFirst());
    }
    // No node of the model has an empty name for its id.
    String root = " ";
    Fields components = Fields.EMPTY;
    for (ModelPrefabPlugin plugin : project.registry().plugins(ModelPrefabPlugin.class)) {
      components = components.merge(plugin.modelRootComponents(model, path));
    }
    List<SceneFile.Entry> entries = new ArrayList<>();
    entries.add(
        new SceneFile.Entry(
            root,
            null,
            Fields.of(Keys.NAME, Value.of(Project.stem(path)))
                .with(Keys.COMPONENTS, components.isEmpty() ? null : components),
            0));
    for (Model.Member node : model.nodes()) {
      Fields mesh =
          Fields.of(
              Mesh.TYPE.name(),
              Fields.of("model", Value.of(path)).with("part", Value.of(node.id())));
      Fields fields =
          node.rest()
              .pose()
              .toFields()
              .map((_, part) ->
                  ((Vec3) part)
                      .map(number ->
                          Math.abs(number) < 1e-3 && Math.abs(number) > 1e-7
                              ? number
                              : Numbers.round(number, DECIMALS)))
              .with(Keys.NAME, Value.of(node.name()))
              .with(Keys.COMPONENTS, node.parts().isEmpty() ? null : mesh);
      entries.add(
          new SceneFile.Entry(
              node.id(),
              node.parent() < 0 ? null : model.nodes().get(node.parent()).id(),
              fields,
              0));
    }
    return new SceneFile(path, Fields.EMPTY, entries);
  }
}
