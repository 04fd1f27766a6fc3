package dev.sceneloft.runtime.net;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.script.LuaHost;
import dev.sceneloft.runtime.script.LuaOwner;
import dev.sceneloft.runtime.script.PlainData;
import dev.sceneloft.runtime.script.Script;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** A script's {@code synced} table. On a server, no client can leave it unfit to use or to send. */
final class SyncedValues implements Synced {
  private static final LuaString SYNCED = LuaValue.valueOf("synced");

  private final ClientGuard clients;
  private final Script script;
  private final LuaHost host;
  private final Map<LuaValue, ClientValue> fromClients = new HashMap<>();
  private LuaTable declared = new LuaTable();

  /** Values that came before the script declared any, and from whom. */
  private Fields early = Fields.EMPTY;

  private int earlyPeer = Network.SERVER;
  private @Nullable Checkpoint good;
  private int lastCaller = Network.SERVER;
  private long lastCallFrame;
  private boolean hasOverflowed;

  /** The last state that could be sent. */
  private record Checkpoint(Fields encoded, LuaTable table, TableSnapshot contents) {}

  /** Notes which hook reads what a client has set. */
  private final class Table extends LuaTable {
    @Override
    public LuaValue get(LuaValue key) {
      noteRead(key);
      return super.get(key);
    }

    @Override
    public Varargs next(LuaValue key) {
      Varargs entry = super.next(key);
      noteRead(entry.arg1());
      return entry;
    }

    @Override
    public void set(LuaValue key, LuaValue value) {
      if (clients.account() != Network.SERVER) {
        clients.touch(SyncedValues.this);
        noteWrite(clients.account(), this, key, value);
      } else if (!fromClients.isEmpty()) {
        fromClients.remove(key);
      }
      super.set(key, value);
    }
  }

  private SyncedValues(Script script) {
    this.script = script;
    host = script.host();
    clients = ClientGuard.of(host);
  }

  static SyncedValues of(Script script) {
    return script.attachment(SyncedValues.class, SyncedValues::new);
  }

  /** Takes in the first values. After a reload, the running ones stay. */
  void declare(LuaTable first) {
    declared = first;
    LuaTable running = table();
    LuaTable table = new Table();
    PlainData.entriesOf(first).forEach(table::rawset);
    if (running != null) {
      PlainData.entriesOf(running).forEach(table::rawset);
    }
    script.setGlobal(SYNCED, table);
    fromClients.clear();
    Fields waiting = early;
    early = Fields.EMPTY;
    if (earlyPeer == Network.SERVER) {
      waiting.forEach(this::writeSynced);
    } else if (!waiting.isEmpty()) {
      try {
        acceptSynced(earlyPeer, waiting);
      } catch (BadInput refusal) {
        Network.of(host.world()).drop(earlyPeer, String.valueOf(refusal.getMessage()));
      }
    }
  }

  @Override
  public @Nullable Fields readSynced() {
    LuaTable table = table();
    try {
      return table == null ? null : save(table);
    } catch (BadInput unfit) {
      if (good == null || !clients.hasHeardCalls()) {
        throw unfit;
      }
      // A call may have done this through work that it left for a later hook.
      Message report = script.placed(unfit.report());
      if (lastCaller != Network.SERVER && host.world().frame() - lastCallFrame <= 1) {
        clients.drop(lastCaller, "its call made an error in the server's script", report);
      } else if (!hasOverflowed) {
        host.world().report(report);
      }
      hasOverflowed = true;
      return restore(good);
    }
  }

  @Override
  public void writeSynced(String name, @Nullable Value value) {
    LuaTable table = table();
    if (table != null) {
      table.rawset(name, decode(value));
    } else if (!script.isLoaded()) {
      early = early.with(name, requireNonNullElse(value, Value.Null.NULL));
    }
  }

  /** On a server: takes in all of an owner's changes, or else none and throws why. */
  @Override
  public void acceptSynced(int peer, Fields changes) {
    LuaTable table = table();
    if (table == null) {
      earlyPeer = peer;
      changes.forEach(this::writeSynced);
      return;
    }
    Map<LuaValue, LuaValue> values = new LinkedHashMap<>();
    changes.forEach((name, value) -> values.put(LuaValue.valueOf(name), decode(value)));
    values.forEach((name, value) -> checkType(name, table.rawget(name), value));
    save(table);
    values.forEach((name, value) -> {
      noteWrite(peer, table, name, value);
      table.rawset(name, value);
    });
    verify();
  }

  /** Before a client's calls change it. False if it does not travel, or is already unfit to. */
  boolean checkpoint(int caller) {
    // Of two callers so close together, neither can be blamed for what comes later.
    boolean alone = lastCaller == caller || host.world().frame() - lastCallFrame > 1;
    lastCaller = alone ? caller : Network.SERVER;
    lastCallFrame = host.world().frame();
    LuaTable table = table();
    if (good == null || table == null) {
      return false;
    }
    try {
      save(table);
      return true;
    } catch (BadInput _) {
      return false;
    }
  }

  /** If it can no longer be sent, puts back what last could, and throws why. */
  void verify() {
    LuaTable table = table();
    try {
      if (table != null) {
        save(table);
      }
    } catch (BadInput unfit) {
      Optional.ofNullable(good).ifPresent(this::restore);
      throw new BadInput(script.placed(unfit.report()));
    }
  }

  /** Nil and false stand for "none", so they go with every type. */
  private void checkType(LuaValue name, LuaValue old, LuaValue value) {
    LuaValue first = declared.rawget(name);
    String type = ClientValue.typeOf(value);
    if (first.toboolean()
        && value.toboolean()
        && !type.equals(ClientValue.typeOf(first))
        && !type.equals(ClientValue.typeOf(old))) {
      throw new BadInput(
          script.path(),
          0,
          "synced.%s must be a %s, not a %s".formatted(name, ClientValue.typeOf(first), type));
    }
  }

  private void noteWrite(int peer, LuaTable table, LuaValue name, LuaValue value) {
    // Names that come and go would pile up.
    if (value.isnil() && declared.rawget(name).isnil()) {
      fromClients.remove(name);
    } else {
      fromClients.put(name, new ClientValue(peer, table, name, value, fromClients.get(name)));
    }
  }

  private void noteRead(LuaValue name) {
    clients.touch(this);
    ClientValue value = fromClients.isEmpty() ? null : fromClients.get(name);
    LuaOwner reader = value == null ? null : LuaOwner.running();
    if (value != null && reader != null) {
      ClientGuard.noteRead(reader, value);
    }
  }

  /** Encodes the table, which a server then remembers as fit to send. */
  private Fields save(LuaTable table) {
    LuaCodec data = new LuaCodec(Network.of(host.world()));
    Fields.Builder values = new Fields.Builder();
    try {
      for (LuaValue name : table.keys()) {
        if (!(name instanceof LuaString) || name.length() == 0) {
          throw new BadInput("its keys must be names, not " + name.tojstring());
        }
        values.add(name.tojstring(), data.encode(table.rawget(name)));
      }
    } catch (BadInput unfit) {
      throw new BadInput(script.path(), 0, "synced: " + unfit.getMessage());
    }
    Fields encoded = values.build();
    if (!Network.of(host.world()).isClient() && (good == null || !good.encoded().equals(encoded))) {
      good = new Checkpoint(encoded, table, new TableSnapshot(table));
    }
    return encoded;
  }

  private Fields restore(Checkpoint checkpoint) {
    checkpoint.contents().restore();
    script.setGlobal(SYNCED, checkpoint.table());
    fromClients.values().removeIf(value -> !value.isCurrent());
    return checkpoint.encoded();
  }

  private LuaValue decode(@Nullable Value value) {
    return value == null ? LuaValue.NIL : new LuaCodec(Network.of(host.world())).decode(value);
  }

  private @Nullable LuaTable table() {
    return script.global(SYNCED) instanceof LuaTable table ? table : null;
  }
}
