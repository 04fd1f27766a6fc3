package dev.sceneloft.workspace.edit;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.component.AudioSource;
import dev.sceneloft.runtime.component.Material;
import dev.sceneloft.runtime.component.Mesh;
import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Selection;

/** Puts models, materials and sounds into a scene. */
public final class MediaEdits {
  private MediaEdits() {}

  /** A node that draws a model as one mesh, or plays a sound. */
  public static Preset presetFor(String path) {
    return new Preset(
        Project.stem(path),
        Model.isNamedBy(path)
            ? Fields.of(Mesh.TYPE.name(), Fields.of("model", Value.of(path)))
            : Fields.of(AudioSource.TYPE.name(), Fields.of("clip", Value.of(path))));
  }

  /** Whether a file is a material, and a node has a mesh to wear it. */
  public static boolean canDress(NodeData node, String path) {
    return path.endsWith(Material.SUFFIX) && Mesh.TYPE.in(node.components()) != null;
  }

  public static Edit dress(int slot, String material) {
    return ValueEdits.set(
        Selection.of(slot), Keys.component(Mesh.TYPE.name(), "material"), Value.of(material));
  }
}
