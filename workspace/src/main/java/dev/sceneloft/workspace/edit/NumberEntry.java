package dev.sceneloft.workspace.edit;

import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.value.Numbers;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import net.objecthunter.exp4j.ExpressionBuilder;

/** Reads what is typed into a number field, the same way in every locale. */
public final class NumberEntry {
  private static final Pattern RELATIVE = Pattern.compile("([-+*/])=(.*)");
  private static final int MAX_LENGTH = 200;
  private static final int SHOWN_DECIMALS = 4;

  private NumberEntry() {}

  /** A number or a sum such as {@code 3/2}. A comma is a decimal point. */
  public static double parse(String text) {
    try {
      if (text.length() <= MAX_LENGTH) {
        double value =
            new ExpressionBuilder(text.strip().replace(',', '.').replace('−', '-'))
                .implicitMultiplication(false)
                .build()
                .evaluate();
        if (Double.isFinite(value)) {
          return value;
        }
      }
    } catch (RuntimeException _) {
      // The library has a different exception for each way of not being a sum.
    }
    throw new BadInput("\"" + text + "\" is not a finite number");
  }

  /**
   * What is typed, as a change to each node's own number: {@code +=1} and {@code *=2} are relative.
   */
  public static DoubleUnaryOperator parseChange(String text) {
    Matcher relative = RELATIVE.matcher(text.strip());
    double number = parse(relative.matches() ? relative.group(2) : text);
    return !relative.matches()
        ? _ -> number
        : old -> parse("(" + old + ")" + relative.group(1) + "(" + number + ")");
  }

  /** A number as a field shows it: short, but never a tiny one as zero. */
  public static String show(double value) {
    double rounded = Numbers.round(value, SHOWN_DECIMALS);
    return Numbers.text(rounded == 0 ? Numbers.round(value, 12) : rounded);
  }

  /** Such as "1.2 × 2.2 m". */
  public static String showSize(double... metres) {
    return Arrays.stream(metres)
        .mapToObj(NumberEntry::show)
        .collect(Collectors.joining(" × ", "", " m"));
  }
}
