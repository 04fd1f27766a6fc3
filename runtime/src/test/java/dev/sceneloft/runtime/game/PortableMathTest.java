package dev.sceneloft.runtime.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A replay is only the same on another processor if the JVM's options make Math strict. */
class PortableMathTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "sin", "cos", "tan", "atan", "sinh", "cosh", "tanh", "exp", "log", "log10", "cbrt", "pow",
        "atan2", "hypot"
      })
  void everyProcessorRoundsAlike(String name) throws ReflectiveOperationException {
    boolean binary = name.matches("pow|atan2|hypot");
    Class<?>[] types =
        binary ? new Class<?>[] {double.class, double.class} : new Class<?>[] {double.class};
    Method used = Math.class.getMethod(name, types);
    Method strict = StrictMath.class.getMethod(name, types);
    for (int i = 1; i <= 2000; i++) {
      Object[] arguments = binary ? new Object[] {i * 0.0107, 1.7} : new Object[] {i * 0.0107};
      assertThat(used.invoke(null, arguments)).isEqualTo(strict.invoke(null, arguments));
    }
  }
}
