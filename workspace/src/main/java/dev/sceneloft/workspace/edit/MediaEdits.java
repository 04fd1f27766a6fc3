package dev.sceneloft.workspace.edit;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.audio.AudioSource;
import dev.sceneloft.runtime.decode.Bitmap;
import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.runtime.graphics.Mesh;
import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Selection;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Puts models, materials and sounds into a scene. */
public final class MediaEdits {
  private MediaEdits() {}

  /** Adds a top-level node at a world point, which draws a model as one mesh or plays a sound. */
  public static Edit add(Tree tree, String path, Vec3 point) {
    return TreeEdits.add(
        presetFor(path), tree.root(), TreeEdits.localPoint(tree, tree.root(), point));
  }

  private static Preset presetFor(String path) {
    return new Preset(
        Project.stem(path),
        Model.isNamedBy(path)
            ? Fields.of(Mesh.TYPE.name(), Fields.of("model", Value.of(path)))
            : Fields.of(AudioSource.TYPE.name(), Fields.of("clip", Value.of(path))));
  }

  /**
   * Gives a material to the meshes of a node and below it, or an image to its own mesh. Null if the
   * file is neither, or there is no such mesh.
   */
  public static @Nullable Edit dress(Tree tree, int slot, String path) {
    IntPredicate isMesh =
        each -> tree.data(each).components().get(Mesh.TYPE.name()) instanceof Fields;
    if (Bitmap.isNamedBy(path) && isMesh.test(slot)) {
      return ValueEdits.set(
          Selection.of(slot), Keys.component(Material.TYPE.name(), "colorMap"), Value.of(path));
    }
    return path.endsWith(Material.SUFFIX) && tree.subtree(slot).anyMatch(isMesh)
        ? draft ->
            ValueEdits.set(
                    Selection.of(tree.subtree(slot).filter(isMesh).toArray()),
                    Keys.component(Mesh.TYPE.name(), "material"),
                    Value.of(path))
                .writeTo(draft)
        : null;
  }
}
