package dev.sceneloft.runtime.net;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.link.Address;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.world.Behaviour;
import dev.sceneloft.runtime.world.Node;
import dev.sceneloft.runtime.world.SceneFlow;
import dev.sceneloft.runtime.world.Simulation;
import dev.sceneloft.runtime.world.World;
import dev.sceneloft.runtime.world.WorldSystem;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A World's network game. Until it hosts or joins, it is its own server, and no one else is there.
 */
public final class Network implements Simulation {
  /** The server's peer number. Clients count from 1. */
  public static final int SERVER = 0;

  public static final int DEFAULT_PORT = 7777;
  public static final int MAX_PLAYERS = 64;

  static final String CLOSED = "the host has closed the game";

  private final Tree scene;
  private final String scenePath;
  private @Nullable Replicas replicas;
  private @Nullable Session session;
  private @Nullable EventHandler handler;
  private Duration delay = Duration.ZERO;
  private String ghostPrefab = "";
  private boolean dedicated;

  /** What happens to a game. A peer number comes with each but the last, which has the reason. */
  public enum Event {
    PLAYER_JOINED,
    PLAYER_LEFT,
    CONNECTED,
    DISCONNECTED
  }

  /** Hears, when timers next fire, of calls and events. */
  public interface EventHandler {
    void onCall(int sender, String name, List<Value> arguments);

    /** On a server: all of a client's calls for this frame have been heard. */
    default void afterCalls(int sender) {}

    void onEvent(Event event, Value detail);
  }

  /** For the World that is forked from a scene. */
  public Network(Tree scene, String path) {
    this.scene = scene;
    scenePath = path;
  }

  static Network of(World world) {
    return requireNonNull(world.simulation(Network.class), "this World has no network");
  }

  public void setEventHandler(EventHandler each) {
    handler = each;
  }

  /** Says that no one plays at this machine while it hosts. */
  public void setDedicated() {
    dedicated = true;
  }

  public boolean isDedicated() {
    return dedicated && session instanceof Server;
  }

  /** Opens the game to others, unless it is in one already. Returns the port, or 0 for a client. */
  public int host(Address address, int maxPlayers) {
    world().checkUnrestricted();
    if (session == null) {
      start(new Server(this, replicas(), address, maxPlayers));
      if (!dedicated) {
        makeGhost(SERVER);
      }
    }
    return session instanceof Server server ? server.listener.address().port() : 0;
  }

  /** Starts to join a game, unless it is in one already. */
  public void join(Address address) {
    world().checkUnrestricted();
    if (session == null) {
      start(new Client(this, replicas(), address));
    }
  }

  /** Joins a game, and waits for its host, so that the next frame starts in that one's scene. */
  public void joinNow(Address address) {
    join(address);
    try {
      String why =
          session instanceof Client client ? client.awaitAnswer(Duration.ofSeconds(15)) : null;
      if (why != null) {
        session = null;
        throw new BadInput("cannot join: " + why);
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  /** Leaves the game, or closes it. The scene goes on, without the others and what they owned. */
  public void leave() {
    world().checkUnrestricted();
    Session ended = session;
    session = null;
    if (ended != null) {
      ended.close(CLOSED);
      Replicas all = replicas();
      all.destroyIf(replica ->
          replica.node.isGhost() || (replica.owner != SERVER && replica.owner != all.self));
      all.self = SERVER;
      all.all().stream()
          .filter(replica -> !replica.isGone())
          .forEach(replica -> all.setOwner(replica, SERVER));
    }
  }

  /** Whether a server has taken this game in. */
  public boolean isClient() {
    return session instanceof Client client && client.isWelcomed();
  }

  /** Whether it hosts, has joined or is joining. */
  public boolean isOnline() {
    return session != null;
  }

  /** This machine's peer number. */
  public int self() {
    return replicas().self;
  }

  /** The clients, oldest first. */
  public List<Integer> peers() {
    return session == null ? List.of() : List.copyOf(session.peers);
  }

  /** Who drives a node, or the replicated one above it. A local node is this machine's own. */
  public int ownerOf(Node node) {
    Replica replica = replicas().around(node);
    return replica == null ? self() : replica.owner;
  }

  public void setOwner(Node node, int owner) {
    world().checkUnrestricted();
    Replica replica = replicas().get(node);
    if (replica == null) {
      throw new BadInput("\"" + node.name() + "\" is not replicated, so it has no owner to change");
    }
    if (!refuses("give a node to another")) {
      replicas().setOwner(replica, checkPeer(owner));
    }
  }

  /** Places a prefab on every machine. A client is refused, and gets null. */
  public @Nullable Node spawn(String prefab, int owner) {
    if (refuses("spawn for everyone")) {
      return null;
    }
    checkPeer(owner);
    Node root = world().spawn(prefab, requireNonNull(world().root()));
    replicas()
        .adopt(
            replicas().nextSource(),
            Sources.Kind.SPAWN,
            requireNonNull(root.data().instance()).prefab(),
            root,
            owner);
    return root;
  }

  /** A client cannot destroy what is replicated. What the server destroys goes everywhere. */
  @Override
  public boolean allowsDestroy(Node node) {
    return !isClient()
        || node.state() == Node.State.DESTROY
        || !node.subtree().anyMatch(part -> replicas().get(part) != null)
        || !refuses("destroy a replicated node");
  }

  /** Names the prefab of each user's ghost; empty for a bare node. Clients follow the server's. */
  public void setGhostPrefab(String prefab) {
    world().checkUnrestricted();
    String path = prefab.isEmpty() ? "" : world().project().prefabPath(prefab);
    if (!path.equals(ghostPrefab)) {
      ghostPrefab = path;
      if (session instanceof Server) {
        replicas().destroyIf(replica -> replica.node.isGhost());
        Stream.concat(Stream.of(SERVER).filter(_ -> !dedicated), peers().stream())
            .forEach(this::makeGhost);
      }
    }
  }

  /**
   * Sends a call to other machines: from a client to the server, and from the server to one client
   * or, with null, to all.
   */
  public void call(@Nullable Integer to, String name, List<Value> arguments) {
    if (session != null) {
      session.call(to, name, arguments);
    }
  }

  /** Ends a client's part in the game. */
  public void drop(int peer, String why) {
    if (session instanceof Server server) {
      server.drop(peer, why);
    }
  }

  /** A node's name on every machine; null for a local one, and for a ghost's. */
  public @Nullable String keyOf(Node node) {
    return node.isGhost() ? null : replicas().sources.keyOf(node);
  }

  public @Nullable Node find(String key) {
    return Optional.ofNullable(replicas().sources.find(key))
        .filter(node -> !node.isGhost())
        .orElse(null);
  }

  /** Holds back all that comes in, to try a game on a slow network. */
  public void setDelay(Duration each) {
    delay = each;
    if (session != null) {
      session.setDelay(each);
    }
  }

  /** All that it has sent as a server. */
  public long bytesSent() {
    return session instanceof Server server ? server.bytesSent() : 0;
  }

  @Override
  public List<WorldSystem> attach(World world) {
    replicas = new Replicas(world, scene);
    world
        .scenes()
        .setAuthority(
            new SceneFlow.Authority() {
              @Override
              public boolean allowsSwap() {
                return !refuses("switch scenes");
              }

              @Override
              public void swapped(String path, Node root) {
                replicas().adopt(replicas().nextSource(), Sources.Kind.SCENE, path, root, SERVER);
              }
            });
    return List.of(
        new WorldSystem("network receive", WorldSystem.Point.BOUNDARY, () -> receive(world)),
        new WorldSystem("network send", WorldSystem.Point.END_OF_FRAME, this::send));
  }

  @Override
  public boolean appliesTo(NodeData node) {
    return node.components().get(Networked.TYPE.name()) instanceof Fields;
  }

  @Override
  public List<Behaviour> create(Node node) {
    requireNonNull(replicas).mark(node);
    return List.of();
  }

  private void receive(World world) {
    Replicas all = replicas();
    if (session != null) {
      session.receive();
    }
    if (session != null) {
      all.all().stream()
          .filter(replica -> !replica.isGone() && replica.number != 0)
          .forEach(replica -> replica.motion.advance(world.realDt()));
    }
  }

  private void send() {
    if (session != null) {
      session.send();
    }
    replicas().prune();
  }

  void makeGhost(int peer) {
    Node root;
    try {
      root = world().makeGhost(ghostPrefab);
    } catch (BadInput broken) {
      world().report(broken.report());
      ghostPrefab = "";
      root = world().makeGhost("");
    }
    replicas().adopt(replicas().nextSource(), Sources.Kind.GHOST, ghostPrefab, root, peer);
  }

  void deliver(int sender, String name, List<Value> arguments) {
    tell(each -> each.onCall(sender, name, arguments));
  }

  void afterCalls(int sender) {
    tell(each -> each.afterCalls(sender));
  }

  void announce(Event event, Value detail) {
    tell(each -> each.onEvent(event, detail));
  }

  /** The link to the server has ended, or never came about. */
  void lose(String why) {
    world().report(Message.warning((isClient() ? "disconnected: " : "cannot join: ") + why));
    leave();
    announce(Event.DISCONNECTED, Value.of(why));
  }

  private void tell(Consumer<EventHandler> news) {
    world().timers().soon(() -> Optional.ofNullable(handler).ifPresent(news));
  }

  private void start(Session next) {
    session = next;
    next.setDelay(delay);
  }

  private boolean refuses(String what) {
    if (isClient()) {
      world().report(Message.warning("only the server can " + what + "; ask it to with net.send"));
    }
    return isClient();
  }

  private int checkPeer(int peer) {
    if (peer != SERVER && !peers().contains(peer)) {
      throw BadInput.unknown(
          "player",
          Integer.toString(peer),
          Stream.concat(Stream.of(SERVER), peers().stream()).map(String::valueOf).toList());
    }
    return peer;
  }

  private World world() {
    return replicas().world;
  }

  /** The first scene can only be taken in once the World has made it. */
  private Replicas replicas() {
    Replicas all = requireNonNull(replicas, "it has no World");
    if (!all.hasScene()) {
      all.adopt(
          all.nextSource(),
          Sources.Kind.SCENE,
          scenePath,
          requireNonNull(all.world.root()),
          SERVER);
    }
    return all;
  }

  @Override
  public void close() {
    if (session != null) {
      session.close(CLOSED);
      session = null;
    }
  }
}
