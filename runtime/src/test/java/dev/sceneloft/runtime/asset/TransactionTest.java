package dev.sceneloft.runtime.asset;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.testing.InProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.FutureTask;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TransactionTest extends InProject {
  private static final Transaction.Move MOVE = new Transaction.Move("old", "deep/new");
  private static final Map<String, String> BEFORE =
      Map.of("a.txt", "a", "b.txt", "b", "old/c.txt", "c");
  private static final Map<String, String> WRITES =
      new TreeMap<>(Map.of("a.txt", "A", "b.txt", "B", "deep/new/c.txt", "C", "made.txt", "D"));

  @BeforeEach
  void writeFiles() {
    BEFORE.forEach(project::file);
  }

  private static Map<String, String> contentOf(Project opened) {
    return opened.files(".txt").stream().collect(Collectors.toMap(path -> path, opened::readText));
  }

  /** Commits, and runs {@code step} with the number of files written so far, the last too. */
  private void commit(IntConsumer step) {
    Map<String, byte[]> writes =
        new LinkedHashMap<>() {
          @Override
          public Set<Map.Entry<String, byte[]>> entrySet() {
            Iterator<Map.Entry<String, byte[]>> entries = super.entrySet().iterator();
            return new AbstractSet<>() {
              private int written;

              @Override
              public int size() {
                return WRITES.size();
              }

              @Override
              public Iterator<Map.Entry<String, byte[]>> iterator() {
                return new Iterator<>() {
                  @Override
                  public boolean hasNext() {
                    step.accept(written++);
                    return entries.hasNext();
                  }

                  @Override
                  public Map.Entry<String, byte[]> next() {
                    return entries.next();
                  }
                };
              }
            };
          }
        };
    WRITES.forEach((path, text) -> writes.put(path, text.getBytes(UTF_8)));
    Transaction.commit(project.open(), "Rename", List.of(MOVE), writes);
  }

  /** A copy of the project as a kill after so many writes would leave it. */
  private Path killedAfter(int writes) {
    Path copy = project.root().resolveSibling("killed");
    commit(written -> {
      if (written == writes) {
        assertThatCode(() -> Folders.copy(project.root(), copy)).doesNotThrowAnyException();
      }
    });
    return copy;
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4})
  void aChangeThatWasKilledIsRolledBackWhenTheProjectIsNextOpened(int writes) {
    Path killed = killedAfter(writes);
    assertThat(killed.resolve("old")).doesNotExist();
    Project opened = Project.open(killed, Components.builtIn());
    assertThat(contentOf(opened)).isEqualTo(BEFORE);
    assertThat(Transaction.takeRolledBack(opened)).isEqualTo("Rename");
    assertThat(Transaction.takeRolledBack(opened)).isNull();
    assertThat(killed.resolve(".sceneloft/change")).doesNotExist();
    assertThat(contentOf(project.open())).isEqualTo(WRITES);
  }

  @Test
  void aFileThatWasEditedAfterTheKillIsLeftAsItIs() throws IOException {
    Path killed = killedAfter(2);
    Files.writeString(killed.resolve("a.txt"), "edited");
    assertThat(contentOf(Project.open(killed, Components.builtIn())))
        .isEqualTo(Map.of("a.txt", "edited", "b.txt", "b", "old/c.txt", "c"));
  }

  @Test
  void anErrorPartWayRollsBackAtOnce() {
    Project opened = project.open();
    assertThatThrownBy(() ->
            commit(written -> {
              if (written == 3) {
                throw new StackOverflowError();
              }
            }))
        .isInstanceOf(StackOverflowError.class);
    assertThat(contentOf(opened)).isEqualTo(BEFORE);
    assertThat(Transaction.recover(opened)).isFalse();
  }

  @Test
  void openingWaitsForAChangeThatIsUnderWay() throws Exception {
    FutureTask<Map<String, String>> seen = new FutureTask<>(() -> contentOf(project.open()));
    Thread reader = new Thread(seen);
    commit(written -> {
      if (written == 2) {
        reader.start();
        while (reader.isAlive() && reader.getState() != Thread.State.TIMED_WAITING) {
          Thread.onSpinWait();
        }
      }
    });
    assertThat(seen.get()).isEqualTo(WRITES);
  }

  @ParameterizedTest
  @ValueSource(strings = {"../outside.txt", ".git/config"})
  void aPlanCannotReachBeyondTheProjectsOwnFiles(String path) {
    project.json(".sceneloft/change/plan.json", "{'from': '" + path + "', 'to': 'a.txt'}");
    assertThatThrownBy(project::open).isInstanceOf(BadInput.class);
    assertThat(project.root().resolve(path)).doesNotExist();
  }
}
