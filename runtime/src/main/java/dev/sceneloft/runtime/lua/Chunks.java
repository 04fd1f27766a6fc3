package dev.sceneloft.runtime.lua;

import dev.sceneloft.runtime.problem.BadInput;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.luaj.vm2.Prototype;
import org.luaj.vm2.compiler.LuaC;

/** Compiles Lua text. Bytecode is never loaded. */
public final class Chunks {
  private static final Pattern SYNTAX_ERROR = Pattern.compile("(?s).*?:(\\d+): (.*)");

  /** LuaJ prints a token's number before its character. */
  private static final Pattern TOKEN = Pattern.compile("unexpected symbol (\\d+) \\((.*)\\)");

  private Chunks() {}

  /**
   * Compiles source that messages will call {@code name}.
   *
   * @throws BadInput for a syntax error
   */
  public static Prototype compile(byte[] source, String name) {
    return compile(source, name, Compilation.CHOSEN);
  }

  static Prototype compile(byte[] source, String name, Compilation compilation) {
    ByteArrayInputStream in = new ByteArrayInputStream(source);
    try {
      return new TieredPrototype(LuaC.instance.compile(in, name), compilation);
    } catch (IOException | RuntimeException | StackOverflowError failure) {
      Matcher placed = SYNTAX_ERROR.matcher(String.valueOf(failure.getMessage()));
      if (placed.matches()) {
        throw new BadInput(
            name,
            Integer.parseInt(placed.group(1)),
            "syntax error: "
                + TOKEN
                    .matcher(
                        placed
                            .group(2)
                            .replace("syntax error", "this is neither a call nor an assignment"))
                    .replaceFirst(Chunks::unexpected));
      }
      int line =
          1
              + (int)
                  IntStream.range(0, source.length - in.available() - 1)
                      .filter(i -> source[i] == '\n')
                      .count();
      throw new BadInput(
          name,
          line,
          "syntax error: "
              + (failure instanceof NumberFormatException
                  ? "malformed number"
                  : "the code cannot be compiled"));
    }
  }

  private static String unexpected(MatchResult token) {
    boolean isCharacter = Integer.parseInt(token.group(1)) < 0x7f;
    return Matcher.quoteReplacement(
        "unexpected symbol" + (isCharacter ? " near '" + token.group(2) + "'" : ""));
  }
}
