package dev.sceneloft.runtime.format;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Ids;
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

  public static final String EXPORT_EXCLUDE = "exportExclude";
  public static final String DEFAULT_LAYER = "Default";
  public static final int MAX_LAYERS = Integer.SIZE;

  private static final int FORMAT = 1;
  private static final String ID = "id";
  private static final Vec3 DEFAULT_GRAVITY = new Vec3(0, -9.81, 0);
  private static final String DEFAULT_ENTRY_SCENE = "scenes/main.scene.json";
  private static final Kind NAMES = new Kind.ListOf(new Kind.Text());
  private static final Descriptor KEYS =
      new Descriptor(
          "Project",
          "",
          List.of(
              new Field("name", new Kind.Text(), Value.of(""), "The game's name."),
              new Field(ID, new Kind.Text(), Value.of(""), "What its saved values go by."),
              new Field(
                  "entryScene",
                  new Kind.Text(),
                  Value.of(DEFAULT_ENTRY_SCENE),
                  "The scene that the game starts in."),
              new Field("gravity", new Kind.Vector(""), DEFAULT_GRAVITY, "The pull on every body."),
              new Field(
                  "layers", NAMES, Value.texts(List.of(DEFAULT_LAYER)), "The names of the layers."),
              new Field(
                  "noCollide",
                  new Kind.ListOf(NAMES),
                  Value.Seq.EMPTY,
                  "Pairs of layers that pass through each other."),
              new Field(
                  EXPORT_EXCLUDE,
                  NAMES,
                  Value.Seq.EMPTY,
                  "Patterns, as in .gitignore, of files that an export leaves out.")));

  public static ProjectSettings read(Path path, String name) {
    return JsonReader.read(
        path,
        name,
        json -> {
          ProjectSettings settings =
              new ProjectSettings(
                  json.object(
                      "the project",
                      key -> key.equals("format") ? json.format(FORMAT) : json.member(key, KEYS)));
          if (settings.layers().size() > MAX_LAYERS) {
            throw new BadInput(name, 0, "more than the limit of 32 layers, counting Default");
          }
          return settings;
        });
  }

  public void save(Path path, String name) {
    AtomicFile.write(path, name, out -> out.write(bytes()));
  }

  public byte[] bytes() {
    return JsonWriter.bytes(out -> JsonWriter.write(canonical(), out));
  }

  /** The fields as they are saved. */
  public Fields canonical() {
    List<String> order = Stream.concat(Stream.of("format"), KEYS.fieldNames().stream()).toList();
    return KEYS.withoutDefaults(fields).with("format", Value.of(FORMAT)).sorted(order);
  }

  public @Nullable String name() {
    return fields.text("name");
  }

  /** Null if the project states none. */
  public @Nullable String id() {
    String id = fields.text(ID);
    return "".equals(id) ? null : id;
  }

  /** The settings of a new project that is a copy of this one. */
  public ProjectSettings withNewId() {
    return new ProjectSettings(fields.with(ID, Value.of(Ids.random())));
  }

  public String entryScene() {
    return requireNonNullElse(fields.text("entryScene"), DEFAULT_ENTRY_SCENE);
  }

  /** The layers' names. {@code Default} is always among them. */
  public List<String> layers() {
    return Stream.concat(Stream.of(DEFAULT_LAYER), fields.texts("layers").stream())
        .distinct()
        .toList();
  }

  /** The pairs of layers that pass through each other. */
  public List<List<String>> noCollide() {
    return requireNonNullElse(Value.itemsOf(fields.get("noCollide")), List.<Value>of()).stream()
        .map(Value::textsOf)
        .toList();
  }

  public List<String> exportExclude() {
    return fields.texts(EXPORT_EXCLUDE);
  }

  public Vec3 gravity() {
    return fields.vector("gravity", DEFAULT_GRAVITY);
  }

  /** Whether the project has a layer of this name. */
  public boolean hasLayer(String layer) {
    return layer.equals(DEFAULT_LAYER) || fields.texts("layers").contains(layer);
  }

  public String requireLayer(String layer) {
    if (!hasLayer(layer)) {
      throw BadInput.unknown("layer", layer, layers());
    }
    return layer;
  }

  public boolean collide(String a, String b) {
    return noCollide().stream()
        .noneMatch(pair -> pair.equals(List.of(a, b)) || pair.equals(List.of(b, a)));
  }

  public int layerBit(String layer) {
    return 1 << layers().indexOf(layer);
  }

  /** The bits of the layers that a layer collides with. */
  public int collisionMask(String layer) {
    return layers().stream().filter(other -> collide(layer, other)).mapToInt(this::layerBit).sum();
  }
}
