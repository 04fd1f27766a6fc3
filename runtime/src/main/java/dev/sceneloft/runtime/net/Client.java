package dev.sceneloft.runtime.net;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.link.Address;
import dev.sceneloft.runtime.link.Link;
import dev.sceneloft.runtime.link.Listener;
import dev.sceneloft.runtime.link.MalformedMessage;
import dev.sceneloft.runtime.link.Packet;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.world.Node;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Follows the server, and tells it of the nodes that this machine drives. */
final class Client extends Session {
  static final String LEFT = "the player left";

  private final Link link;
  private final Semaphore news = new Semaphore(0);
  private final List<Fields> calls = new ArrayList<>();

  /**
   * The replicas whose owner must report again, because the server may have passed over a report.
   */
  private final Set<Replica> mustReport = new HashSet<>();

  private boolean welcomed;

  Client(Network network, Replicas replicas, Address address) {
    super(network, replicas);
    link = Link.connect(address, null, Listener.hello(PROTOCOL, Fields.EMPTY), news::release);
  }

  boolean isWelcomed() {
    return welcomed;
  }

  /** Waits until the server has answered, and returns null; or else why it has not. */
  @Nullable String awaitAnswer(Duration patience) throws InterruptedException {
    long end = System.nanoTime() + patience.toNanos();
    while (link.peek() == null && link.whyEnded() == null) {
      // A message that is held back brings no news when it is due.
      var _ = news.tryAcquire(20, TimeUnit.MILLISECONDS);
      if (System.nanoTime() - end > 0) {
        link.drop("the host does not answer");
      }
    }
    return link.whyEnded();
  }

  @Override
  void receive() {
    news.drainPermits();
    try {
      boolean called = false;
      // Calls are for the scripts that are running, so a new scene waits for a frame after them.
      for (Packet packet = link.peek();
          packet != null && !(called && packet.head().has(Server.SCENE));
          packet = link.peek()) {
        link.poll();
        take(packet);
        called |= packet.head().has(CALLS);
      }
    } catch (BadInput refusal) {
      world.report(refusal.report());
      link.drop("the client cannot follow the host; both need the same files");
    } catch (RuntimeException failure) {
      link.fail(failure, this::reportOwnFault);
    }
    String why = link.whyEnded();
    if (why != null) {
      network.lose(why);
    }
  }

  private void take(Packet packet) {
    Fields head = packet.head();
    boolean isWelcome = !welcomed;
    if (isWelcome) {
      replicas.self = whole(head, Server.WELCOME);
      welcomed = true;
      replicas.destroyIf(replica -> !replicas.scene().equals(replicas.sources.of(replica.node)));
    }
    Runnable startUp =
        head.get(Server.SCENE) instanceof Fields scene
            ? enter(scene, isWelcome ? packet.list(STATES) : null)
            : () -> {};
    packet.list(Server.SOURCES).forEach(this::build);
    Set<Integer> placed = new HashSet<>();
    packet.list(STATES).forEach(state -> takeState(state, placed));
    for (int number : wholes(head, Server.GONE)) {
      Replica replica = byNumber.remove(number);
      if (replica != null && replica.node.type() != Node.Type.WORLD_ROOT) {
        world.destroyNode(replica.node);
      }
    }
    if (head.has(Server.SCENE) || head.has(Server.SOURCES)) {
      // What the files bring and the server does not name, it has destroyed.
      replicas.destroyIf(replica -> replica.number == 0);
    }
    TransformSync.readAll(
        packet.body(),
        number ->
            Optional.ofNullable(replica(number))
                .filter(replica -> replica.owner != replicas.self || placed.contains(number))
                .map(replica -> replica.motion)
                .orElse(null),
        placed::contains);
    if (isWelcome) {
      network.announce(Network.Event.CONNECTED, Value.of(replicas.self));
    }
    if (head.has(Server.PEERS)) {
      takePeers(wholes(head, Server.PEERS));
    }
    packet.list(CALLS).forEach(call -> deliver(Network.SERVER, call));
    startUp.run();
  }

  /**
   * Returns what brings the scene's nodes up. One who joins stays in the scene that is running, if
   * it is the right one and still has every node of it that {@code expected} names.
   */
  private Runnable enter(Fields scene, @Nullable List<Fields> expected) {
    String path = text(scene, Server.PATH);
    int number = whole(scene, NUMBER);
    if (expected != null && path.equals(replicas.scene().path())) {
      replicas.renumberScene(number);
      if (expected.stream()
          .map(state -> text(state, Server.KEY))
          .filter(key -> Ids.head(key).equals(replicas.scene().keyOfRoot()))
          .allMatch(key -> replicas.sources.find(key) != null)) {
        return () -> {};
      }
    }
    if (expected != null) {
      replicas.destroyIf(_ -> true);
      replicas.forgetAll();
    }
    Runnable startUp = world.scenes().swapNow(path);
    replicas.adopt(number, Sources.Kind.SCENE, path, requireNonNull(world.root()), Network.SERVER);
    return startUp;
  }

  private void build(Fields source) {
    Sources.Kind kind =
        Arrays.stream(Sources.Kind.values())
            .filter(known -> known.name().equals(source.text(Server.KIND)))
            .findFirst()
            .orElseThrow(() -> new MalformedMessage("a source is of no known kind"));
    String path = text(source, Server.PATH);
    Node stage = requireNonNull(world.root());
    Node root =
        switch (kind) {
          case SPAWN -> world.spawn(path, stage);
          case GHOST -> world.makeGhost(path);
          case SCENE -> world.scenes().build(path);
        };
    replicas.adopt(whole(source, NUMBER), kind, path, root, Network.SERVER);
    if (kind == Sources.Kind.SCENE) {
      for (String key : source.texts(Server.SURVIVORS)) {
        Node survivor = find(key);
        survivor.setPersistent(true);
        survivor.setParent(stage);
      }
      if (root.state() == Node.State.CACHED) {
        world.destroyNode(root);
      }
    }
  }

  private Node find(String key) {
    Node node = replicas.sources.find(key);
    if (node == null) {
      throw new BadInput("the host has a node that this project's files lack: " + Ids.tail(key));
    }
    return node;
  }

  private void takeState(Fields state, Set<Integer> placed) {
    int number = whole(state, NUMBER);
    String key = state.text(Server.KEY);
    Replica replica = key == null ? replica(number) : replicas.get(find(key));
    if (replica == null && key != null) {
      throw new BadInput(
          "\"" + find(key).name() + "\" is Networked on the host, and not in this project's files");
    } else if (replica == null) {
      return;
    }
    replica.number = number;
    byNumber.put(number, replica);
    // The rest of what an owner hears is the echo of its own reports.
    boolean takesAll = key != null || replica.owner != replicas.self;
    List<String> decided = state.texts(Server.DECIDED);
    Map<String, Value> lastSent = new LinkedHashMap<>(replica.lastSent);
    state
        .fields(VALUES)
        .forEach((name, value) -> {
          lastSent.compute(name, (_, _) -> value == Value.Null.NULL ? null : value);
          if (takesAll || decided.contains(name)) {
            NodeState.set(replica, name, value, replicas);
          }
        });
    replica.lastSent = lastSent;
    if (takesAll && state.fields(VALUES).has(NodeState.PLACE)) {
      placed.add(number);
    }
    if (replica.stamp != whole(state, STAMP)) {
      replica.stamp = whole(state, STAMP);
      mustReport.add(replica);
    }
  }

  private void takePeers(List<Integer> now) {
    peers.stream()
        .filter(peer -> !now.contains(peer))
        .forEach(peer -> network.announce(Network.Event.PLAYER_LEFT, Value.of((double) peer)));
    now.stream()
        .filter(peer -> !peers.contains(peer))
        .forEach(peer -> network.announce(Network.Event.PLAYER_JOINED, Value.of((double) peer)));
    peers.clear();
    peers.addAll(now);
  }

  @Override
  void call(@Nullable Integer to, String name, List<Value> arguments) {
    calls.add(callOf(name, arguments));
  }

  @Override
  void send() {
    if (!welcomed) {
      return;
    }
    byNumber.values().removeIf(Replica::isGone);
    List<Replica> mine = new ArrayList<>();
    List<Fields> states = new ArrayList<>();
    for (Replica replica : byNumber.values()) {
      if (replica.owner == replicas.self) {
        mine.add(replica);
        report(replica, states);
      } else if (replica.node.hasBehaviours()) {
        // What is written to another's values here does not last.
        NodeState.changes(NodeState.syncedOf(replica.node), NodeState.onlySynced(replica.lastSent))
            .forEach((key, value) -> NodeState.set(replica, key, value, replicas));
      }
    }
    mustReport.clear();
    byte[] poses = poses(posesAreDue() ? mine : List.of(), false);
    if (!states.isEmpty() || !calls.isEmpty() || poses.length > 0) {
      link.send(
          Packet.of(
              FRAME, Fields.EMPTY.with(STATES, listOf(states)).with(CALLS, listOf(calls)), poses));
    }
    calls.clear();
  }

  private void report(Replica replica, List<Fields> states) {
    Map<String, Value> now = NodeState.of(replica, replicas.sources);
    if (mustReport.contains(replica) || !now.equals(replica.reported)) {
      replica.reported = now;
      states.add(
          Fields.of(NUMBER, Value.of(replica.number))
              .with(STAMP, Value.of(replica.stamp))
              .with(VALUES, NodeState.toFields(now)));
    }
  }

  @Override
  void setDelay(Duration delay) {
    link.setDelay(delay);
  }

  @Override
  void close(String why) {
    // What was asked for just before leaving still goes.
    send();
    link.drop(LEFT);
    link.awaitEnd();
  }
}
