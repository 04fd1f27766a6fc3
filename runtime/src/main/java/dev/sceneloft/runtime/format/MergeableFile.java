package dev.sceneloft.runtime.format;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.runtime.plugin.Registry;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.schema.DataField;
import dev.sceneloft.runtime.value.Embedded;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The files that can be compared and merged. A side file is treated as a scene of one node, so that
 * nothing else needs code for it.
 */
public record MergeableFile(String path, Registry registry) {
  private static final Value UNKNOWN = Value.of("unknown");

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
      AtomicFile.write(file, path, out -> out.write(new SideFile(content.header(), data).bytes()));
    }
  }

  /**
   * The base on which to merge two versions. Side files that are not known to descend from the same
   * data get one that neither can be patched from, so they conflict as wholes.
   *
   * @param base git's, which it lacks if both sides added the file, and may have taken from an
   *     unrelated file that it thinks was renamed
   * @param oldFiles gives the content of a format 1 file, or throws {@link BadInput}
   */
  public SceneFile baseOf(
      @Nullable SceneFile base,
      SceneFile ours,
      SceneFile theirs,
      Function<String, byte[]> oldFiles) {
    Owner owner = owner();
    if (owner == null) {
      return base == null ? ours.bare() : base;
    }
    Fields header = theirs.header();
    if (base != null
        && Objects.equals(ours.header().get(SideFile.NODE), header.get(SideFile.NODE))) {
      return base;
    }
    String from = ours.header().equals(header) ? header.text(SideFile.FROM) : null;
    try {
      return asScene(
          owner,
          header,
          from == null
              ? UNKNOWN
              : from.isEmpty() ? null : owner.codec().read(oldFiles.apply(from), from));
    } catch (BadInput _) {
      return asScene(owner, header, UNKNOWN);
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

  private SceneFile asScene(Owner owner, SideFile file) {
    return asScene(owner, file.header(), file.data());
  }

  private SceneFile asScene(Owner owner, Fields header, @Nullable Value data) {
    return new SceneFile(
        path,
        header,
        List.of(
            new SceneFile.Entry(
                owner.codec().kind(), null, Fields.EMPTY.withPath(owner.keys(), data), 0)));
  }
}
