package dev.sceneloft.workspace.share;

import static dev.sceneloft.workspace.share.SharedOps.OP;
import static dev.sceneloft.workspace.share.SharedOps.PATH;
import static dev.sceneloft.workspace.share.SharedOps.STROKE;
import static dev.sceneloft.workspace.share.SharedOps.VALUE;
import static dev.sceneloft.workspace.share.SharedOps.op;
import static dev.sceneloft.workspace.share.SharedOps.placing;
import static dev.sceneloft.workspace.share.SharedOps.put;
import static dev.sceneloft.workspace.share.SharedOps.text;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.format.JsonWriter;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.format.SceneReader;
import dev.sceneloft.runtime.format.SceneWriter;
import dev.sceneloft.runtime.geometry.Heightfield;
import dev.sceneloft.runtime.geometry.TerrainPatch;
import dev.sceneloft.runtime.link.MalformedMessage;
import dev.sceneloft.runtime.patch.Op;
import dev.sceneloft.runtime.plugin.Registry;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Limits;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.MutableTree;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.References;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Applies one edit's ops. Any edit can be applied after any other, always leaves a valid tree, and
 * gives the same tree on every machine.
 */
final class OpRunner {
  private static final int NONE = NodeTable.NONE;

  /**
   * On an op that takes another back: what must still stand, or else someone has changed it since.
   */
  private static final String IF = "if";

  /** On a remove that takes an insert back: the nodes that were wired to it from the start. */
  private static final String WIRED = "wired";

  private final SharedTree start;
  private final MutableTree tree;
  private final Registry registry;
  private final List<Fields> inverse = new ArrayList<>();
  private final List<RelinkOp> relinks = new ArrayList<>();

  /** The redirects that this edit makes, which hold once it is over. */
  private final Map<String, String> renamed = new HashMap<>();

  /** Puts that a relink's author had not seen. */
  private final List<Fields> missed = new ArrayList<>();

  /** The nodes of relinks that came too late, whose ops are left out. */
  private final Set<String> overtaken = new HashSet<>();

  /** The nodes that this edit names. */
  private final Set<String> touched = new LinkedHashSet<>();

  /** The nodes that could not be moved. */
  private final Set<String> stuck = new HashSet<>();

  private Map<String, String> redirects;
  private @Nullable Map<String, List<String>> wires;

  private OpRunner(SharedTree start, List<Fields> ops, Registry registry) {
    this.start = start;
    this.registry = registry;
    tree = start.tree().edit();
    redirects = start.redirects();
    ops.forEach(op -> Optional.ofNullable(op.text(Keys.ID)).ifPresent(touched::add));
    ops.forEach(this::apply);
    if (!relinks.isEmpty()) {
      carryOver();
    }
    touched.stream()
        .mapToInt(tree::slotOf)
        .filter(slot -> slot != NONE)
        .forEach(this::dropDeadOverrides);
  }

  /** It throws for an op that is malformed, or would make a file that cannot be read. */
  static OpRunner run(SharedTree start, List<Fields> ops, Registry registry) {
    OpRunner first = new OpRunner(start, ops, registry);
    // A transform that was meant for under another parent would make the node jump.
    return first.stuck.isEmpty()
        ? first
        : new OpRunner(
            start,
            ops.stream()
                .filter(op ->
                    !first.stuck.contains(op.text(Keys.ID))
                        || op.texts(PATH).size() != 1
                        || Keys.TRANSFORM.field(op.texts(PATH).getFirst()) == null)
                .toList(),
            registry);
  }

  SharedTree result() {
    return new SharedTree(tree.snapshot(), redirects, start.edits() + 1);
  }

  /** The ops that take the edit back, where no one has built on it. */
  List<Fields> inverse() {
    wires = null;
    return Stream.concat(
            relinks.stream().map(relink -> relink.inverse(tree).toOp()),
            inverse.reversed().stream()
                .map(op ->
                    text(op, OP).equals("remove")
                        ? op.without(VALUE)
                            .with(IF, digest(op.fields(VALUE)))
                            .with(WIRED, Value.texts(wiredTo(text(op, Keys.ID))))
                        : op))
        .toList();
  }

  private void apply(Fields op) {
    String id = op.text(Keys.ID);
    if (overtaken.contains(id)) {
      return;
    }
    int slot = id == null ? NONE : tree.slotOf(id);
    boolean isPart = slot != NONE && slot != tree.root();
    switch (text(op, OP)) {
      case "put" -> route(op, false);
      case "insert" -> {
        if (slot == NONE) {
          insert(text(op, Keys.ID), op);
        }
      }
      case "move" -> {
        if (!isPart
            || (op.has(IF) && !tree.id(tree.parent(slot)).equals(op.text(IF)))
            || !move(slot, op)) {
          stuck.add(text(op, Keys.ID));
        }
      }
      case "remove" -> {
        if (isPart) {
          removeUnlessUsed(slot, op);
        } else if (id != null && slot == NONE && !op.has(IF)) {
          route(put(id, List.of(Keys.REMOVED), Value.of(true)), false);
        }
      }
      case RelinkOp.NAME -> relink(RelinkOp.of(op));
      default -> throw new MalformedMessage("not an op");
    }
  }

  private void relink(RelinkOp relink) {
    redirects = new HashMap<>(redirects);
    if (relink.fits(tree)) {
      relinks.add(relink);
      missed.addAll(relink.missed(tree, registry));
      renamed.putAll(relink.parts());
      redirects.keySet().removeIf(old -> Ids.isWithin(old, relink.id()));
      relink.parts().values().forEach(redirects::remove);
      return;
    }
    // Another relink or a delete came first. What its author does next goes to the parts that
    // stand.
    overtaken.add(relink.id());
    relink
        .parts()
        .forEach((old, now) -> {
          overtaken.addAll(List.of(old, now));
          if (tree.slotOf(Ids.head(now)) == NONE) {
            redirects.put(now, old);
          }
        });
  }

  /** Takes others' values, children and wires along to the parts' new ids. */
  private void carryOver() {
    redirects.putAll(renamed);
    for (RelinkOp relink : relinks) {
      int top = tree.slotOf(relink.id());
      for (int child : top == NONE ? new int[0] : tree.children(top).toArray()) {
        String parent = tree.data(child).own().text(Keys.PARENT);
        if (renamed.containsKey(parent)) {
          move(child, lastUnder(requireNonNull(parent)));
        }
      }
    }
    missed.forEach(op -> route(op, true));
    tree.subtree(tree.root())
        .forEach(slot -> {
          NodeData node = tree.data(slot);
          Fields rewired = rewire(node.own());
          if (!rewired.equals(node.own())) {
            tree.setData(slot, node.withOwn(rewired));
          }
        });
  }

  private void dropDeadOverrides(int slot) {
    Fields own = tree.data(slot).own();
    if (own.has(Keys.OVERRIDES) && !own.has(Keys.PREFAB)) {
      set(slot, put(tree.id(slot), List.of(Keys.OVERRIDES), null));
    }
  }

  /** Where the node that had an id path is now. */
  private String resolve(String path) {
    String now = path;
    for (int hops = 0;
        hops < redirects.size() && redirects.containsKey(now) && tree.slotOf(now) == NONE;
        hops++) {
      now = requireNonNull(redirects.get(now));
    }
    return now;
  }

  private Fields rewire(Fields node) {
    return redirects.isEmpty()
        ? node
        : References.map(node, ref -> ref.node() == null ? ref : ref.withNode(resolve(ref.node())));
  }

  /** Applies a put where its node is now. A {@code carried} one was made before a relink. */
  private void route(Fields op, boolean carried) {
    String id = op.text(Keys.ID);
    List<String> path = op.texts(PATH);
    if (path.isEmpty()) {
      throw new MalformedMessage("a put has no path");
    }
    if (id == null) {
      set(NONE, op);
      return;
    }
    boolean isInner = path.size() > 2 && path.getFirst().equals(Keys.OVERRIDES);
    String meant = isInner ? Ids.join(id, path.get(1)) : id;
    String target = resolve(meant);
    int slot = tree.slotOf(Ids.head(target));
    if (slot == NONE) {
      return;
    }
    List<String> rest = isInner ? path.subList(2, path.size()) : path;
    Fields own = tree.data(slot).own();
    Value value = op.get(VALUE);
    if (!carried && target.equals(meant)) {
      set(slot, op);
    } else if (Ids.isPath(target)) {
      set(
          slot,
          op.with(
              PATH,
              Value.texts(
                  Stream.concat(Stream.of(Keys.OVERRIDES, Ids.tail(target)), rest.stream())
                      .toList())));
    } else if (rest.equals(List.of(Keys.REMOVED))) {
      if (Value.of(true).equals(value) && slot != tree.root()) {
        tree.subtree(slot).boxed().toList().reversed().forEach(this::remove);
      }
    } else if (own.has(Keys.PREFAB) || op.has(STROKE)) {
      set(slot, op.with(PATH, Value.texts(rest)));
    } else if (value != null) {
      // An override is laid over the node. One that was cleared has no prefab's value to go back
      // to.
      set(
          slot,
          op.with(PATH, Value.texts(rest))
              .with(VALUE, own.merge(Fields.EMPTY.withPath(rest, value)).at(rest)));
    }
  }

  private void set(int slot, Fields op) {
    List<String> path = op.texts(PATH);
    Fields old = slot == NONE ? tree.header() : tree.data(slot).own();
    if (slot != NONE && op.has(STROKE) && !sculpt(slot, op)) {
      return;
    }
    if (op.has(IF) && !describe(old.at(path)).equals(op.get(IF))) {
      return;
    }
    if ((slot == NONE ? Set.of("format", "nodes") : Set.of(Keys.ID, Keys.PARENT))
        .contains(path.getFirst())) {
      throw new MalformedMessage("not a value that can be set");
    }
    Fields wanted = old.withPath(path, op.get(VALUE));
    Fields now =
        slot == NONE
            ? SceneReader.readHeader(wanted, registry)
            : rewire(SceneReader.readNode(wanted, registry));
    if (slot == NONE) {
      tree.setHeader(now);
    } else {
      tree.setData(slot, tree.data(slot).withOwn(now));
    }
    // From the first map that it made, so that taking it back leaves no empty component.
    int length = 1;
    while (length < path.size()
        && (old.at(path.subList(0, length)) instanceof Fields
            || Keys.isOptionalMap(path.subList(0, length)))) {
      length++;
    }
    // Scripts run in the order of their keys, which only the whole map can restore.
    List<String> changed =
        path.subList(
            0,
            length == 2 && path.getFirst().equals(Keys.SCRIPTS) && now.at(path) == null
                ? 1
                : length);
    inverse.add(
        put(slot == NONE ? null : tree.id(slot), changed, old.at(changed))
            .with(IF, describe(now.at(changed))));
  }

  /** Lays a stroke on the terrain. True if there is none, and the op brings a whole one to set. */
  private boolean sculpt(int slot, Fields op) {
    List<String> path = op.texts(PATH);
    NodeData node = tree.data(slot);
    Fields back = put(node.id(), path, null).with(IF, Value.of(true));
    try {
      TerrainPatch stroke = new TerrainPatch(op.fields(STROKE));
      if (node.own().at(path) instanceof Heightfield old) {
        Heightfield now = stroke.applyTo(old, !op.has(IF));
        tree.setData(slot, node.withOwn(node.own().withPath(path, now)));
        inverse.add(back.with(STROKE, requireNonNull(TerrainPatch.between(now, old)).json()));
        return false;
      }
      inverse.add(back.with(STROKE, stroke.reversed().json()));
      return op.has(VALUE);
    } catch (IllegalArgumentException e) {
      throw new MalformedMessage("not a stroke: " + e.getMessage());
    }
  }

  /** Short, whatever the value's size. */
  private static Value describe(@Nullable Value value) {
    return Value.of(
        value == null
            ? ""
            : FileDigests.sha256(JsonWriter.inline(value).getBytes(UTF_8)).substring(0, 16));
  }

  /** A node whose parent has gone meanwhile goes under the root. */
  private void insert(String id, Fields op) {
    if (id.isEmpty() || Ids.isPath(id)) {
      throw new MalformedMessage("not a node that can be added");
    }
    if (tree.size() >= Limits.NODES) {
      throw new BadInput("the scene would have " + Limits.TOO_MANY_NODES);
    }
    Fields own =
        rewire(
            SceneReader.readNode(op.fields(VALUE).without(Keys.ID).without(Keys.PARENT), registry));
    int slot = tree.add(NodeData.plain(id, own));
    hang(slot, canHold(op, slot) ? op : lastUnder(tree.id(tree.root())));
    inverse.add(op("remove", id).with(VALUE, own));
  }

  private static Fields lastUnder(String parent) {
    return Fields.of(Keys.PARENT, Value.of(parent)).with(Keys.AFTER, Value.of(""));
  }

  private boolean move(int slot, Fields op) {
    if (!canHold(op, slot)) {
      return false;
    }
    Fields back = placing("move", tree.data(slot), Op.Place.of(tree, slot));
    tree.detach(slot);
    hang(slot, op);
    inverse.add(back.with(IF, Value.of(tree.id(tree.parent(slot)))));
    return true;
  }

  /**
   * Its own children are removed before it, so any that are left are someone else's, and it stays
   * for them. An undo also leaves a node that someone has changed, or wired something to.
   */
  private void removeUnlessUsed(int slot, Fields op) {
    String id = tree.id(slot);
    String successor = renamed.get(id);
    if (successor != null) {
      for (int child : tree.children(slot).toArray()) {
        String parent = requireNonNullElse(tree.data(child).own().text(Keys.PARENT), id);
        move(child, lastUnder(renamed.getOrDefault(parent, successor)));
      }
    } else if (op.has(IF)
        && (!digest(tree.data(slot).own()).equals(op.get(IF))
            || wiredTo(id).stream()
                .anyMatch(
                    holder -> !touched.contains(holder) && !op.texts(WIRED).contains(holder)))) {
      return;
    }
    if (tree.firstChild(slot) == NONE) {
      remove(slot);
    }
  }

  private void remove(int slot) {
    NodeData node = tree.data(slot);
    inverse.add(placing("insert", node, Op.Place.of(tree, slot)).with(VALUE, node.own()));
    tree.remove(slot);
  }

  /** The same for two nodes that would be saved alike. */
  private Value digest(Fields own) {
    SceneFile alone =
        new SceneFile(
            "",
            Fields.EMPTY,
            List.of(new SceneFile.Entry("node", null, own.without(Keys.PARENT), 0)));
    Fields saved = new SceneWriter(registry).canonical(alone).entries().getFirst().fields();
    return describe(saved);
  }

  private List<String> wiredTo(String id) {
    if (wires == null) {
      Map<String, List<String>> found = new HashMap<>();
      tree.subtree(tree.root())
          .mapToObj(tree::data)
          .forEach(node ->
              References.targets(node.own())
                  .forEach(target ->
                      found
                          .computeIfAbsent(Ids.head(target), _ -> new ArrayList<>())
                          .add(node.id())));
      wires = found;
    }
    return wires.getOrDefault(id, List.of());
  }

  private boolean canHold(Fields place, int slot) {
    int parent = tree.slotOf(Ids.head(resolve(text(place, Keys.PARENT))));
    return parent != NONE
        && !tree.isWithin(parent, slot)
        && tree.depth(parent) + 1 + tree.height(slot) <= Limits.TREE_DEPTH;
  }

  /** If the sibling that it was to follow is not there, it goes last. */
  private void hang(int slot, Fields place) {
    String path = resolve(text(place, Keys.PARENT));
    String after = place.text(Keys.AFTER);
    int parent = tree.slotOf(Ids.head(path));
    int sibling = after == null ? NONE : tree.slotOf(after);
    tree.attach(
        slot,
        parent,
        after == null || (sibling != NONE && tree.parent(sibling) == parent)
            ? sibling
            : tree.lastChild(parent));
    NodeData node = tree.data(slot);
    tree.setData(
        slot, node.withOwn(node.own().with(Keys.PARENT, Ids.isPath(path) ? Value.of(path) : null)));
  }
}
