package dev.sceneloft.runtime.format;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.geometry.Heightfield;
import dev.sceneloft.runtime.geometry.MapMesh;
import dev.sceneloft.runtime.geometry.Sculpt;
import dev.sceneloft.runtime.geometry.Terrain;
import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.runtime.plugin.Registry;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.value.Fields;
import java.nio.file.Path;
import java.util.List;

/**
 * The files that can be compared and merged. A terrain file is taken for a scene of one node, so
 * that nothing else needs code for it.
 */
public record MergeableFile(String path, Registry registry) {
  public static final List<String> SUFFIXES =
      List.of(SceneFile.SCENE_SUFFIX, SceneFile.PREFAB_SUFFIX, Material.SUFFIX, Heightfield.SUFFIX);

  private static final List<String> GEOMETRY =
      Keys.component(Terrain.TYPE.name(), MapMesh.GEOMETRY);

  public static boolean isNamedBy(String path) {
    return SUFFIXES.stream().anyMatch(path::endsWith);
  }

  /** Reads a version of it from anywhere. {@code name} is what messages call that. */
  public SceneFile read(Path file, String name) {
    return isTerrain()
        ? asScene(GeometryFile.readTerrain(file, name))
        : SceneReader.read(file, name, registry);
  }

  public SceneFile parse(byte[] content) {
    return isTerrain()
        ? asScene(GeometryFile.read(content, path))
        : SceneReader.parse(content, path, registry);
  }

  public void save(SceneFile content, Path file) {
    if (isTerrain()) {
      Heightfield terrain =
          (Heightfield) requireNonNull(content.entries().getFirst().fields().at(GEOMETRY));
      AtomicFile.write(file, path, out -> out.write(GeometryFile.bytes(terrain)));
    } else {
      new SceneWriter(registry).save(content, file);
    }
  }

  private boolean isTerrain() {
    return path.endsWith(Heightfield.SUFFIX);
  }

  private SceneFile asScene(Sculpt terrain) {
    return new SceneFile(
        path,
        Fields.EMPTY,
        List.of(new SceneFile.Entry("terrain", null, Fields.EMPTY.withPath(GEOMETRY, terrain), 0)));
  }
}
