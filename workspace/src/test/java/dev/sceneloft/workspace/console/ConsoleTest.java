package dev.sceneloft.workspace.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.problem.Message;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ConsoleTest {
  private final Console console = new Console(Runnable::run);

  @Test
  void repeatsAreCountedInARowOrAltogether() {
    Stream.of("a", "a", "b", "a").map(Message::log).forEach(console::add);
    assertThat(console.lines(_ -> true, false))
        .extracting(Console.Line::count)
        .containsExactly(2L, 1L, 1L);
    assertThat(console.lines(_ -> true, true))
        .extracting(Console.Line::count)
        .containsExactly(3L, 1L);
  }

  @Test
  void aFloodStaysBoundedAndLeavesTheErrorThatExplainsIt() {
    console.add(Message.error("x".repeat(1_000_000)));
    IntStream.range(0, 300_000).forEach(i -> console.add(Message.log("line " + i)));
    assertThat(console.messages())
        .hasSize(Console.CAPACITY)
        .last()
        .isEqualTo(Message.log("line 299999"));
    assertThat(console.messages().getFirst().text()).startsWith("xx").hasSizeLessThan(5000);
    assertThat(console.count(Message.Level.LOG)).isEqualTo(300_000);
  }
}
