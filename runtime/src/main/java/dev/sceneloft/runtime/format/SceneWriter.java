package dev.sceneloft.runtime.format;

import dev.sceneloft.runtime.graphics.Lighting;
import dev.sceneloft.runtime.plugin.Registry;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.schema.Descriptor;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a scene or prefab in canonical form: fixed order, and no value that is the default. */
public final class SceneWriter {
  private static final List<String> HEADER_ORDER = List.of("format", Keys.UID, Keys.LIGHTING);

  private static final List<String> SCRIPT_ORDER = List.of(Keys.ENABLED, Keys.PARAMS);

  private final Registry registry;
  private final EmbeddedData embeddedData;

  public SceneWriter(Registry registry) {
    this.registry = registry;
    embeddedData = new EmbeddedData(registry);
  }

  /** Replaces the file in one step, or leaves it as it was. */
  public void save(SceneFile file, Path path) {
    AtomicFile.write(path, file.name(), out -> write(file, out));
  }

  public byte[] bytes(SceneFile file) {
    return JsonWriter.bytes(out -> write(file, out));
  }

  /** The file as it would read back, so that two files are equal if they save the same. */
  public SceneFile canonical(SceneFile file) {
    return new SceneFile(
        file.name(),
        header(file).sorted(HEADER_ORDER),
        file.sorted().entries().stream()
            .map(entry ->
                new SceneFile.Entry(
                    entry.id(),
                    file.rootId().equals(entry.parent()) ? null : entry.parent(),
                    node(entry.fields(), entry.prefab() != null),
                    0))
            .toList());
  }

  private static Fields header(SceneFile file) {
    return file.header()
        .with(
            Keys.LIGHTING,
            unlessEmpty(
                Lighting.TYPE.descriptor().canonical(file.header().fields(Keys.LIGHTING), false)));
  }

  private void write(SceneFile file, OutputStream out) throws IOException {
    List<SceneFile.Entry> entries = EntryOrder.sort(file).entries();
    String root = entries.getFirst().id();
    // Each node is put in canonical form as it is written, so a large scene is never held twice.
    List<Value> nodes =
        new AbstractList<>() {
          @Override
          public Value get(int index) {
            return entry(entries.get(index), root);
          }

          @Override
          public int size() {
            return entries.size();
          }
        };
    Fields header =
        header(file)
            .with("format", Value.of(entries.stream().anyMatch(this::needsFormat2) ? 2 : 1));
    JsonWriter.write(header.sorted(HEADER_ORDER).with("nodes", new Value.Seq(nodes)), out);
  }

  /** Any other file stays one that earlier releases open. */
  private boolean needsFormat2(SceneFile.Entry entry) {
    return embeddedData.needsFormat2(entry.fields())
        && embeddedData.needsFormat2(node(entry.fields(), entry.prefab() != null));
  }

  private Fields entry(SceneFile.Entry entry, String root) {
    Fields fields = entry.fields().with(Keys.ID, Value.of(entry.id()));
    String parent = entry.parent();
    return node(
        parent == null || parent.equals(root) ? fields : fields.with(Keys.PARENT, Value.of(parent)),
        entry.prefab() != null);
  }

  /** In a pinned node, a value that is set is an override, even when it equals the default. */
  private Fields node(Fields node, boolean pinned) {
    return (pinned ? node : Keys.NODE.withoutDefaults(node))
        .sorted(Keys.ORDER)
        .map((key, value) ->
            switch (key) {
              case Keys.COMPONENTS ->
                  unlessEmpty(
                      ((Fields) value)
                          .map((type, fields) -> component(type, fields, pinned))
                          .sorted(List.of()));
              case Keys.SCRIPTS ->
                  unlessEmpty(
                      ((Fields) value)
                          .map((_, script) ->
                              script instanceof Fields settings
                                  ? script(settings, pinned)
                                  : script));
              case Keys.OVERRIDES ->
                  unlessEmpty(
                      ((Fields) value)
                          .map((_, override) -> unlessEmpty(node((Fields) override, true)))
                          .sorted(List.of()));
              default -> value;
            });
  }

  private Value component(String type, Value value, boolean pinned) {
    Descriptor descriptor = registry.descriptor(type);
    if (!(value instanceof Fields fields)) {
      return value;
    }
    return descriptor == null ? fields.sorted(List.of()) : descriptor.canonical(fields, pinned);
  }

  private static Fields script(Fields settings, boolean pinned) {
    Fields kept =
        !pinned && settings.flag(Keys.ENABLED, true) ? settings.without(Keys.ENABLED) : settings;
    return kept.with(Keys.PARAMS, unlessEmpty(settings.fields(Keys.PARAMS).sorted(List.of())))
        .sorted(SCRIPT_ORDER);
  }

  private static @Nullable Fields unlessEmpty(Fields fields) {
    return fields.isEmpty() ? null : fields;
  }
}
