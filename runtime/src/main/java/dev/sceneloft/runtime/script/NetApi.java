package dev.sceneloft.runtime.script;

import dev.sceneloft.runtime.link.Address;
import dev.sceneloft.runtime.lua.Args;
import dev.sceneloft.runtime.net.Network;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.world.Node;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** The {@code net} table. */
final class NetApi {
  private NetApi() {}

  static void declare(Members<LuaHost> api) {
    api.action(
        "onRpc(name: string, handler: function)",
        "Calls `handler(sender, ...)` for each `net.send` of this name, until the script ends.",
        Access.SHARED,
        (host, arguments) ->
            host.handlers()
                .add(Args.text(arguments, 1), host.callback(Args.function(arguments, 2))));
  }

  static Members<LuaHost> create() {
    Members<LuaHost> api =
        Members.ofTable(
            "net",
            "Network games. The server is peer 0. Offline, the game is its own server. A script's `replicated = { ... }` gives the first values of its `synced` table.");
    declareSession(api);
    declareQuestions(api);
    declareActions(api);
    return api;
  }

  private static void declareSession(Members<LuaHost> api) {
    api.function(
        "host(options?: table): integer",
        "Opens the game to others, and gives the port. The options are `port` (7777, or 0 for any), `maxPlayers` (64 at most) and `address`; without that, only this machine can join. In a network game it does nothing.",
        Access.SHARED,
        (host, arguments) -> {
          LuaTable options =
              LuaValues.options(arguments, 1, List.of("port", "address", "maxPlayers"));
          Address address =
              new Address(
                  options.get("address").optjstring(Address.LOOPBACK),
                  options.get("port").optint(Network.USUAL_PORT));
          return LuaValue.valueOf(
              host.network()
                  .host(
                      address,
                      Math.min(
                          options.get("maxPlayers").optint(Network.MAX_PLAYERS),
                          Network.MAX_PLAYERS)));
        });
    api.action(
        "join(address: string)",
        "Starts to join the game at `HOST:PORT`, and then goes to its scene. In a network game it does nothing.",
        Access.SHARED,
        (host, arguments) -> host.network().join(Address.parse(Args.text(arguments, 1))));
    api.action(
        "leave()",
        "Leaves the game, or as its server closes it. The scene goes on offline.",
        Access.SHARED,
        (host, _) -> host.network().leave());
    api.action(
        "on(event: string, handler: function)",
        "Calls `handler(peer)` at `playerJoined`, `playerLeft` or, on a client, `connected`; or `handler(reason)` at `disconnected`.",
        Access.SHARED,
        (host, arguments) -> {
          int event = NetHandlers.EVENTS.indexOf(Args.text(arguments, 1));
          if (event < 0) {
            throw BadInput.unknown("event", Args.text(arguments, 1), NetHandlers.EVENTS);
          }
          host.handlers()
              .add(Network.Event.values()[event], host.callback(Args.function(arguments, 2)));
        });
  }

  private static void declareQuestions(Members<LuaHost> api) {
    api.function(
        "isServer(): boolean",
        "True unless it has joined a game.",
        Access.SHARED,
        (host, _) -> LuaValue.valueOf(!host.network().isClient()));
    api.function(
        "isClient(): boolean",
        "Whether it has joined a game.",
        Access.SHARED,
        (host, _) -> LuaValue.valueOf(host.network().isClient()));
    api.function(
        "isDedicated(): boolean",
        "Whether it is a headless server, at which no one plays.",
        Access.SHARED,
        (host, _) -> LuaValue.valueOf(host.network().isDedicated()));
    api.function(
        "id(): integer",
        "This machine's peer number.",
        Access.SHARED,
        (host, _) -> LuaValue.valueOf(host.network().self()));
    api.function(
        "peers(): integer[]",
        "The clients, oldest first.",
        Access.SHARED,
        (host, _) ->
            LuaValues.list(
                host.network().peers().stream().map(peer -> LuaValue.valueOf((int) peer))));
    api.function(
        "owner(node: Node): integer",
        "The peer that drives a node, or the replicated node above it. Any other node is this machine's own.",
        Access.SHARED,
        (host, arguments) ->
            LuaValue.valueOf(host.network().ownerOf(NodeHandle.argument(arguments, 1))));
    api.function(
        "isMine(node: Node): boolean",
        "Whether this machine is that peer.",
        Access.SHARED,
        (host, arguments) ->
            LuaValue.valueOf(
                host.network().ownerOf(NodeHandle.argument(arguments, 1))
                    == host.network().self()));
  }

  private static void declareActions(Members<LuaHost> api) {
    api.action(
        "send(name: string, ...: any)",
        "Sends copies of the values to `onRpc` handlers: from a client to the server's, and from the server to everyone's, its own too.",
        Access.SHARED,
        (host, arguments) -> send(host, null, arguments));
    api.action(
        "sendTo(peer: integer, name: string, ...: any)",
        "The same, to one peer. A client can only name the server.",
        Access.SHARED,
        (host, arguments) -> send(host, Args.integer(arguments, 1), arguments.subargs(2)));
    api.function(
        "spawn(prefab: string, options?: table): Node?",
        "On the server, places a prefab on every machine: at `x`, `y` and `z` if the options give any, and driven by their `owner`.",
        Access.SHARED,
        NetApi::spawn);
    api.action(
        "despawn(node: Node)",
        "The same as `destroy`.",
        Access.SHARED,
        (_, arguments) -> WorldApi.destroy(NodeHandle.argument(arguments, 1)));
    api.action(
        "setOwner(node: Node, peer: integer)",
        "On the server, hands a replicated node to a peer.",
        Access.SHARED,
        (host, arguments) ->
            host.network().setOwner(NodeHandle.argument(arguments, 1), Args.integer(arguments, 2)));
    api.action(
        "setGhost(prefab: string)",
        "On the server, names the prefab that each user's ghost is made from.",
        Access.SHARED,
        (host, arguments) -> host.network().setGhostPrefab(Args.text(arguments, 1)));
  }

  private static Varargs spawn(LuaHost host, Varargs arguments) {
    LuaValue options =
        arguments.arg(2) instanceof LuaVector vector
            ? vector
            : LuaValues.options(arguments, 2, List.of("x", "y", "z", "owner"));
    boolean placed = Stream.of("x", "y", "z").anyMatch(axis -> !options.get(axis).isnil());
    Vector3d place =
        new Vector3d(
            options.get("x").optdouble(0),
            options.get("y").optdouble(0),
            options.get("z").optdouble(0));
    Node node =
        host.network().spawn(Args.text(arguments, 1), options.get("owner").optint(Network.SERVER));
    if (node != null && placed) {
      WorldApi.place(node, place);
    }
    return NodeHandle.orNil(node);
  }

  private static void send(LuaHost host, @Nullable Integer to, Varargs arguments) {
    Network network = host.network();
    String name = Args.text(arguments, 1);
    List<LuaValue> values =
        IntStream.rangeClosed(2, arguments.narg())
            .mapToObj(i -> LuaData.copyOf(arguments.arg(i)))
            .toList();
    boolean toServer = to == null || to == Network.SERVER;
    if (!toServer && (network.isClient() || host.world.isRestricted())) {
      throw new BadInput("a client or a ghost can only send to the server, peer 0");
    }
    // Encoded offline too, so that what cannot be sent shows before anyone joins.
    List<Value> encoded = values.stream().map(new LuaData(network)::encode).toList();
    if (network.isClient() || !host.world.isRestricted()) {
      network.call(to, name, encoded);
    }
    if (toServer && !network.isClient()) {
      host.world.timers().soon(() -> host.handlers().onOwnCall(name, values));
    }
  }
}
