package dev.sceneloft.workspace.share;

import dev.sceneloft.runtime.value.Fields;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One edit of a shared scene: its ops, led by the relinks that say how its parts' ids change. */
record SharedEdit(List<RelinkOp> relinks, List<SharedOp> ops) {
  static final SharedEdit EMPTY = new SharedEdit(List.of(), List.of());

  static SharedEdit decode(List<Fields> json) {
    return new SharedEdit(
        json.stream().filter(RelinkOp::isOne).map(RelinkOp::decode).toList(),
        json.stream().filter(line -> !RelinkOp.isOne(line)).map(SharedOp::decode).toList());
  }

  List<Fields> encode() {
    return Stream.concat(relinks.stream().map(RelinkOp::encode), ops.stream().map(SharedOp::encode))
        .toList();
  }

  boolean isEmpty() {
    return relinks.isEmpty() && ops.isEmpty();
  }

  /** The nodes that it names. */
  Set<String> nodes() {
    return Stream.concat(
            relinks.stream().map(RelinkOp::id),
            ops.stream().flatMap(shared -> Stream.ofNullable(shared.op().id())))
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }
}
