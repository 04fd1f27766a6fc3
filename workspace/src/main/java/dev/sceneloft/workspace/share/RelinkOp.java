package dev.sceneloft.workspace.share;

import dev.sceneloft.runtime.format.SceneReader;
import dev.sceneloft.runtime.link.MalformedMessage;
import dev.sceneloft.runtime.patch.Op;
import dev.sceneloft.runtime.patch.OpJson;
import dev.sceneloft.runtime.patch.Patch;
import dev.sceneloft.runtime.plugin.Registry;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The op that leads an edit which unpacks an instance, makes one or changes its prefab. Such an
 * edit gives parts new ids and copies their values, so others' work on them has to be carried over.
 *
 * @param parts the new id path of each part, by its old
 * @param seen what the file said, for its author, of the instance and of the nodes that it replaces
 */
record RelinkOp(String id, Map<String, String> parts, Fields seen) {
  private static final String NAME = "relink";

  private static final String PARTS = "parts";
  private static final String SEEN = "seen";

  /** For an edit between two expanded trees, whose patch starts at the file's tree {@code file}. */
  static Stream<RelinkOp> in(Patch patch, Tree before, Tree after, NodeTable file) {
    return patch.ops().stream()
        .flatMap(op ->
            op instanceof Op.Put put && put.id() != null && put.path().equals(List.of(Keys.PREFAB))
                ? Stream.of(put.id())
                    .map(id -> of(id, match(id, before, after), file))
                    .filter(relink ->
                        !relink.parts.isEmpty() || put.before() == null || put.after() == null)
                : Stream.empty());
  }

  static boolean isOne(Fields json) {
    return NAME.equals(json.text(OpJson.OP));
  }

  static RelinkOp decode(Fields op) {
    return new RelinkOp(
        MalformedMessage.expect(op.get(Keys.ID), Value.Text.class, Keys.ID).value(),
        paths(op.fields(PARTS)),
        op.fields(SEEN));
  }

  private static RelinkOp of(String id, Map<String, String> parts, NodeTable file) {
    Fields.Builder seen = new Fields.Builder();
    Stream.concat(Stream.of(id), parts.keySet().stream())
        .filter(node -> file.slotOf(node) != NodeTable.NONE)
        .forEach(node -> seen.add(node, file.data(file.slotOf(node)).own()));
    return new RelinkOp(id, parts, seen.build());
  }

  Fields encode() {
    return Fields.of(OpJson.OP, Value.of(NAME))
        .with(Keys.ID, Value.of(id))
        .with(PARTS, fields(parts))
        .with(SEEN, seen);
  }

  /** What leads the undo of its edit, which has ended at a file's tree. */
  RelinkOp inverse(NodeTable file) {
    Map<String, String> back = new TreeMap<>();
    parts.forEach((old, now) -> back.put(now, old));
    return of(id, back, file);
  }

  /** Whether the node is still there, with the prefab that the author saw. */
  boolean fits(NodeTable file) {
    int slot = file.slotOf(id);
    return slot != NodeTable.NONE
        && Objects.equals(file.data(slot).own().get(Keys.PREFAB), seen.fields(id).get(Keys.PREFAB));
  }

  /** Puts for the values that others have set since the author looked. */
  List<SharedOp> missed(NodeTable file, Registry registry) {
    List<SharedOp> puts = new ArrayList<>();
    for (String node : seen.keys()) {
      int slot = file.slotOf(node);
      if (slot != NodeTable.NONE) {
        Fields old = SceneReader.readNode(seen.fields(node).without(Keys.PARENT), registry);
        Fields now = SceneReader.readNode(file.data(slot).own().without(Keys.PARENT), registry);
        Stream.concat(old.keys().stream(), now.keys().stream())
            .distinct()
            .map(key -> new Op.Put(node, List.of(key), old.get(key), now.get(key)))
            .flatMap(put -> SharedOps.leaves(put, now))
            .forEach(puts::add);
      }
    }
    return puts;
  }

  /** Pairs each part that went with one that came in the same place, under the same name. */
  private static Map<String, String> match(String id, Tree before, Tree after) {
    Map<String, String> parts = new TreeMap<>();
    before
        .subtree(before.slotOf(id))
        .forEach(slot -> {
          int twin = after.slotOf(parts.getOrDefault(before.id(slot), before.id(slot)));
          if (twin != NodeTable.NONE) {
            Map<String, Deque<String>> came = new HashMap<>();
            onlyIn(after, twin, before)
                .forEach(node ->
                    came.computeIfAbsent(node.name(), _ -> new ArrayDeque<>()).add(node.id()));
            onlyIn(before, slot, after)
                .forEach(node ->
                    Optional.ofNullable(came.get(node.name()))
                        .map(Deque::poll)
                        .filter(now -> Ids.isPath(now) || node.isInherited())
                        .ifPresent(now -> parts.put(node.id(), now)));
          }
        });
    return parts;
  }

  private static Stream<NodeData> onlyIn(Tree tree, int parent, Tree other) {
    return tree.children(parent)
        .mapToObj(tree::data)
        .filter(node -> other.slotOf(node.id()) == NodeTable.NONE);
  }

  static Map<String, String> paths(Fields fields) {
    Map<String, String> paths = new TreeMap<>();
    fields.forEach((old, now) ->
        paths.put(old, MalformedMessage.expect(now, Value.Text.class, PARTS).value()));
    return paths;
  }

  static Fields fields(Map<String, String> paths) {
    Fields.Builder fields = new Fields.Builder();
    paths.forEach((old, now) -> fields.add(old, Value.of(now)));
    return fields.build();
  }
}
