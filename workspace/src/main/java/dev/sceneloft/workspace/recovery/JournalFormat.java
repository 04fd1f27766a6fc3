package dev.sceneloft.workspace.recovery;

import static dev.sceneloft.runtime.patch.OpJson.OP;
import static dev.sceneloft.runtime.patch.OpJson.PATH;
import static dev.sceneloft.runtime.patch.OpJson.VALUE;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import dev.sceneloft.runtime.format.JsonReader;
import dev.sceneloft.runtime.format.JsonWriter;
import dev.sceneloft.runtime.geometry.BinaryGeometry;
import dev.sceneloft.runtime.patch.Diff;
import dev.sceneloft.runtime.patch.Op;
import dev.sceneloft.runtime.patch.OpJson;
import dev.sceneloft.runtime.patch.Patch;
import dev.sceneloft.runtime.plugin.Registry;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.MutableTree;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.schema.Codec;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Paintable;
import dev.sceneloft.runtime.value.Value;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A journal file, as JSON lines. A script's is one line. A scene's names its file and root, and
 * goes on with patches, each ended by a mark: the first builds what the file held, the others edit
 * that. It needs no other file, so it still reads after a {@code git pull}.
 */
final class JournalFormat {
  private static final String IN_PLACE_OF = "inPlaceOf";

  private static final Fields MARK = Fields.of(OP, Value.of("mark"));

  private final Registry registry;
  private @Nullable String path;
  private List<Unsaved.OuterInstance> inPlaceOf = List.of();
  private MutableTree tree = new MutableTree(0);
  private @Nullable Tree base;
  private @Nullable Unsaved result;

  private JournalFormat(Registry registry) {
    this.registry = registry;
  }

  /** Writes a whole journal. */
  static void write(Unsaved work, OutputStream out) throws IOException {
    Fields head = Fields.EMPTY.with(PATH, text(work.path()));
    switch (work) {
      case Unsaved.Script script ->
          JsonWriter.writeLines(
              List.of(
                  head.with(OP, Value.of("script"))
                      .with("base", Value.of(script.base()))
                      .with(VALUE, Value.of(script.text()))),
              out);
      case Unsaved.Scene scene -> {
        String root = scene.base().id(scene.base().root());
        Value outers =
            Value.list(
                scene.inPlaceOf().stream()
                    .map(outer ->
                        Fields.of(Keys.ID, Value.of(outer.id())).with(PATH, text(outer.path())))
                    .toList());
        JsonWriter.writeLines(
            List.of(
                head.with(OP, Value.of("scene"))
                    .with(Keys.ID, Value.of(root))
                    .with(IN_PLACE_OF, outers)),
            out);
        append(Diff.between(bare(root).snapshot(), scene.base()), out);
        append(Diff.between(scene.base(), scene.tree()), out);
      }
    }
  }

  static void append(Patch patch, OutputStream out) throws IOException {
    JsonWriter.writeLines(
        Stream.<Value>concat(
                patch.ops().stream().flatMap(JournalFormat::split).map(JournalFormat::encode),
                Stream.of(MARK))
            .toList(),
        out);
  }

  /** What a journal holds up to its last mark, or null if it has not come that far. */
  static @Nullable Unsaved read(Path file, Registry registry) {
    JournalFormat journal = new JournalFormat(registry);
    try {
      JsonReader.readEach(
          file,
          file.toString(),
          json -> journal.replay(json.object("a line", _ -> withGeometry(json.value(), file))));
    } catch (RuntimeException _) {
      // The process ended in the middle of a line. All before it is good.
    }
    return journal.result;
  }

  /** A component's values go one by one, so that a large one is not written with each other. */
  private static Stream<? extends Op> split(Op op) {
    return op instanceof Op.Put put && put.path().equals(List.of(Keys.COMPONENTS))
        ? put.leaves(_ -> false)
        : Stream.of(op);
  }

  private static Fields encode(Op op) {
    if (op instanceof Op.Put put && put.before() instanceof Paintable before) {
      Fields stroke = before.strokeTo(put.after());
      if (stroke != null) {
        return OpJson.encode(put).with(OP, Value.of("sculpt")).with(VALUE, stroke);
      }
    }
    return OpJson.encode(op);
  }

  private void replay(Fields line) {
    String id = line.text(Keys.ID);

    switch (requireNonNull(line.text(OP))) {
      case "script" ->
          result =
              new Unsaved.Script(
                  requireNonNull(line.text(PATH)),
                  requireNonNull(line.text("base")),
                  requireNonNull(line.text(VALUE)));
      case "scene" -> {
        path = line.text(PATH);
        inPlaceOf =
            line.get(IN_PLACE_OF) instanceof Value.Seq(List<Value> outers)
                ? outers.stream()
                    .map(Fields.class::cast)
                    .map(outer ->
                        new Unsaved.OuterInstance(
                            outer.text(PATH), requireNonNull(outer.text(Keys.ID))))
                    .toList()
                : List.of();
        tree = bare(requireNonNull(id));
      }

      case "sculpt" -> sculpt(requireNonNull(id), line.texts(PATH), line.fields(VALUE));
      case "mark" -> {
        base = requireNonNullElseGet(base, tree::snapshot);
        result = new Unsaved.Scene(path, base, tree.snapshot(), inPlaceOf);
      }
      default -> OpJson.decode(line).applyTo(tree);
    }
  }

  private void sculpt(String id, List<String> keys, Fields stroke) {
    Value stored = requireNonNull(tree.data(tree.slotOf(id)).own().at(keys));
    Codec codec =
        registry.dataFields().stream()
            .filter(data -> Keys.component(data.component(), data.field()).equals(keys))
            .findFirst()
            .orElseThrow()
            .codec();
    Paintable before = (Paintable) (stored instanceof Fields json ? codec.decode(json) : stored);
    new Op.Put(id, keys, null, before.withStroke(stroke, true)).applyTo(tree);
  }

  /** A journal of format 1 names its unsaved geometry, and has a copy of each beside it. */
  private static Value withGeometry(Value value, Path journal) {
    if (value instanceof Value.Text(String name) && BinaryGeometry.isNamedBy(name)) {
      try {
        return BinaryGeometry.read(
            Files.readAllBytes(journal.resolveSibling(name.replaceAll("[/\\\\:]", "^"))), name);
      } catch (IOException | BadInput _) {
        // It is among the project's files, or else its node comes back as a placeholder.
        return value;
      }
    }
    return value instanceof Fields fields
        ? fields.map((_, inner) -> withGeometry(inner, journal))
        : value;
  }

  private static MutableTree bare(String root) {
    MutableTree bare = new MutableTree(1);
    bare.setRoots(bare.add(NodeData.plain(root, Fields.EMPTY)));
    return bare;
  }

  private static @Nullable Value text(@Nullable String text) {
    return text == null ? null : Value.of(text);
  }
}
