package dev.sceneloft.runtime.net;

import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.script.CallGuard;
import dev.sceneloft.runtime.script.LuaHost;
import dev.sceneloft.runtime.script.LuaOwner;
import dev.sceneloft.runtime.script.Script;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedSet;
import org.luaj.vm2.LuaValue;

/**
 * Keeps a client from stopping a server's script, which would end the game for all. When its call
 * or its value makes an error, that client is dropped, and the script goes on.
 */
final class ClientGuard implements CallGuard {
  private final LuaHost host;

  /**
   * The tables that one client's calls have reached, and whether each could be sent before that.
   */
  private final Map<SyncedValues, Boolean> touched = new LinkedHashMap<>();

  /** A client stays a peer until the frame ends, and its other calls must not run. */
  private final Map<Integer, Long> droppedAt = new HashMap<>();

  private int caller = Network.SERVER;
  private boolean hasHeardCalls;

  /** The values from clients that a running hook has read. */
  private record Reads(SequencedSet<ClientValue> values) implements LuaOwner.CallObserver {
    @Override
    public void succeeded(LuaOwner owner, LuaValue function) {
      values.forEach(value -> value.passed(owner, function));
    }
  }

  private ClientGuard(LuaHost host) {
    this.host = host;
    host.setGuard(this);
  }

  static ClientGuard of(LuaHost host) {
    return host.attachment(ClientGuard.class, ClientGuard::new);
  }

  static void noteRead(LuaOwner reader, ClientValue value) {
    Reads reads = reader.observer() instanceof Reads so ? so : new Reads(new LinkedHashSet<>());
    reads.values().addLast(value);
    reader.observe(reads);
  }

  /** The client whose call is running, or else the server. */
  @Override
  public int account() {
    return caller;
  }

  boolean hasHeardCalls() {
    return hasHeardCalls;
  }

  /** Runs a handler of a call, unless its sender has gone. */
  void runCall(int sender, LuaOwner owner, Runnable handler) {
    if (sender == Network.SERVER) {
      handler.run();
    } else if (Network.of(host.world()).peers().contains(sender)
        && droppedAt.getOrDefault(sender, 0L) != host.world().frame()) {
      hasHeardCalls = true;
      caller = sender;
      try {
        if (owner instanceof Script script) {
          touch(SyncedValues.of(script));
        }
        handler.run();
      } finally {
        caller = Network.SERVER;
      }
    }
  }

  /** Notes values that the running code may be about to change. */
  void touch(SyncedValues values) {
    if (caller != Network.SERVER && touched.putIfAbsent(values, false) == null) {
      touched.put(values, values.checkpoint(caller));
    }
  }

  /** Once a frame for each client, as one message may hold thousands of calls. */
  void afterCalls(int sender) {
    touched.forEach((values, wasFit) -> {
      if (wasFit) {
        try {
          values.verify();
        } catch (BadInput unfit) {
          drop(sender, "its call made an error in the server's script", unfit.report());
        }
      }
    });
    touched.clear();
  }

  /**
   * Drops the client that has caused a failure, and takes back its value. False if none has.
   *
   * @param starter the client whose call started the callback that failed, or the server
   */
  @Override
  public boolean excuses(LuaOwner owner, int starter, LuaValue function, Message failure) {
    List<ClientValue> read =
        owner.observer() instanceof Reads reads
            ? reads.values().reversed().stream().filter(ClientValue::isCurrent).toList()
            : List.of();
    int calling = caller != Network.SERVER ? caller : starter;
    Optional<ClientValue> suspect =
        read.stream()
            .filter(value -> value.isSuspicious() && value.isNewTo(owner, function))
            .findFirst()
            .or(() ->
                read.stream()
                    .filter(value ->
                        calling == Network.SERVER
                            && (value.isSuspicious() || value.isNewTo(owner, function)))
                    .findFirst());
    if (suspect.isPresent()) {
      suspect.get().revert();
      drop(suspect.get().peer, "its value made an error in the server's script", failure);
    } else if (calling != Network.SERVER) {
      drop(calling, "its call made an error in the server's script", failure);
    }
    return suspect.isPresent() || calling != Network.SERVER;
  }

  void drop(int peer, String why, Message failure) {
    host.world()
        .effect(() -> {
          host.world().report(failure);
          droppedAt.put(peer, host.world().frame());
          Network.of(host.world()).drop(peer, why);
        });
  }
}
