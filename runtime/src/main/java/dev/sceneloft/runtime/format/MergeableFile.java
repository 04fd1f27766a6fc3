package dev.sceneloft.runtime.format;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.runtime.plugin.Registry;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.schema.DataField;
import dev.sceneloft.runtime.value.Embedded;
import dev.sceneloft.runtime.value.Fields;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The files that can be compared and merged. A side file is treated as a scene of one node, so that
 * nothing else needs code for it.
 */
public record MergeableFile(String path, Registry registry) {
  public static List<String> suffixes(Registry registry) {
    return Stream.concat(
            Stream.of(SceneFile.SCENE_SUFFIX, SceneFile.PREFAB_SUFFIX, Material.SUFFIX),
            registry.dataFields().stream()
                .flatMap(field ->
                    field.codec() instanceof SideFileCodec codec
                        ? Stream.of(codec.sideFileSuffix())
                        : Stream.empty()))
        .distinct()
        .toList();
  }

  public boolean isMergeable() {
    return suffixes(registry).stream().anyMatch(path::endsWith);
  }

  public boolean isSideFile() {
    return owner() != null;
  }

  /** Reads a version of it from anywhere. {@code name} is what messages call that. */
  public SceneFile read(Path file, String name) {
    Owner owner = owner();
    return owner == null
        ? SceneReader.read(file, name, registry)
        : asScene(owner, SideFile.read(owner.codec(), file, name));
  }

  public SceneFile parse(byte[] content) {
    Owner owner = owner();
    return owner == null
        ? SceneReader.parse(content, path, registry)
        : asScene(owner, SideFile.read(owner.codec(), content, path));
  }

  public void save(SceneFile content, Path file) {
    Owner owner = owner();
    if (owner == null) {
      new SceneWriter(registry).save(content, file);
    } else {
      Embedded data =
          (Embedded) requireNonNull(content.entries().getFirst().fields().at(owner.keys()));
      AtomicFile.write(file, path, out -> out.write(SideFile.bytes(data)));
    }
  }

  /** The field whose values a side file holds. */
  private record Owner(SideFileCodec codec, List<String> keys) {}

  private @Nullable Owner owner() {
    for (DataField field : registry.dataFields()) {
      if (field.codec() instanceof SideFileCodec codec && path.endsWith(codec.sideFileSuffix())) {
        return new Owner(codec, Keys.component(field.component(), field.field()));
      }
    }
    return null;
  }

  private SceneFile asScene(Owner owner, Embedded data) {
    return new SceneFile(
        path,
        Fields.EMPTY,
        List.of(
            new SceneFile.Entry(
                owner.codec().kind(), null, Fields.EMPTY.withPath(owner.keys(), data), 0)));
  }
}
