package dev.sceneloft.runtime.lua;

import dev.sceneloft.runtime.lua.jit.CompiledFunction;
import dev.sceneloft.runtime.lua.jit.FunctionCompiler;
import dev.sceneloft.runtime.lua.jit.Linker;
import java.util.Arrays;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.Lua;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Prototype;

/** A function's code, which is interpreted until a compiled version is ready. */
final class TieredPrototype extends Prototype {
  /** A function is worth compiling once its calls have interpreted this many instructions. */
  private static final int HOT = 50_000;

  /** One thread, which ends when it has nothing to do. */
  private static final Executor BACKGROUND =
      new ThreadPoolExecutor(
          0,
          1,
          1,
          TimeUnit.MILLISECONDS,
          new ArrayBlockingQueue<>(256),
          Thread.ofPlatform().name("sceneloft-lua-compiler").daemon().factory());

  private final Compilation compilation;
  private volatile @Nullable CompiledFunction compiled;
  private volatile boolean warming;

  /** Threads may lose each other's additions, which only puts compiling off a little. */
  private long heat;

  /** Takes over a function from LuaJ's compiler, with those inside it. */
  TieredPrototype(Prototype plain, Compilation compilation) {
    this.compilation = compilation;
    k =
        Arrays.stream(plain.k)
            .map(constant ->
                constant instanceof LuaString name ? StringInterner.intern(name) : constant)
            .toArray(LuaValue[]::new);
    code = plain.p.length > 0 ? plain.code : withoutClosing(plain.code);
    p = new Prototype[plain.p.length];
    Arrays.setAll(p, i -> new TieredPrototype(plain.p[i], compilation));
    lineinfo = plain.lineinfo;
    locvars = plain.locvars;
    upvalues = plain.upvalues;
    source = plain.source;
    linedefined = plain.linedefined;
    lastlinedefined = plain.lastlinedefined;
    numparams = plain.numparams;
    is_vararg = plain.is_vararg;
    maxstacksize = plain.maxstacksize;
    // A top level is only hot while a game starts, when compiling would take a core from it.
    warming =
        compilation == Compilation.ALWAYS
            || (compilation == Compilation.WHEN_HOT && linedefined > 0);
  }

  /** LuaJ fails on a {@code goto} that closes upvalues in a function that can have none. */
  private static int[] withoutClosing(int[] code) {
    return Arrays.stream(code)
        .map(word -> Lua.GET_OPCODE(word) == Lua.OP_JMP ? word & Lua.MASK_NOT_A : word)
        .toArray();
  }

  /** The code for a call that is starting, or null if it must be interpreted. */
  @Nullable CompiledFunction codeForCall(Linker linker) {
    if (warming && (heat >= HOT || compilation == Compilation.ALWAYS)) {
      request(linker);
    }
    return compiled;
  }

  void warm(long instructions) {
    if (warming) {
      heat += instructions;
    }
  }

  private synchronized void request(Linker linker) {
    if (!warming) {
      return;
    }
    Runnable compile = () -> compiled = FunctionCompiler.compile(this, linker);
    try {
      if (compilation == Compilation.ALWAYS) {
        compile.run();
      } else {
        BACKGROUND.execute(compile);
      }
      warming = false;
    } catch (RejectedExecutionException _) {
      // The queue is full, so the function asks again when it has done as much once more.
      heat = 0;
    }
  }
}
