package dev.sceneloft.runtime.net;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.link.Address;
import dev.sceneloft.runtime.link.Link;
import dev.sceneloft.runtime.link.Listener;
import dev.sceneloft.runtime.link.MalformedMessage;
import dev.sceneloft.runtime.link.Packet;
import dev.sceneloft.runtime.link.RateLimit;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.world.Node;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides, and tells its clients what has changed by the end of each frame. */
final class Server extends Session {
  static final String WELCOME = "welcome";
  static final String SCENE = "scene";
  static final String SOURCES = "sources";
  static final String GONE = "gone";
  static final String PEERS = "peers";
  static final String KEY = "key";
  static final String KIND = "kind";
  static final String PATH = "path";
  static final String SURVIVORS = "survivors";

  /** The keys of a state that the server, and not the owner, has changed. */
  static final String DECIDED = "decided";

  private static final int MAX_KEYS = 1000;

  final Listener listener;
  private final int mostPlayers;
  private final Map<Integer, Link> links = new LinkedHashMap<>();
  private final Set<Integer> newcomers = new HashSet<>();
  private final Set<Integer> called = new HashSet<>();
  private final List<Call> calls = new ArrayList<>();
  private Duration delay = Duration.ZERO;
  private List<Integer> toldPeers = List.of();
  private int toldSource;
  private int lastPeer;
  private int lastNumber;
  private long bytesToLeavers;

  private record Call(@Nullable Integer to, Fields call) {}

  Server(Network network, Replicas replicas, Address address, int mostPlayers) {
    super(network, replicas);
    this.mostPlayers = mostPlayers;
    listener = new Listener(address, PROTOCOL, RateLimit.UNIDENTIFIED, null, () -> {});
    replicas.all().forEach(replica -> replica.number = 0);
  }

  long bytesSent() {
    return bytesToLeavers + links.values().stream().mapToLong(Link::bytesSent).sum();
  }

  @Override
  void receive() {
    listener.poll((link, _) -> greet(link));
    for (int peer : List.copyOf(peers)) {
      Link link = requireNonNull(links.get(peer));
      try {
        for (Packet packet = link.poll(); packet != null; packet = link.poll()) {
          take(peer, packet);
        }
      } catch (RuntimeException failure) {
        link.fail(failure, this::reportOwnFault);
      }
      if (called.remove(peer)) {
        network.afterCalls(peer);
      }
      String why = link.whyEnded();
      if (why != null) {
        remove(peer, why);
      }
    }
  }

  void drop(int peer, String why) {
    Optional.ofNullable(links.get(peer)).ifPresent(link -> link.drop(why));
  }

  private void greet(Link link) {
    if (peers.size() >= mostPlayers) {
      link.drop("the game is full");
      return;
    }
    link.admit(RateLimit.PLAYER);
    link.setDelay(delay);
    links.put(++lastPeer, link);
    peers.add(lastPeer);
    newcomers.add(lastPeer);
    network.makeGhost(lastPeer);
    network.announce(Network.Event.PLAYER_JOINED, Value.of(lastPeer));
  }

  private void remove(int peer, String why) {
    bytesToLeavers += requireNonNull(links.remove(peer)).bytesSent();
    peers.remove(peer);
    newcomers.remove(peer);
    replicas.destroyIf(replica -> replica.owner == peer);
    if (!why.equals(Client.LEFT) && !why.equals(Network.CLOSED)) {
      world.report(Message.warning("player " + peer + " was dropped: " + why));
    }
    network.announce(Network.Event.PLAYER_LEFT, Value.of(peer));
  }

  /** The sender is known by its link, and is only heard on what it owns. */
  private void take(int peer, Packet packet) {
    IntFunction<@Nullable Replica> owned =
        number ->
            Optional.ofNullable(replica(number))
                .filter(replica -> replica.owner == peer)
                .orElse(null);
    if (!packet.type().equals(FRAME)) {
      throw new MalformedMessage("it is not a frame");
    }
    for (Fields report : packet.list(STATES)) {
      Replica replica = owned.apply(whole(report, NUMBER));
      if (replica != null && whole(report, STAMP) == replica.stamp) {
        takeState(replica, NodeState.toMap(report.fields(VALUES)));
      }
    }
    TransformSync.readAll(
        packet.body(),
        number ->
            Optional.ofNullable(owned.apply(number)).map(replica -> replica.motion).orElse(null),
        _ -> false);
    for (Fields call : packet.list(CALLS)) {
      called.add(peer);
      deliver(peer, call);
    }
  }

  private void takeState(Replica replica, Map<String, Value> values) {
    if (values.size() > MAX_KEYS) {
      throw new MalformedMessage("a node has too many values");
    }
    Map<String, Value> before = NodeState.of(replica, replicas.sources);
    // What the server has changed and not yet told stands, as if the report had come after it.
    if (before.equals(replica.reported)) {
      NodeState.accept(replica, NodeState.changes(before, values), replicas);
      replica.reported = NodeState.of(replica, replicas.sources);
    }
  }

  @Override
  void call(@Nullable Integer to, String name, List<Value> arguments) {
    calls.add(new Call(to, callOf(name, arguments)));
  }

  @Override
  void send() {
    List<Value> gone = new ArrayList<>();
    List<Fields> states = new ArrayList<>();
    List<Replica> live = new ArrayList<>();
    List<Replica> placed = new ArrayList<>();
    for (Replica replica : replicas.all()) {
      if (!replica.isGone()) {
        live.add(replica);
        update(replica, states, placed);
      } else if (byNumber.remove(replica.number) != null) {
        gone.add(Value.of(replica.number));
      }
    }
    Fields news =
        sourcesAfter(toldSource)
            .with(GONE, listOf(gone))
            .with(STATES, listOf(states))
            .with(PEERS, toldPeers.equals(List.copyOf(peers)) ? null : peerList());
    toldSource = replicas.nextSource() - 1;
    toldPeers = List.copyOf(peers);
    byte[] poses = poses(posesAreDue() || !newcomers.isEmpty() ? live : placed, false);
    // Nearly always, every client gets the very same bytes.
    Map<List<Fields>, Packet> packets = new HashMap<>();
    links.forEach((peer, link) -> {
      List<Fields> own =
          calls.stream()
              .filter(call -> call.to() == null || call.to().equals(peer))
              .map(Call::call)
              .toList();
      if (newcomers.contains(peer)) {
        link.send(
            Packet.of(
                FRAME,
                everything(live).with(WELCOME, Value.of(peer)).with(CALLS, listOf(own)),
                poses(live, true)));
      } else if (!news.isEmpty() || poses.length > 0 || !own.isEmpty()) {
        link.send(
            packets.computeIfAbsent(
                own, _ -> Packet.of(FRAME, news.with(CALLS, listOf(own)), poses)));
      }
    });
    newcomers.clear();
    calls.clear();
  }

  /**
   * Adds what has changed of a replica; and the replica itself, if it is new or has a new parent.
   */
  private void update(Replica replica, List<Fields> states, List<Replica> placed) {
    Map<String, Value> now = NodeState.of(replica, replicas.sources);
    boolean isNew = replica.number == 0;
    if (!isNew && now.equals(replica.lastSent) && now.equals(replica.reported)) {
      return;
    }
    Map<String, Value> changes = NodeState.changes(replica.lastSent, now);
    Set<String> decided = NodeState.changes(replica.reported, now).keySet();
    replica.stamp += now.equals(replica.reported) ? 0 : 1;
    replica.lastSent = now;
    replica.reported = now;
    if (isNew || changes.containsKey(NodeState.PLACE)) {
      replica.motion.startHere();
      replica.motion.resend();
      placed.add(replica);
    }
    if (isNew) {
      replica.number = ++lastNumber;
      byNumber.put(lastNumber, replica);
      states.add(introduce(replica));
    } else {
      decided.forEach(key -> changes.putIfAbsent(key, now.getOrDefault(key, Value.Null.NULL)));
      states.add(
          entry(replica, changes)
              .with(
                  DECIDED,
                  replica.owner == Network.SERVER && !decided.contains(NodeState.OWNER)
                      ? null
                      : Value.texts(decided)));
    }
  }

  private static Fields entry(Replica replica, Map<String, Value> values) {
    return Fields.of(NUMBER, Value.of(replica.number))
        .with(STAMP, Value.of(replica.stamp))
        .with(VALUES, NodeState.toFields(values));
  }

  private Fields introduce(Replica replica) {
    return entry(replica, replica.lastSent)
        .with(KEY, Value.of(requireNonNull(replicas.sources.keyOf(replica.node))));
  }

  private Fields everything(List<Replica> live) {
    return sourcesAfter(0)
        .with(STATES, listOf(live.stream().map(this::introduce).toList()))
        .with(PEERS, peerList());
  }

  private Value peerList() {
    return Value.list(peers.stream().map(peer -> Value.of((double) peer)).toList());
  }

  /** The scene and the other sources that are newer than one. */
  private Fields sourcesAfter(int known) {
    if (known == replicas.nextSource() - 1) {
      return Fields.EMPTY;
    }
    Set<Sources.Source> live = replicas.liveSources();
    Sources.Source scene = replicas.scene();
    return Fields.EMPTY
        .with(SCENE, scene.number() > known ? describe(scene) : null)
        .with(
            SOURCES,
            listOf(
                replicas.sources.all().stream()
                    .filter(source ->
                        source.number() > known && live.contains(source) && !source.equals(scene))
                    .map(source ->
                        describe(source)
                            .with(
                                SURVIVORS,
                                source.kind() == Sources.Kind.SCENE
                                    ? Value.texts(survivorsOf(source))
                                    : null))
                    .toList()));
  }

  private static Fields describe(Sources.Source source) {
    return Fields.of(NUMBER, Value.of(source.number()))
        .with(KIND, Value.of(source.kind().name()))
        .with(PATH, Value.of(source.path()));
  }

  /** The tops of the subtrees of an earlier scene that outlived it, and hold a replica. */
  private List<String> survivorsOf(Sources.Source scene) {
    Predicate<@Nullable Node> isOurs =
        node -> node != null && scene.equals(replicas.sources.of(node));
    return replicas.all().stream()
        .filter(replica -> !replica.isGone() && isOurs.test(replica.node))
        .map(replica ->
            Stream.iterate(replica.node, isOurs, Node::parent)
                .reduce((_, above) -> above)
                .orElseThrow())
        .distinct()
        .map(top -> requireNonNull(replicas.sources.keyOf(top)))
        .toList();
  }

  @Override
  void setDelay(Duration each) {
    delay = each;
    links.values().forEach(link -> link.setDelay(each));
  }

  @Override
  void close(String why) {
    links.values().forEach(link -> link.drop(why));
    links.values().forEach(Link::awaitEnd);
    List.copyOf(peers).forEach(peer -> remove(peer, why));
    listener.close();
  }
}
