package dev.sceneloft.runtime.lua;

import static java.util.Objects.requireNonNullElseGet;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.Globals;
import org.luaj.vm2.LuaClosure;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Prototype;
import org.luaj.vm2.Varargs;

/** The globals of one script or module, over the library that all of them share. */
public class Environment extends Globals {
  /** Stands in the library for a name whose value {@link #computed} gives. */
  public static final LuaValue COMPUTED = new Library("computed").freeze();

  final LuaTable library;

  /** A bit for the hash of each name ever stored, so that most of the library is one look away. */
  private long stored;

  /** The library's names that have been set to nil here. */
  private @Nullable Set<LuaValue> hidden;

  public Environment(Machine machine) {
    library = machine.library();
    debuglib = machine.mainInterpreter();
    // LuaJ makes a coroutine record for each set of globals; ours do not use it.
    running = machine.mainThread();
  }

  @Override
  public final LuaValue get(LuaValue key) {
    LuaValue value = rawget(key);
    return value.isnil() && getmetatable() != null ? gettable(this, key) : value;
  }

  /** The library counts as raw content, which is what LuaJ looks at in an {@code __index} table. */
  @Override
  public final LuaValue rawget(LuaValue key) {
    LuaValue value = own(key);
    if (value.isnil() && (hidden == null || !hidden.contains(key))) {
      value = library.rawget(key);
      return COMPUTED.raweq(value) ? computed(key) : value;
    }
    return value;
  }

  /** The library's names come first, so that a loop may assign to them as it goes. */
  @Override
  public final Varargs next(LuaValue key) {
    LuaValue at = key;
    if (key.isnil() || isInLibrary(key)) {
      for (at = library.next(key).arg1(); !at.isnil(); at = library.next(at).arg1()) {
        if (!rawget(at).isnil()) {
          return varargsOf(at, rawget(at));
        }
      }
    }
    Varargs entry = nextOwn(at);
    while (isInLibrary(entry.arg1())) {
      entry = nextOwn(entry.arg1());
    }
    return entry;
  }

  /** As {@link #next}, over these globals' own alone. */
  public final Varargs nextOwn(LuaValue key) {
    return super.next(key);
  }

  @Override
  public final void hashset(LuaValue key, LuaValue value) {
    if (key instanceof LuaString name) {
      stored |= bitOf(name);
      if (value.isnil() && isInLibrary(name)) {
        hidden = requireNonNullElseGet(hidden, HashSet::new);
        hidden.add(name);
      }
    }
    super.hashset(key, value);
  }

  /** Brings back the library's names that have been set to nil. */
  public final void restoreLibrary() {
    hidden = null;
  }

  private boolean isInLibrary(LuaValue key) {
    return key instanceof LuaString && !library.rawget(key).isnil();
  }

  /** Whether its functions run on its own behalf, and not on their caller's. */
  protected boolean ownsCalls() {
    return true;
  }

  static long bitOf(LuaString name) {
    return 1L << name.hashCode();
  }

  /** False only if the name with this bit is certainly not one of these globals' own. */
  final boolean mayHold(long bit) {
    return (stored & bit) != 0;
  }

  /** One of these globals' own, or nil. */
  public LuaValue own(LuaValue name) {
    return name instanceof LuaString ? hashget(name) : super.rawget(name);
  }

  /** A global that is worked out each time it is read. Here that is only {@code _G}. */
  protected LuaValue computed(LuaValue key) {
    return this;
  }

  /** The main function of a chunk, with these globals. */
  public LuaClosure instantiate(Prototype chunk) {
    return new TieredClosure(chunk, this);
  }

  /** Lets go of everything that the script holds. */
  public void clear() {
    presize(0, 0);
  }
}
