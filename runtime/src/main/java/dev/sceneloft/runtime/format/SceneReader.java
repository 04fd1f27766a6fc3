package dev.sceneloft.runtime.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.graphics.Lighting;
import dev.sceneloft.runtime.plugin.Registry;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Limits;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.schema.Descriptor;
import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.runtime.value.Embedded;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.runtime.value.Value;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads a scene or prefab file, checking every known key and keeping every unknown one. */
public final class SceneReader {
  private static final int MAX_SHARED = 10_000;

  private final JsonReader json;
  private final Registry registry;
  private final List<SceneFile.Entry> entries = new ArrayList<>();

  /** Large scenes repeat a few component settings, which are then held, and drawn, as one. */
  private final Map<Fields, Fields> shared = new HashMap<>();

  private SceneReader(JsonReader json, Registry registry) {
    this.json = json;
    this.registry = registry;
  }

  /** Reads a file whose entries come back parents first; {@code name} is for messages. */
  public static SceneFile read(Path path, String name, Registry registry) {
    try {
      return EntryOrder.sort(
          JsonReader.read(path, name, json -> new SceneReader(json, registry).file(name)));
    } catch (BadInput fault) {
      // A later format may explain the fault, and its key may stand anywhere in the file.
      try {
        JsonReader.read(
            path, name, json -> json.only("format", () -> json.format(SceneFile.FORMAT)));
      } catch (BadInput other) {
        throw other.report().text().startsWith("format ") ? other : fault;
      }
      throw fault;
    }
  }

  /** Reads a file's content from somewhere else than the disk. */
  public static SceneFile parse(byte[] content, String name, Registry registry) {
    return JsonReader.read(
            new ByteArrayInputStream(content),
            name,
            json -> new SceneReader(json, registry).file(name))
        .sorted();
  }

  /** A node's keys from outside, checked and typed as if a file had held them. */
  public static Fields readNode(Fields keys, Registry registry) {
    // Embedded data was checked when it was decoded, and is too large to go through text again.
    EmbeddedData data = new EmbeddedData(registry);
    Map<EmbeddedData.Place, Value> embedded = new HashMap<>();
    Fields withoutData =
        data.map(
            "",
            keys,
            (place, value) -> {
              if (value instanceof Embedded) {
                embedded.put(place, value);
                return Value.of("");
              }
              return value;
            });
    return data.map(
        "",
        reread(
            withoutData, json -> json.object("a node", new SceneReader(json, registry)::nodeKey)),
        embedded::getOrDefault);
  }

  /** As {@link #readNode}, for a scene's own keys. */
  public static Fields readHeader(Fields keys, Registry registry) {
    return reread(keys, json -> json.object("a scene", new SceneReader(json, registry)::headerKey));
  }

  private static Fields reread(Fields keys, Function<JsonReader, Fields> reader) {
    // In a list in a list, which is as deep as a file has a node, and so meets the same limit.
    return JsonReader.read(
        new ByteArrayInputStream(("[[" + JsonWriter.inline(keys) + "]]").getBytes(UTF_8)),
        "",
        json -> {
          List<Fields> read = new ArrayList<>();
          json.list("", () -> json.list("", () -> read.add(reader.apply(json))));
          return read.getFirst();
        });
  }

  /** A file's uid, without building its nodes. */
  public static @Nullable String readUid(Path path, String name) {
    return JsonReader.read(path, name, json -> json.only(Keys.UID, json::value)).text(Keys.UID);
  }

  private @Nullable Value headerKey(String key) {
    return switch (key) {
      case "format" -> json.format(SceneFile.FORMAT);
      case Keys.UID -> json.value(key, new Kind.Text());
      case Keys.LIGHTING ->
          json.object("\"lighting\"", field -> json.member(field, Lighting.TYPE.descriptor()));
      case "nodes" -> {
        json.list("\"nodes\"", this::entry);
        yield null;
      }
      default -> json.value();
    };
  }

  private SceneFile file(String name) {
    Fields header = json.object("a scene", this::headerKey);
    if (entries.isEmpty()) {
      throw json.fault("\"nodes\" must list at least a root node");
    }
    return new SceneFile(name, header.without("format"), entries);
  }

  private void entry() {
    int line = json.line();
    if (entries.size() == Limits.NODES) {
      throw json.fault(Limits.TOO_MANY_NODES);
    }
    Fields node = json.object("a node", this::nodeKey);
    String id = node.text(Keys.ID);
    if (id == null || id.isEmpty()) {
      throw json.faultAt(line, "a node needs an \"id\"");
    }
    if (Ids.isPath(id)) {
      throw json.faultAt(line, "the id \"" + id + "\" must not contain /");
    }
    entries.add(
        new SceneFile.Entry(
            id, node.text(Keys.PARENT), node.without(Keys.ID).without(Keys.PARENT), line));
  }

  private @Nullable Value nodeKey(String key) {
    return switch (key) {
      case Keys.PARENT -> json.isNull() ? null : json.value(key, new Kind.Text());
      case Keys.ID, Keys.NAME, Keys.PREFAB, Keys.PREFAB_UID -> json.value(key, new Kind.Text());
      case Keys.COMPONENTS -> share(json.object("\"components\"", this::component));
      case Keys.SCRIPTS -> scripts();
      case Keys.OVERRIDES ->
          json.object("\"overrides\"", _ -> json.object("an override", this::overrideKey));
      default -> json.member(key, Keys.NODE);
    };
  }

  private @Nullable Value overrideKey(String key) {
    return key.equals(Keys.REMOVED) ? json.value(key, new Kind.Bool()) : nodeKey(key);
  }

  private Value component(String type) {
    Descriptor descriptor = registry.descriptor(type);
    return json.isNull() || descriptor == null
        ? json.value()
        : json.object("the component " + type, field -> json.member(field, descriptor));
  }

  /** A script's path is the key that overrides merge by, so it gets one spelling. */
  private Fields scripts() {
    Fields read = json.object("\"scripts\"", this::script);
    Fields scripts = Fields.EMPTY;
    for (int i = 0; i < read.size(); i++) {
      String path = SceneFile.withoutScheme(read.key(i));
      if (path.isEmpty() || scripts.has(path)) {
        throw json.fault(
            path.isEmpty() ? "a script needs a path" : "duplicate key \"" + path + "\"");
      }
      scripts = scripts.with(path, read.value(i));
    }
    return scripts;
  }

  private Value script(String path) {
    return json.isNull()
        ? json.value()
        : json.object(
            "the script " + path,
            key ->
                switch (key) {
                  case Keys.ENABLED -> json.value(key, new Kind.Bool());
                  case Keys.PARAMS -> json.object("\"params\"", _ -> withReferences(json.value()));
                  default -> json.value();
                });
  }

  private Value withReferences(Value param) {
    if (param instanceof Value.Seq seq) {
      return Value.list(seq.items().stream().map(this::withReferences).toList());
    }
    return param instanceof Fields fields ? requireNonNullElse(Ref.from(fields), param) : param;
  }

  private Fields share(Fields fields) {
    if (shared.size() == MAX_SHARED) {
      shared.clear();
    }
    return shared.computeIfAbsent(fields, _ -> fields);
  }
}
