package dev.sceneloft.editor.platform;

import static java.lang.foreign.ValueLayout.*;

import dev.sceneloft.runtime.script.Callback;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Calls into the system's libraries, from the JavaFX thread. */
@SuppressWarnings("restricted")
final class SystemLibraries implements NativeCalls {
  private final Linker linker = Linker.nativeLinker();
  private final SymbolLookup libraries;
  private final Map<String, MemorySegment> symbols = new HashMap<>();
  private final Map<FunctionDescriptor, MethodHandle> handles = new HashMap<>();

  SystemLibraries(String... names) {
    libraries =
        Arrays.stream(names)
            .map(name -> SymbolLookup.libraryLookup(name, Arena.global()))
            .reduce(SymbolLookup::or)
            .orElseThrow();
  }

  @Override
  public long call(String function, long... arguments) {
    return (Long) invoke(function, taking(arguments.length, JAVA_LONG), long[].class, arguments);
  }

  @Override
  public double callForDouble(String function, long... arguments) {
    return (Double)
        invoke(function, taking(arguments.length, JAVA_DOUBLE), long[].class, arguments);
  }

  @Override
  public void callWithPoint(String function, double x, double y) {
    invoke(
        function,
        FunctionDescriptor.of(JAVA_LONG, JAVA_DOUBLE, JAVA_DOUBLE),
        double[].class,
        new double[] {x, y});
  }

  @Override
  public long addressOf(String symbol) {
    return symbol(symbol).address();
  }

  @Override
  public long addressOf(Callback callback) {
    FunctionDescriptor signature = taking(3, JAVA_LONG);
    try {
      MethodHandle call =
          MethodHandles.lookup().findVirtual(Callback.class, "call", signature.toMethodType());
      return linker.upcallStub(call.bindTo(callback), signature, Arena.global()).address();
    } catch (ReflectiveOperationException failure) {
      throw new LinkageError("a callback cannot be made", failure);
    }
  }

  private static FunctionDescriptor taking(int longs, MemoryLayout result) {
    MemoryLayout[] arguments = new MemoryLayout[longs];
    Arrays.fill(arguments, JAVA_LONG);
    return FunctionDescriptor.of(result, arguments);
  }

  private MemorySegment symbol(String name) {
    return symbols.computeIfAbsent(name, libraries::findOrThrow);
  }

  private Object invoke(
      String function, FunctionDescriptor signature, Class<?> arrayType, Object arguments) {
    MethodHandle handle =
        handles.computeIfAbsent(
            signature,
            _ ->
                linker
                    .downcallHandle(signature)
                    .asSpreader(arrayType, signature.argumentLayouts().size()));
    try {
      return handle.invoke(symbol(function), arguments);
    } catch (RuntimeException | Error failure) {
      throw failure;
    } catch (Throwable failure) {
      throw new IllegalStateException(function + " failed", failure);
    }
  }
}
