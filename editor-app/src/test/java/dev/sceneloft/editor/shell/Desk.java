package dev.sceneloft.editor.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;

/** The X server's keyboard and mouse, worked from outside the editor as real ones are. */
final class Desk implements AutoCloseable {
  /** The keys by X's numbers for them, as a US keyboard labels them. */
  private static final String MAIN_KEYS =
      "          1234567890-=  qwertyuiop[]  asdfghjkl;'` \\zxcvbnm,./";

  private static final Map<String, Integer> OTHER_KEYS =
      Map.of("ctrl", 37, "shift", 50, "altgr", 108);

  private final String before =
      run("setxkbmap", "-query")
          .lines()
          .filter(line -> line.startsWith("layout:"))
          .findFirst()
          .orElseThrow()
          .replace("layout:", "")
          .strip();

  void useLayout(String layout) {
    run("setxkbmap", "-layout", layout);
  }

  void down(String key) {
    run("xdotool", "keydown", numberOf(key));
  }

  void up(String key) {
    run("xdotool", "keyup", numberOf(key));
  }

  /** Presses keys together. */
  void press(String... keys) {
    run("xdotool", "key", Arrays.stream(keys).map(Desk::numberOf).collect(Collectors.joining("+")));
  }

  void moveMouse(int right, int down) {
    run("xdotool", "mousemove_relative", "--", Integer.toString(right), Integer.toString(down));
  }

  void click() {
    run("xdotool", "click", "1");
  }

  String pointer() {
    return run("xdotool", "getmouselocation");
  }

  @Override
  public void close() {
    useLayout(before);
  }

  private static String numberOf(String key) {
    // xdotool takes a number of one digit for that digit's key.
    return key.equals("escape")
        ? "Escape"
        : Integer.toString(OTHER_KEYS.getOrDefault(key, MAIN_KEYS.indexOf(key)));
  }

  private static String run(String... command) {
    try {
      Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      assertThat(process.onExit().join().exitValue()).as(output).isZero();
      return output;
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
