package dev.sceneloft.runtime.net;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.link.MalformedMessage;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.script.Script;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.world.Behaviour;
import dev.sceneloft.runtime.world.Node;
import dev.sceneloft.runtime.world.World;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** All that travels of a node but its transform, as one flat map. */
final class NodeState {
  static final String OWNER = "owner";

  /** The key of its parent, or else the state of the tree whose root it is. */
  static final String PLACE = "place";

  private static final String PERSISTENT = "persistent";

  /** Stands between a script and one of its values. No path has it. */
  private static final String OF = ":";

  private NodeState() {}

  static Map<String, Value> of(Replica replica, Sources sources) {
    Node node = replica.node;
    Map<String, Value> state = new LinkedHashMap<>();
    state.put(OWNER, Value.of(replica.owner));
    state.put(PLACE, Value.of(placeOf(node, sources)));
    state.put(PERSISTENT, Value.of(node.isPersistent()));
    state.put(Keys.TAGS, Value.texts(node.tags()));
    state.put(Keys.LAYER, Value.of(node.layer()));
    state.put(Keys.ENABLED, Value.of(node.isEnabled()));
    state.put(Keys.VISIBLE, Value.of(node.data().isVisible()));
    state.putAll(syncedOf(node));
    return state;
  }

  static Map<String, Value> syncedOf(Node node) {
    Map<String, Value> state = new LinkedHashMap<>();
    for (Behaviour script : scriptsOf(node)) {
      if (!node.hasStopped(script)) {
        node.world()
            .attempt(
                node,
                script,
                () -> {
                  Fields values = valuesOf(script).readSynced();
                  if (values != null) {
                    // This entry says that the script has begun to share, even if it shares
                    // nothing.
                    state.put(script.label() + OF, Value.of(true));
                    values.forEach((name, value) -> state.put(script.label() + OF + name, value));
                  }
                });
      }
    }
    return state;
  }

  /** On a server: takes in what a node's owner may change, of all that it has changed. */
  static void accept(Replica replica, Map<String, Value> changes, Replicas replicas) {
    changes.forEach((key, value) -> {
      if (!key.contains(OF)
          && !key.equals(OWNER)
          && !key.equals(PLACE)
          && !key.equals(PERSISTENT)) {
        set(replica, key, value, replicas);
      }
    });
    for (Behaviour script : scriptsOf(replica.node)) {
      String prefix = script.label() + OF;
      Fields.Builder own = new Fields.Builder();
      changes.forEach((key, value) -> {
        if (key.startsWith(prefix) && !key.equals(prefix)) {
          own.add(key.substring(prefix.length()), value);
        }
      });
      Fields values = own.build();
      if (!values.isEmpty() && !replica.node.hasStopped(script)) {
        valuesOf(script).acceptSynced(replica.owner, values);
      }
    }
  }

  /** What turns one state into another. A null drops a key. */
  static Map<String, Value> changes(Map<String, Value> from, Map<String, Value> to) {
    Map<String, Value> changes = new LinkedHashMap<>();
    to.forEach((key, value) -> {
      if (!value.equals(from.get(key))) {
        changes.put(key, value);
      }
    });
    for (String key : from.keySet()) {
      // A script that the other side has yet to start, or has stopped, has dropped nothing.
      if (!to.containsKey(key)
          && key.contains(OF)
          && to.containsKey(key.substring(0, key.indexOf(OF) + 1))) {
        changes.put(key, Value.Null.NULL);
      }
    }
    return changes;
  }

  /** The synced values of a state. */
  static Map<String, Value> onlySynced(Map<String, Value> state) {
    Map<String, Value> synced = new LinkedHashMap<>(state);
    synced.keySet().removeIf(key -> !key.contains(OF));
    return synced;
  }

  static Fields toFields(Map<String, Value> state) {
    Fields.Builder fields = new Fields.Builder();
    state.forEach(fields::add);
    return fields.build();
  }

  static Map<String, Value> toMap(Fields fields) {
    Map<String, Value> state = new LinkedHashMap<>();
    fields.forEach(state::put);
    return state;
  }

  /** It throws for a key or a value that makes no sense. */
  static void set(Replica replica, String key, Value value, Replicas replicas) {
    Node node = replica.node;
    switch (key) {
      case OWNER ->
          replicas.setOwner(
              replica, (int) MalformedMessage.expect(value, Value.Num.class, key).value());
      case PLACE ->
          place(
              node,
              MalformedMessage.expect(value, Value.Text.class, key).value(),
              replicas.sources);
      case PERSISTENT ->
          node.setPersistent(MalformedMessage.expect(value, Value.Bool.class, key).value());
      case Keys.TAGS -> node.setTags(Value.textsOf(value));
      case Keys.LAYER ->
          node.setLayer(MalformedMessage.expect(value, Value.Text.class, key).value());
      case Keys.ENABLED ->
          node.setEnabled(MalformedMessage.expect(value, Value.Bool.class, key).value());
      case Keys.VISIBLE ->
          node.setVisible(MalformedMessage.expect(value, Value.Bool.class, key).value());
      default -> {
        if (!key.contains(OF)) {
          throw new MalformedMessage("a node has no such value");
        }
        String name = key.substring(key.indexOf(OF) + 1);
        String label = key.substring(0, key.indexOf(OF));
        scriptsOf(node).stream()
            .filter(script -> !name.isEmpty() && script.label().equals(label))
            .forEach(script ->
                valuesOf(script).writeSynced(name, value == Value.Null.NULL ? null : value));
      }
    }
  }

  /** Whether a node hangs under one that other machines lack, and so goes by its world pose. */
  static boolean hasLocalParent(Node node, Sources sources) {
    Node parent = node.parent();
    return parent != null && sources.of(parent) == null;
  }

  private static List<Behaviour> scriptsOf(Node node) {
    return !node.hasBehaviours()
        ? List.of()
        : node.behaviours().stream()
            .filter(each -> each instanceof Script || each instanceof Synced)
            .toList();
  }

  private static Synced valuesOf(Behaviour behaviour) {
    return behaviour instanceof Script script ? SyncedValues.of(script) : (Synced) behaviour;
  }

  private static String placeOf(Node node, Sources sources) {
    Node parent = node.parent();
    return parent == null
        ? node.state().name()
        : requireNonNullElse(sources.keyOf(parent), Node.State.ROOT.name());
  }

  private static void place(Node node, String place, Sources sources) {
    World world = node.world();
    Node root = requireNonNull(world.root());
    if (node.isGhost() || node.equals(root)) {
      return;
    }
    if (place.equals(Node.State.CACHED.name())) {
      world.cacheNode(node);
    } else if (place.equals(Node.State.GLOBAL.name())) {
      world.makeGlobal(node);
    } else {
      Node found = sources.find(place);
      Node parent = found == null || found.state() == Node.State.DESTROY ? root : found;
      // Where two nodes change places, the news of the lower one may come second.
      if (Stream.iterate(parent, Objects::nonNull, Node::parent).anyMatch(node::equals)) {
        parent.setParent(root);
      }
      node.setParent(parent);
    }
  }
}
