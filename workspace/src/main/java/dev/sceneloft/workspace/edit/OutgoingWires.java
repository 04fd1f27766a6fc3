package dev.sceneloft.workspace.edit;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.References;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.runtime.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells the wires that leave a group of nodes from those that stay inside it. */
final class OutgoingWires {
  private OutgoingWires() {}

  /**
   * The paths of a node's fields and params, and of its {@code after}, that hold a wire that leads
   * out.
   */
  static List<List<String>> outwardPaths(Fields own, Predicate<Ref> outside) {
    List<List<String>> paths = new ArrayList<>();
    for (References.Site site : References.sites(own)) {
      if (site.refs().stream().anyMatch(outside)) {
        paths.add(site.path());
      }
    }
    if (own.texts(Keys.AFTER).stream().anyMatch(id -> outside.test(Ref.to(id, null)))) {
      paths.add(List.of(Keys.AFTER));
    }
    return paths;
  }

  /** A list loses only what leads out. */
  static Fields withoutOutward(Fields own, Predicate<Ref> outside) {
    Fields kept = own;
    for (List<String> wire : outwardPaths(own, outside)) {
      kept =
          kept.withPath(
              wire,
              wire.size() > 1
                  ? inside(requireNonNull(own.at(wire)), outside)
                  : Value.texts(
                      own.texts(Keys.AFTER).stream()
                          .filter(id -> !outside.test(Ref.to(id, null)))
                          .toList()));
    }
    return kept;
  }

  private static @Nullable Value inside(Value value, Predicate<Ref> outside) {
    return switch (value) {
      case Ref ref when outside.test(ref) -> null;
      case Fields record -> record.map((_, member) -> inside(member, outside));
      case Value.Seq(List<Value> items) when !items.isEmpty() -> {
        List<Value> kept =
            items.stream().flatMap(item -> Stream.ofNullable(inside(item, outside))).toList();
        yield kept.isEmpty() ? null : Value.list(kept);
      }
      default -> value;
    };
  }
}
