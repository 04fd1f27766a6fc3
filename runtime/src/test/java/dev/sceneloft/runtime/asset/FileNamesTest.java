package dev.sceneloft.runtime.asset;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileNamesTest {
  @ParameterizedTest
  @CsvSource({
    "Con, con_",
    "NUL, nul_",
    "com1, com1_",
    "LPT², lpt²_",
    "console, console",
    "Big Door!, big_door",
    "Cafe\u0301, caf\u00e9",
    "दरवाज़ा, दरवाज़ा",
    "ประตู, ประตู",
    "???, unnamed"
  })
  void aNameIsValidOnEverySystemAndKeepsItsMarks(String typed, String name) {
    assertThat(FileNames.safe(typed)).isEqualTo(name);
  }

  @Test
  void aLongNameFitsInAFileSystemsBytes() {
    assertThat(FileNames.safe("𠮷".repeat(100))).isEqualTo("𠮷".repeat(27));
    assertThat(FileNames.safe("a".repeat(100))).hasSize(60);
  }
}
