package dev.sceneloft.runtime.lua;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.lua.jit.Linker;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** Compiled functions do what interpreted ones do. */
class CompiledLuaTest {
  private static final int PROGRAMS = Integer.getInteger("programs", 150);

  /** What a program emits, and then its error if it has one. */
  private static List<String> run(String source, Compilation compilation) {
    return CompletableFuture.supplyAsync(
            () -> runHere(source, compilation),
            task -> World.threads("lua").newThread(task).start())
        .join();
  }

  private static List<String> runHere(String source, Compilation compilation) {
    List<String> emitted = new ArrayList<>();
    try (Machine machine = new Machine(() -> false, () -> false, _ -> List.of())) {
      Environment globals = new Environment(machine);
      define(globals, "emit", values -> LuaValue.valueOf(emitted.add(spell(values))));
      define(
          globals,
          "isCompiled",
          values ->
              LuaValue.valueOf(
                  ((TieredPrototype) values.checkclosure(1).p).codeForCall(machine.linker)
                      != null));
      define(
          globals,
          "stop",
          _ -> {
            machine.interrupt();
            return LuaValue.NONE;
          });
      LuaValue chunk =
          globals.instantiate(Chunks.compile(source.getBytes(UTF_8), "p.lua", compilation));
      try {
        machine.call(
            new ScriptContext(globals, 1, new ScriptContext.Group()), chunk, LuaValue.NONE);
      } catch (BadInput failure) {
        emitted.add(failure.report().describe());
      }
    }
    return emitted;
  }

  private static void define(Environment globals, String name, Native.Body body) {
    globals.rawset(name, new Native(name, body));
  }

  private static String spell(Varargs values) {
    return IntStream.rangeClosed(1, values.narg())
        .mapToObj(values::arg)
        .map(value ->
            switch (value.type()) {
              // Java's spelling has every digit, and the sign of a zero.
              case LuaValue.TNUMBER ->
                  value.isinttype() ? value.tojstring() : Double.toString(value.todouble());
              case LuaValue.TSTRING -> "'" + value.tojstring() + "'";
              case LuaValue.TBOOLEAN -> value.tojstring();
              default -> value.typename();
            })
        .collect(Collectors.joining(" "));
  }

  private static void assertBothGive(String source, String... expected) {
    assertThat(run(source, Compilation.NEVER)).containsExactly(expected);
    assertThat(run(source, Compilation.ALWAYS)).containsExactly(expected);
  }

  @Test
  void generatedProgramsGiveTheSameValuesAndErrors() {
    for (int seed = 0; seed < PROGRAMS; seed++) {
      String source = RandomProgram.of(seed);
      assertThat(run(source, Compilation.ALWAYS))
          .as("seed %d:%n%s", seed, source)
          .isEqualTo(run(source, Compilation.NEVER));
    }
  }

  @Test
  void everyKindOfInstructionCompilesButAVeryLongFunctionDoesNot() {
    String source =
        """
        local up
        local function short(t, ...)
          local a, b = {1, ...}, nil
          for i = 1, #t do up = -i + i - i * i / i %% i ^ i .. "x" .. i end
          for k, v in pairs(t) do a[k], g = not v or b, k < v or k <= v or k == v end
          return t:f(function() return a, up end)
        end
        local function long(x) %s return x end
        emit(isCompiled(short), isCompiled(long), long(0))
        """
            .formatted("x = x + 1 ".repeat(500));
    assertThat(run(source, Compilation.ALWAYS)).containsExactly("true false 500");
  }

  @Test
  @Timeout(60)
  void onlyAFunctionThatHasWorkedHardIsCompiled() throws InterruptedException {
    TieredPrototype chunk =
        (TieredPrototype)
            Chunks.compile("return function() end".getBytes(UTF_8), "p.lua", Compilation.WHEN_HOT);
    TieredPrototype function = (TieredPrototype) chunk.p[0];
    Linker linker = new HostLinker(_ -> List.of());
    function.warm(100);
    assertThat(function.codeForCall(linker)).isNull();
    function.warm(1_000_000);
    while (function.codeForCall(linker) == null) {
      Thread.sleep(1);
    }
  }

  @Test
  void anErrorNamesTheVariableAndItsLine() {
    assertBothGive(
        "local a, b = 1.5\nlocal c = a * 2\nreturn c + b",
        "p.lua:3: attempt to perform arithmetic on local 'b' (a nil value)");
  }

  @Test
  void aGlobalReplacesTheLibrarysAndNilRemovesIt() {
    assertBothGive(
        "for i = 1, 3 do emit(math and math.pi) math = i == 1 and {pi = 3} or nil end",
        "3.141592653589793",
        "3",
        "nil");
  }

  @Test
  void resultsDoNotOverwriteTheArgumentsTheyInclude() {
    assertBothGive(
        "local function f(...) return 1, 2, ... end local a, b, c, d, e = f(7, 8, 9) emit(a, b, c, d, e)",
        "1 2 7 8 9");
  }

  @Test
  void aGotoMayLeaveTheScopeOfALocal() {
    assertBothGive(
        "local n = 0 ::again:: local m = n + 1 n = m if n < 3 then goto again end emit(n)", "3");
  }

  @Test
  void callsNestToTheSameDepthAndTailCallsDoNotNest() {
    assertBothGive(
        """
        local depth = 0
        local function dive() depth = depth + 1 dive() end
        local function count(n) if n == 0 then return "done" end return count(n - 1) end
        emit(count(50000), pcall(dive))
        emit(depth)
        """,
        "'done' false 'p.lua:2: stack overflow'",
        "19998");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "while true do end",
        "for i = 1, math.huge do end",
        "::top:: goto top",
        "emit('went on')"
      })
  void stopEndsAFunction(String rest) {
    assertBothGive("pcall(function() stop() " + rest + " end) emit('caught')");
  }

  @Test
  void theWatchdogStopsACompiledLoopAtItsLine() {
    assertThat(run("local x = 0\nwhile true do x = x + 1 end", Compilation.ALWAYS))
        .containsExactly("p.lua:2: stopped: it ran for more than 2 s without returning");
  }
}
