package dev.sceneloft.runtime.net;

import dev.sceneloft.runtime.lua.Native;
import dev.sceneloft.runtime.script.Callback;
import dev.sceneloft.runtime.script.LuaHost;
import dev.sceneloft.runtime.script.LuaOwner;
import dev.sceneloft.runtime.script.PlainData;
import dev.sceneloft.runtime.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.luaj.vm2.LuaValue;

/** The functions that one World's scripts have registered for calls and for events. */
final class NetHandlers implements Network.EventHandler {
  /** In the order of {@link Network.Event}. */
  static final List<String> EVENTS =
      List.of("playerJoined", "playerLeft", "connected", "disconnected");

  private final Network network;
  private final ClientGuard clients;
  private final Map<Object, List<Callback>> handlers = new HashMap<>();

  static NetHandlers of(LuaHost host) {
    ClientGuard clients = ClientGuard.of(host);
    return host.attachment(
        NetHandlers.class, _ -> new NetHandlers(Network.of(host.world()), clients));
  }

  private NetHandlers(Network network, ClientGuard clients) {
    this.network = network;
    this.clients = clients;
    network.setEventHandler(this);
  }

  /** {@code subject} is a call's name or an event. */
  void add(Object subject, Callback handler) {
    handlers.computeIfAbsent(subject, _ -> new ArrayList<>()).add(handler);
  }

  /** A call that this machine made itself. Each handler gets its own copy of the values. */
  void onOwnCall(String name, List<LuaValue> values) {
    run(
        name,
        Network.SERVER,
        () ->
            Stream.concat(
                Stream.of(LuaValue.valueOf(Network.SERVER)),
                values.stream().map(PlainData::copyOf)));
  }

  @Override
  public void onCall(int sender, String name, List<Value> arguments) {
    run(
        name,
        sender,
        () ->
            Stream.concat(
                Stream.of(LuaValue.valueOf(sender)),
                arguments.stream().map(new LuaCodec(network)::decode)));
  }

  @Override
  public void afterCalls(int sender) {
    clients.afterCalls(sender);
  }

  @Override
  public void onEvent(Network.Event event, Value detail) {
    run(event, Network.SERVER, () -> Stream.of(new LuaCodec(network).decode(detail)));
  }

  private void run(Object subject, int sender, Supplier<Stream<LuaValue>> arguments) {
    List<Callback> waiting = handlers.get(subject);
    if (waiting == null) {
      return;
    }
    waiting.removeIf(Callback::hasEnded);
    for (Callback handler : List.copyOf(waiting)) {
      LuaOwner owner = handler.owner();
      Native call =
          new Native(
              "send", _ -> handler.function().invoke(arguments.get().toArray(LuaValue[]::new)));
      if (handler.isLive()) {
        clients.runCall(sender, owner, () -> owner.attempt(() -> handler.handle(call)));
      }
    }
  }
}
