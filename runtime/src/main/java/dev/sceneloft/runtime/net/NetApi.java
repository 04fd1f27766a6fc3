package dev.sceneloft.runtime.net;

import dev.sceneloft.runtime.link.Address;
import dev.sceneloft.runtime.lua.Args;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.script.Access;
import dev.sceneloft.runtime.script.LuaApi;
import dev.sceneloft.runtime.script.LuaHost;
import dev.sceneloft.runtime.script.LuaValues;
import dev.sceneloft.runtime.script.LuaVector;
import dev.sceneloft.runtime.script.Members;
import dev.sceneloft.runtime.script.NodeHandle;
import dev.sceneloft.runtime.script.PlainData;
import dev.sceneloft.runtime.script.WorldApi;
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

  static void declare(LuaApi.Builder api) {
    api.declaration(
        "replicated",
        (script, first) -> SyncedValues.of(script).declare(PlainData.copyOf(first).checktable()));
    api.globals()
        .action(
            "onRpc(name: string, handler: function)",
            "Calls `handler(sender, ...)` for each `net.send` of this name, until the script ends.",
            Access.SHARED,
            (host, arguments) ->
                NetHandlers.of(host)
                    .add(Args.text(arguments, 1), host.callback(Args.function(arguments, 2))));
    Members<LuaHost> net =
        api.table(
            "net",
            "Network games. The server is peer 0. Offline, the game is its own server. A script's `replicated = { ... }` gives the first values of its `synced` table.");
    declareSession(net);
    declareQueries(net);
    declareActions(net);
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
                  options.get("port").optint(Network.DEFAULT_PORT));
          return LuaValue.valueOf(
              network(host)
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
        (host, arguments) -> network(host).join(Address.parse(Args.text(arguments, 1))));
    api.action(
        "leave()",
        "Leaves the game, or as its server closes it. The scene goes on offline.",
        Access.SHARED,
        (host, _) -> network(host).leave());
    api.action(
        "on(event: string, handler: function)",
        "Calls `handler(peer)` at `playerJoined`, `playerLeft` or, on a client, `connected`; or `handler(reason)` at `disconnected`.",
        Access.SHARED,
        (host, arguments) -> {
          int event = NetHandlers.EVENTS.indexOf(Args.text(arguments, 1));
          if (event < 0) {
            throw BadInput.unknown("event", Args.text(arguments, 1), NetHandlers.EVENTS);
          }
          NetHandlers.of(host)
              .add(Network.Event.values()[event], host.callback(Args.function(arguments, 2)));
        });
  }

  private static void declareQueries(Members<LuaHost> api) {
    api.function(
        "isServer(): boolean",
        "True unless it has joined a game.",
        Access.SHARED,
        (host, _) -> LuaValue.valueOf(!network(host).isClient()));
    api.function(
        "isClient(): boolean",
        "Whether it has joined a game.",
        Access.SHARED,
        (host, _) -> LuaValue.valueOf(network(host).isClient()));
    api.function(
        "isDedicated(): boolean",
        "Whether it is a headless server, at which no one plays.",
        Access.SHARED,
        (host, _) -> LuaValue.valueOf(network(host).isDedicated()));
    api.function(
        "id(): integer",
        "This machine's peer number.",
        Access.SHARED,
        (host, _) -> LuaValue.valueOf(network(host).self()));
    api.function(
        "peers(): integer[]",
        "The clients, oldest first.",
        Access.SHARED,
        (host, _) ->
            LuaValues.list(
                network(host).peers().stream().map(peer -> LuaValue.valueOf((int) peer))));
    api.function(
        "owner(node: Node): integer",
        "The peer that drives a node, or the replicated node above it. Any other node is this machine's own.",
        Access.SHARED,
        (host, arguments) ->
            LuaValue.valueOf(network(host).ownerOf(NodeHandle.argument(arguments, 1))));
    api.function(
        "isMine(node: Node): boolean",
        "Whether this machine is that peer.",
        Access.SHARED,
        (host, arguments) ->
            LuaValue.valueOf(
                network(host).ownerOf(NodeHandle.argument(arguments, 1)) == network(host).self()));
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
        (host, arguments) -> host.world().requestDestroy(NodeHandle.argument(arguments, 1)));
    api.action(
        "setOwner(node: Node, peer: integer)",
        "On the server, hands a replicated node to a peer.",
        Access.SHARED,
        (host, arguments) ->
            network(host).setOwner(NodeHandle.argument(arguments, 1), Args.integer(arguments, 2)));
    api.action(
        "setGhost(prefab: string)",
        "On the server, names the prefab that each user's ghost is made from.",
        Access.SHARED,
        (host, arguments) -> network(host).setGhostPrefab(Args.text(arguments, 1)));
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
        network(host).spawn(Args.text(arguments, 1), options.get("owner").optint(Network.SERVER));
    if (node != null && placed) {
      WorldApi.place(node, place);
    }
    return NodeHandle.orNil(node);
  }

  private static void send(LuaHost host, @Nullable Integer to, Varargs arguments) {
    Network network = network(host);
    String name = Args.text(arguments, 1);
    List<LuaValue> values =
        IntStream.rangeClosed(2, arguments.narg())
            .mapToObj(i -> PlainData.copyOf(arguments.arg(i)))
            .toList();
    boolean toServer = to == null || to == Network.SERVER;
    if (!toServer && (network.isClient() || host.world().isRestricted())) {
      throw new BadInput("a client or a ghost can only send to the server, peer 0");
    }
    // Encoded offline too, so that what cannot be sent shows before anyone joins.
    List<Value> encoded = values.stream().map(new LuaCodec(network)::encode).toList();
    if (network.isClient() || !host.world().isRestricted()) {
      network.call(to, name, encoded);
    }
    if (toServer && !network.isClient()) {
      host.world().timers().soon(() -> NetHandlers.of(host).onOwnCall(name, values));
    }
  }

  private static Network network(LuaHost host) {
    return Network.of(host.world());
  }
}
