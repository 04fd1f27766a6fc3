package dev.sceneloft.runtime.script;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.lua.Native;
import dev.sceneloft.runtime.lua.StringInterner;
import dev.sceneloft.runtime.lua.jit.Shortcut;
import dev.sceneloft.runtime.problem.BadInput;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ObjDoubleConsumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/**
 * The fields and functions of one Lua type or table, each declared once with its code and help.
 *
 * <p>A signature is in the Lua language server's notation, such as {@code find(name: string):
 * Node?}.
 *
 * @param <T> what they act on: a handle, or the host for global functions
 */
public final class Members<T> {

  /** A function's code. For a method, the arguments start after the receiver. */
  @FunctionalInterface
  public interface Body<T> {
    Varargs call(T receiver, Varargs arguments);
  }

  /** A function that returns nothing. */
  @FunctionalInterface
  public interface Action<T> {
    void run(T receiver, Varargs arguments);
  }

  private record Member<T>(
      ApiEntry entry, Function<T, LuaValue> read, @Nullable BiConsumer<T, LuaValue> write) {}

  private record Unboxed<T>(ToDoubleFunction<T> read, ObjDoubleConsumer<T> write) {}

  private final String owner;
  private final String help;
  private final @Nullable Class<T> handleType;
  private final Map<LuaValue, Member<T>> members = new LinkedHashMap<>();
  private final Map<LuaValue, Unboxed<T>> numbers = new HashMap<>();

  private Members(String owner, String help, @Nullable Class<T> handleType) {
    this.owner = owner;
    this.help = help;
    this.handleType = handleType;
  }

  /** Members of a handle, whose functions are called with a colon. */
  static <T> Members<T> ofType(String name, String help, Class<T> type) {
    return new Members<>(name, help, type);
  }

  /** Members of a global table or, with an empty name, globals. */
  static Members<LuaHost> ofTable(String name, String help) {
    return new Members<>(name, help, null);
  }

  String owner() {
    return owner;
  }

  public void field(String signature, String text, Access access, Function<T, LuaValue> read) {
    add(parse(ApiEntry.Form.FIELD, signature, text, access, null), read, null);
  }

  /** A field that any script may read; {@code access} is for writing it. */
  public void field(
      String signature,
      String text,
      Access access,
      Function<T, LuaValue> read,
      BiConsumer<T, LuaValue> write) {
    add(parse(ApiEntry.Form.FIELD, signature, text, Access.LOCAL, access), read, write);
  }

  /** A field that is always a number, which compiled code need not box. */
  public void number(
      String name,
      String text,
      Access access,
      ToDoubleFunction<T> read,
      ObjDoubleConsumer<T> write) {
    field(
        name + ": number",
        text,
        access,
        receiver -> LuaValue.valueOf(read.applyAsDouble(receiver)),
        (receiver, value) -> write.accept(receiver, LuaValues.number(value)));
    numbers.put(StringInterner.of(name), new Unboxed<>(read, write));
  }

  /** A field that cannot even be read beside other scripts. */
  public void sharedField(
      String signature, String text, Function<T, LuaValue> read, BiConsumer<T, LuaValue> write) {
    add(parse(ApiEntry.Form.FIELD, signature, text, Access.SHARED, Access.SHARED), read, write);
  }

  public void function(String signature, String text, Access access, Body<T> body) {
    Class<T> type = handleType;
    ApiEntry entry =
        parse(
            type == null ? ApiEntry.Form.FUNCTION : ApiEntry.Form.METHOD,
            signature,
            text,
            access,
            null);
    if (type == null) {
      add(entry, host -> new Native(entry.name(), arguments -> body.call(host, arguments)), null);
      return;
    }
    Native method =
        new Native(
            entry.name(),
            arguments -> {
              if (!type.isInstance(arguments.arg1())) {
                throw new LuaError(
                    "call "
                        + entry.name()
                        + " with a colon, on a "
                        + owner
                        + ": value:"
                        + entry.name()
                        + "(...)");
              }
              return body.call(type.cast(arguments.arg1()), arguments.subargs(2));
            });
    add(entry, _ -> method, null);
  }

  public void action(String signature, String text, Access access, Action<T> action) {
    function(
        signature,
        text,
        access,
        (receiver, arguments) -> {
          action.run(receiver, arguments);
          return LuaValue.NONE;
        });
  }

  /** A member's value, or nil if there is none of that name. */
  LuaValue get(T receiver, LuaValue key) {
    Member<T> member = members.get(key);
    return member == null ? LuaValue.NIL : member.read().apply(receiver);
  }

  void set(T receiver, LuaValue key, LuaValue value) {
    Member<T> member = members.get(key);
    BiConsumer<T, LuaValue> write = member == null ? null : member.write();
    if (write == null) {
      List<String> writable =
          entries().stream()
              .filter(entry -> entry.writeAccess() != null)
              .map(ApiEntry::name)
              .toList();
      throw member == null
          ? BadInput.unknown(owner + " field", key.tojstring(), writable)
          : new BadInput(
              "\"" + key + "\" is read-only; these can be written: " + String.join(", ", writable));
    }
    write(key, write, receiver, value);
  }

  /** The way for compiled code to a member of a handle, if there is one of that name. */
  Stream<Shortcut<T>> shortcut(LuaValue key) {
    Member<T> member = members.get(key);
    if (member == null) {
      return Stream.empty();
    }
    BiConsumer<T, LuaValue> write = member.write();
    Unboxed<T> number = numbers.get(key);
    ObjDoubleConsumer<T> writeNumber =
        number == null
            ? null
            : (receiver, value) -> {
              try {
                number.write().accept(receiver, value);
              } catch (BadInput refusal) {
                throw refused(key, refusal);
              }
            };
    return Stream.of(
        new Shortcut<>(
            requireNonNull(handleType),
            member.read(),
            write == null
                ? (receiver, value) -> set(receiver, key, value)
                : (receiver, value) -> write(key, write, receiver, value),
            number == null ? null : number.read(),
            writeNumber));
  }

  private static <T> void write(
      LuaValue key, BiConsumer<T, LuaValue> write, T receiver, LuaValue value) {
    try {
      write.accept(receiver, value);
    } catch (BadInput refusal) {
      throw refused(key, refusal);
    }
  }

  private static BadInput refused(LuaValue key, BadInput refusal) {
    return new BadInput("cannot set " + key + ": " + refusal.getMessage());
  }

  @Nullable ApiEntry entry(LuaValue key) {
    Member<T> member = members.get(key);
    return member == null ? null : member.entry();
  }

  List<ApiEntry> entries() {
    return members.values().stream().map(Member::entry).toList();
  }

  LuaApi.Section section() {
    return new LuaApi.Section(owner, handleType != null, help, entries());
  }

  private void add(
      ApiEntry entry, Function<T, LuaValue> read, @Nullable BiConsumer<T, LuaValue> write) {
    if (members.putIfAbsent(StringInterner.of(entry.name()), new Member<>(entry, read, write))
        != null) {
      throw new IllegalArgumentException(owner + " already has a member named " + entry.name());
    }
  }

  private ApiEntry parse(
      ApiEntry.Form form,
      String signature,
      String text,
      Access access,
      @Nullable Access writeAccess) {
    return ApiEntry.parse(
        owner, handleType == null && !owner.isEmpty(), form, signature, text, access, writeAccess);
  }
}
