package dev.sceneloft.runtime.format;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.schema.Descriptor;
import dev.sceneloft.runtime.schema.Field;
import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The content of {@code project.json}, with unknown keys kept. */
public record ProjectSettings(Fields fields) {
  public static final String FILE_NAME = "project.json";

  private static final String DEFAULT_ENTRY_SCENE = "scenes/main.scene.json";
  private static final Kind NAMES = new Kind.ListOf(new Kind.Words());
  private static final Descriptor KEYS =
      new Descriptor(
          "Project",
          "",
          List.of(
              new Field("name", new Kind.Words(), Value.of(""), "The game's name."),
              new Field(
                  "entryScene",
                  new Kind.Words(),
                  Value.of(DEFAULT_ENTRY_SCENE),
                  "The scene that the game starts in."),
              new Field(
                  "gravity", new Kind.Triple(""), new Vec3(0, -9.81, 0), "The pull on every body."),
              new Field(
                  "layers", NAMES, Value.texts(List.of("Default")), "The names of the layers."),
              new Field(
                  "noCollide",
                  new Kind.ListOf(NAMES),
                  Value.Seq.EMPTY,
                  "Pairs of layers that pass through each other.")));

  public static ProjectSettings read(Path path, String name) {
    return new ProjectSettings(
        JsonReader.read(
            path,
            name,
            json ->
                json.object(
                    "the project",
                    key -> key.equals("format") ? json.format() : json.member(key, KEYS))));
  }

  public void save(Path path, String name) {
    List<String> order = Stream.concat(Stream.of("format"), KEYS.fieldNames().stream()).toList();
    Fields canonical =
        KEYS.withoutDefaults(fields).with("format", Value.of(SceneFile.FORMAT)).sorted(order);
    AtomicFile.write(path, name, out -> JsonWriter.write(canonical, out));
  }

  public @Nullable String name() {
    return fields.text("name");
  }

  public String entryScene() {
    return requireNonNullElse(fields.text("entryScene"), DEFAULT_ENTRY_SCENE);
  }

  /** The layers' names. {@code Default} is always among them. */
  public List<String> layers() {
    return Stream.concat(Stream.of("Default"), fields.texts("layers").stream()).distinct().toList();
  }

  /** The pairs of layers that pass through each other. */
  public List<List<String>> noCollide() {
    return requireNonNullElse(Value.itemsOf(fields.get("noCollide")), List.<Value>of()).stream()
        .map(Value::textsOf)
        .toList();
  }
}
